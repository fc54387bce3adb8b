import { createCase } from './cases/create-case';
import { listPrecautions } from './cases/list-precautions';
import { listOutcomes } from './cases/outcomes';
import { reopenCase } from './cases/reopen-case';
import { resolveCase } from './cases/resolve-case';
import { searchCases } from './cases/search-cases';
import { listStays } from './census/list-stays';
import { censusOn, residentDays } from './census/resident-days';
import { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './census/stay-commands';
import type { Command } from './core/command';
import type { Query } from './core/query';
import { complianceReport, complianceSummary } from './hand-hygiene/compliance-report';
import { deleteObservation } from './hand-hygiene/delete-observation';
import { complianceExport, observationsExport } from './hand-hygiene/exports';
import { listObservations, listObservers } from './hand-hygiene/list-observations';
import { recordObservations } from './hand-hygiene/record-observations';
import { seasonDoses, vaccineCampaign } from './immunizations/campaign';
import {
  deleteImmunization,
  recordImmunization,
  recordImmunizations,
  updateImmunization,
} from './immunizations/immunization-commands';
import { immunizationsExport, listImmunizations } from './immunizations/list-immunizations';
import { addPersonNote, deletePersonNote, listPersonNotes } from './notes/person-notes';
import { getContacts, saveContacts } from './organization/contacts';
import { createFacility } from './organization/create-facility';
import { addEntry, getList, moveEntry, updateEntry } from './organization/lists/entries';
import { addRooms, updateRoom } from './organization/rooms';
import { createUnit, updateUnit } from './organization/units';
import { renameCategory, updateFacility } from './organization/update-facility';
import { referenceQuery } from './organization/reference';
import { reportGaps } from './organization/report-gaps';
import { setUpOrganization } from './organization/set-up';
import { updateSettings } from './organization/update-settings';
import { createPerson } from './people/create-person';
import { mergePeople } from './people/merge-people';
import { listProviders } from './people/providers';
import { saveFlag } from './people/save-flag';
import { getPerson, searchPeople } from './people/search-people';
import { lastStaffId } from './people/staff-ids';
import { personTimeline } from './people/timeline';
import { updatePerson } from './people/update-person';
import { registryOf } from './core/registry-of';

/** Every command and query. Routes, OpenAPI and replay derive from these lists. */

export const commands = registryOf<Command>(
  [
    setUpOrganization,
    updateSettings,
    saveContacts,
    createFacility,
    updateFacility,
    renameCategory,
    createUnit,
    updateUnit,
    addRooms,
    updateRoom,
    addEntry,
    updateEntry,
    moveEntry,
    createPerson,
    updatePerson,
    saveFlag,
    mergePeople,
    addPersonNote,
    deletePersonNote,
    recordStay,
    assignBed,
    unassignBed,
    dischargeResident,
    correctStay,
    deleteStay,
    recordImmunization,
    recordImmunizations,
    updateImmunization,
    deleteImmunization,
    createCase,
    resolveCase,
    reopenCase,
    recordObservations,
    deleteObservation,
  ],
  (command) => command.name,
);

export const queries = registryOf<Query>(
  [
    referenceQuery,
    getContacts,
    getList,
    reportGaps,
    searchPeople,
    getPerson,
    lastStaffId,
    listProviders,
    listPersonNotes,
    personTimeline,
    listStays,
    censusOn,
    residentDays,
    listImmunizations,
    immunizationsExport,
    vaccineCampaign,
    seasonDoses,
    searchCases,
    listOutcomes,
    listPrecautions,
    listObservations,
    listObservers,
    complianceReport,
    complianceSummary,
    complianceExport,
    observationsExport,
  ],
  (query) => query.name,
);
