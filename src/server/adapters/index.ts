import { queries } from '../../domain/all-handlers';
import type { Query } from '../../domain/core/query';
import { registryOf } from '../../domain/core/registry-of';
import { aliases } from './aliases';
import { analysisAdapters } from './analysis';
import { caseAdapters } from './cases';
import { configs } from './configs';
import { immunizationAdapters } from './immunizations';
import { peopleAdapters } from './people';
import { pickListAdapters } from './pick-lists';
import { getUnit, organizationList } from './places';
import { ppeAdapters } from './ppe';
import { servedPeople, servedPerson } from './served-person';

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
  ...pickListAdapters,
];

/** Every query that the server answers, by name. An adapter takes the place of the query whose name it has. */
export const servedQueries: ReadonlyMap<string, Query> = new Map([
  ...queries,
  ...registryOf(adapterQueries, ({ name }) => name),
]);
