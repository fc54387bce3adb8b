import { readGroups } from '../people/about-person';
import { findPeople, peopleFilter } from '../people/people-filter';
import { byLastName, genderLabels, staffCategoryLabels, unitsOf, type Person } from '../people/person';
import { peopleFilterWords } from '../people/report-parts';
import { staffRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { dateCell, tableOf } from '../reports/report';
import { isAmong } from '../text/matching';
import { employmentRecord, oldestFirst, type EmploymentFields, type Job } from './employment';

type Row = { person: Person } & Job & Partial<EmploymentFields>;

function assumedDates({ startAssumed, endAssumed }: Row): string {
  return [startAssumed && 'Hire Date', endAssumed && 'End Date'].filter(Boolean).join(', ');
}

export const staffExport = defineReport({
  name: 'employment.workbook',
  summary: 'Matching staff, with a row for each spell of employment, as the table that its workbook holds',
  right: staffRights.read,
  route: { method: 'GET', path: '/api/employment/table/export' },
  input: peopleFilter.omit({ personType: true }),
  async run(filter, context) {
    const { store, user } = context;
    const reference = await readReference(store);
    const { places } = reference;
    const spellsOf = await readGroups(store, employmentRecord, 'personId');
    const rows = (await findPeople(store, { ...filter, personType: 'Staff' }, places))
      .toSorted(byLastName)
      .flatMap((person): Row[] => {
        const spells = spellsOf(person.id)
          .filter(({ facilityId }) => user.facilityIds.includes(facilityId) && isAmong(filter.facilityIds, facilityId))
          .toSorted(oldestFirst);
        const undated = { facilityId: person.facilityId, unitIds: unitsOf(person), category: person.staffCategory };
        return (spells.length > 0 ? spells : [undated]).map((spell) => ({ ...spell, person }));
      });
    const table = tableOf<Row>(
      'Staff',
      [
        ['First Name', ({ person }) => person.firstName],
        ['Last Name', ({ person }) => person.lastName],
        ['Staff ID', ({ person }) => person.staffId],
        ['Position', ({ person }) => person.employeeType],
        ['Provider', ({ person }) => person.providerType],
        ['Gender', ({ person }) => person.gender && genderLabels[person.gender]],
        ['Facility', (row) => places.facilityName(row.facilityId)],
        ['Units', (row) => row.unitIds.map((id) => places.unitName(id)).join('; ')],
        ['Category', ({ category }) => (category ? staffCategoryLabels[category] : null)],
        ['Status', (row) => (row.endDate === null ? 'Active' : 'Inactive')],
        ['Hire Date', (row) => dateCell(row.startDate ?? null)],
        ['End Date', (row) => dateCell(row.endDate ?? null)],
        ['Assumed', assumedDates],
      ],
      rows,
    );
    return {
      title: 'Staff',
      ...(await reportHeading(reference, context, filter, peopleFilterWords(filter))),
      tables: [table],
      notes: ['Each row is one spell of work at one facility. With no hire date, it counts in every earlier period.'],
    };
  },
});
