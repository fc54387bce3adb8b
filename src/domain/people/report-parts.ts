import type { FilterWords } from '../reference/report-heading';
import type { ReportColumn } from '../reports/report';
import type { Settings } from '../settings/settings';
import type { PeopleFilter } from './people-filter';
import { personTypeLabels, shownId, staffCategoryLabels, statusLabels, type PersonFields } from './person';

interface AboutSomeone {
  person: PersonFields | null;
  personType: PersonFields['personType'];
}

export const ELSEWHERE = 'Now at another facility';

/** Who each row of an export is about. */
export function personColumns(settings: Settings, idTitle = 'ID'): ReportColumn<AboutSomeone>[] {
  return [
    ['First Name', (row) => row.person?.firstName ?? ELSEWHERE],
    ['Last Name', (row) => row.person?.lastName],
    [idTitle, (row) => row.person && shownId(row.person, settings.patientIdField)],
    ['Individual Type', (row) => personTypeLabels[row.personType]],
  ];
}

/** The filters of the Residents and Staff pages, for an export's heading. */
export function peopleFilterWords(filter: PeopleFilter): FilterWords {
  return {
    'Individual Type': filter.personType && [personTypeLabels[filter.personType]],
    Status: filter.status?.map((status) => statusLabels[status]),
    Bed: filter.assigned === undefined ? [] : [filter.assigned ? 'assigned' : 'unassigned'],
    Position: filter.employeeType,
    Category: filter.staffCategory?.map((category) => staffCategoryLabels[category]),
    Search: filter.name ? [filter.name] : [],
  };
}

/** The filters on people, for an export's heading. */
export function personFilterWords(
  filter: Pick<PeopleFilter, 'personType' | 'name' | 'firstName' | 'lastName'> & {
    clientStatus?: PersonFields['status'][];
  },
): FilterWords {
  return {
    'Individual Type': filter.personType && [personTypeLabels[filter.personType]],
    'Individual Status': filter.clientStatus?.map((status) => statusLabels[status]),
    Search: [filter.name, filter.firstName, filter.lastName].filter((words): words is string => Boolean(words)),
  };
}
