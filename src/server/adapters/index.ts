import { queries } from '../../domain/all-handlers';
import type { Query } from '../../domain/core/query';
import { registryOf } from '../../domain/core/registry-of';
import { aliases } from './aliases';
import { analysisAdapters } from './analysis';
import { caseAdapters } from './cases';
import { customSymptoms, organismCatalogue, treatmentCatalogue } from './catalogues';
import { configs } from './configs';
import { immunizationAdapters } from './immunizations';
import { organizationList } from './organization-list';
import { peopleAdapters } from './people';
import { handHygieneSettings, infectionSites, precautionCatalogue, symptomCatalogue } from './pick-lists';
import { ppeAdapters } from './ppe';
import { servedPeople, servedPerson } from './served-person';
import { getUnit } from './unit';

/** Calls that API clients use and the app does not: second routes to a query, and other shapes of the same records. */
const adapterQueries: Query[] = [
  getUnit,
  ...aliases,
  configs,
  servedPeople,
  servedPerson,
  ...peopleAdapters,
  ...caseAdapters,
  ...immunizationAdapters,
  ...ppeAdapters,
  ...analysisAdapters,
  organizationList,
  handHygieneSettings,
  infectionSites,
  symptomCatalogue,
  customSymptoms,
  precautionCatalogue,
  organismCatalogue,
  treatmentCatalogue,
];

/** Every query that the server answers, by name. An adapter takes the place of the query whose name it has. */
export const servedQueries: ReadonlyMap<string, Query> = new Map([
  ...queries,
  ...registryOf(adapterQueries, ({ name }) => name),
]);
