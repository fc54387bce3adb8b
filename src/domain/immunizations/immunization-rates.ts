import { z } from 'zod';
import { defineAnalysis, groupingInput } from '../analysis/analysis';
import { named, placeGroupings } from '../analysis/groups';
import { Timeline } from '../analysis/periods';
import type { Group } from '../analysis/tabulate';
import { groupBy as grouped } from '../core/group-by';
import { defineQuery } from '../core/query';
import { readLists } from '../lists/storage';
import { percent } from '../numbers/percent';
import { personTypeLabels, staffCategoryLabels, type Person } from '../people/person';
import { withPerson } from '../people/person-row';
import { personFilterWords } from '../people/report-parts';
import { personRights } from '../people/rights';
import { timeScaleInput } from '../practice/breakdown';
import { rangeWords } from '../reference/report-heading';
import { tableOf, yesNoCell, type Table } from '../reports/report';
import { compareNaturally, isAmong } from '../text/matching';
import { Cohort } from './cohort';
import { immunizationRowSchema, type Immunization } from './immunization';
import { findRecords, immunizationFilter, immunizationTable } from './list-immunizations';
import { countsToward } from './vaccine-types';

const groupings = {
  immunizationType: 'Immunization Type',
  vaccineType: 'Vaccine Type',
  clientType: 'Individual Type',
  facility: 'Facility',
};

/** A record, with the facility at which it counts. */
type Counted = Immunization & { person: Person | undefined };

const byExpiry = (asked: z.output<typeof immunizationFilter> & { byExpiry?: boolean }): boolean =>
  Boolean(asked.byExpiry) || (asked.expiryStart ?? asked.expiryEnd) !== undefined;

export const immunizationRates = defineAnalysis({
  slug: 'immunization-rates',
  title: 'Immunization Rates',
  counts: ['immunization', 'immunizations'],
  groupings,
  method: [
    'Each record counts once, by the date that you filter on, and at the place where the person was on the day of the dose. A status is the one that they had on the last of the dates. A declined immunization counts only if the filter takes it in.',
    'Coverage is the people with at least one dose in the chosen dates, of all the people whom the filters match. With the status Active, those are the residents and staff of the chosen place on the last of the dates. With no status, they are everyone who was there at any time in the dates. The dose counts wherever it was given.',
  ],
  input: immunizationFilter.extend({
    groupBy: groupingInput(groupings, 'immunizationType'),
    timeScale: timeScaleInput.default('year'),
    byExpiry: z.boolean().optional().describe('Counts by expiry date, as giving expiry dates also does'),
  }),
  row: immunizationRowSchema,
  async find(asked, scope) {
    const timeline = new Timeline([asked.start, asked.end], asked.timeScale, scope);
    const { facility } = placeGroupings(scope.reference.places);
    const groupOf: Record<keyof typeof groupings, (dose: Immunization) => Group> = {
      immunizationType: (dose) => named(dose.description),
      vaccineType: (dose) => named(dose.declined ? 'Declined' : dose.vaccineType),
      clientType: (dose) => named(personTypeLabels[dose.personType]),
      facility: (dose) => facility({ ...dose, unitId: null }),
    };
    const cohort = await Cohort.read(asked, scope);
    const doses = (await findRecords(asked, scope)).flatMap((dose): Counted[] => {
      const facilityId = cohort.facilityOf(dose);
      const isDated = !byExpiry(asked) || dose.expiry;
      return facilityId && isDated ? [{ ...dose, facilityId, person: cohort.person(dose.personId) }] : [];
    });
    return timeline.counting(doses, groupOf[asked.groupBy], (dose) => (byExpiry(asked) && dose.expiry) || dose.date);
  },
  rows: (doses: Counted[], _, { reference }) => doses.map((dose) => withPerson(dose, dose.person, reference.places)),
  details: immunizationTable,
  moreTables: async (asked, scope): Promise<{ tables: Table[] }> => ({
    tables: byExpiry(asked)
      ? []
      : [coverageTable('Coverage', await immunizationCoverage.run(immunizationCoverage.input.parse(asked), scope))],
  }),
  dates: ({ start, end }) => [start, end],
  filterWords: (asked, { reference: { settings }, timeZone }) => ({
    Administered: rangeWords(asked.start, asked.end, settings, timeZone),
    Expiring: rangeWords(asked.expiryStart, asked.expiryEnd, settings, timeZone),
    'Immunization Type': asked.descriptions,
    'Vaccine Type': asked.vaccineTypes,
    Declined: asked.declined === undefined ? [] : [yesNoCell(asked.declined)],
    'Staff Category': asked.staffCategory?.map((category) => staffCategoryLabels[category]),
    ...personFilterWords({ ...asked, clientStatus: asked.status }),
  }),
});

const coverageSchema = z.object({
  description: z.string(),
  who: z.enum(['Residents', 'Staff']),
  covered: z.int(),
  declined: z.int().describe('People who declined it and have had no dose'),
  people: z.int(),
  coverage: z.number().nullable(),
});

type CoverageRow = z.infer<typeof coverageSchema>;

export const immunizationCoverage = defineQuery({
  name: 'analysis.coverage',
  summary: 'For each immunization type, the people with a dose in the dates, of all who match',
  right: personRights.read,
  route: { method: 'POST', path: '/api/analysis/immunization-rates/coverage' },
  input: immunizationFilter.omit({ declined: true, personId: true }),
  output: z.array(coverageSchema),
  async run(filter, context) {
    const cohort = await Cohort.read(filter, context);
    const members = cohort.members();
    const people = grouped(members, ({ personType }) => personType);
    const ids = new Set(members.map(({ personId }) => personId));
    const { immunizationTypes: types } = await readLists(context.store, 'immunizationTypes');
    const records = (await findRecords({ ...filter, descriptions: [] }, context)).filter(
      (dose) => ids.has(dose.personId) && cohort.knowsOf(dose),
    );
    const recorded = [...new Set(records.map(({ description }) => description))].flatMap((description) => {
      const builtIn = types.entries.find(({ code }) => code === types.codeOf(description));
      return [description, builtIn?.displayText ?? description];
    });
    const asked = filter.descriptions?.map((name) => types.entryOf(name)?.displayText ?? name);
    const byType = grouped(
      recorded.filter((name) => isAmong(asked, name)),
      (name) => named(name).key,
    );
    return [...byType.values()]
      .flatMap(([description = '']) =>
        [...people].map(([type, { length }]): CoverageRow => {
          const theirs = records
            .filter(countsToward(description, types))
            .filter(({ personType }) => personType === type);
          const covered = new Set(theirs.flatMap(({ declined, personId }) => (declined ? [] : personId))).size;
          return {
            description,
            who: type === 'Staff' ? 'Staff' : 'Residents',
            covered,
            declined: new Set(theirs.map(({ personId }) => personId)).size - covered,
            people: length,
            coverage: percent(covered, length),
          };
        }),
      )
      .toSorted((a, b) => compareNaturally(a.description + a.who, b.description + b.who));
  },
});

export function coverageTable(title: string, rows: CoverageRow[]): Table {
  return tableOf<CoverageRow>(
    title,
    [
      ['Immunization', (row) => row.description],
      ['Who', (row) => row.who],
      ['Vaccinated', (row) => row.covered],
      ['Declined', (row) => row.declined],
      ['People', (row) => row.people],
      ['Coverage', ({ coverage }) => (coverage === null ? null : { percent: coverage })],
    ],
    rows,
  );
}
