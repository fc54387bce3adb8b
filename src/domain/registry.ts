import { caseRecord } from './cases/case';
import { createCase } from './cases/create-case';
import { listPrecautions } from './cases/list-precautions';
import { listOutcomes } from './cases/outcomes';
import { precautionRecord } from './cases/precaution';
import { reopenCase } from './cases/reopen-case';
import { resolveCase } from './cases/resolve-case';
import { searchCases } from './cases/search-cases';
import type { Command } from './core/command';
import type { Query } from './core/query';
import type { RecordType } from './core/record';
import { complianceReport, complianceSummary } from './hand-hygiene/compliance-report';
import { deleteObservation } from './hand-hygiene/delete-observation';
import { listObservations, listObservers } from './hand-hygiene/list-observations';
import { observationRecord } from './hand-hygiene/observation';
import { recordObservations } from './hand-hygiene/record-observations';
import { createFacility } from './organization/create-facility';
import {
  customTypeRecord,
  momentRecord,
  precautionTypeRecord,
  siteRecord,
  symptomRecord,
  workerTypeRecord,
} from './organization/pick-lists';
import { facilityRecord, unitRecord } from './organization/places';
import { referenceQuery } from './organization/reference';
import { setUpOrganization } from './organization/set-up';
import { settingsRecord } from './organization/settings';
import { createPerson } from './people/create-person';
import { personRecord } from './people/person';
import { getPerson, searchPeople } from './people/search-people';
import { updatePerson } from './people/update-person';

/** Tables, routes, OpenAPI and the feed all derive from these three lists. */

function index<Item>(items: Item[], nameOf: (item: Item) => string): ReadonlyMap<string, Item> {
  const byName = new Map<string, Item>();
  for (const item of items) {
    if (byName.has(nameOf(item))) throw new Error(`${nameOf(item)} is declared twice`);
    byName.set(nameOf(item), item);
  }
  return byName;
}

export const recordTypes = index<RecordType>(
  [
    settingsRecord,
    facilityRecord,
    unitRecord,
    siteRecord,
    symptomRecord,
    precautionTypeRecord,
    workerTypeRecord,
    momentRecord,
    customTypeRecord,
    personRecord,
    caseRecord,
    precautionRecord,
    observationRecord,
  ],
  (type) => type.kind,
);

export const commands = index<Command>(
  [
    setUpOrganization,
    createFacility,
    createPerson,
    updatePerson,
    createCase,
    resolveCase,
    reopenCase,
    recordObservations,
    deleteObservation,
  ],
  (command) => command.name,
);

export const queries = index<Query>(
  [
    referenceQuery,
    searchPeople,
    getPerson,
    searchCases,
    listOutcomes,
    listPrecautions,
    listObservations,
    listObservers,
    complianceReport,
    complianceSummary,
  ],
  (query) => query.name,
);
