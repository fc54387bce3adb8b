import { z } from 'zod';
import { defineAnalysis, groupingInput } from '../analysis/analysis';
import { named, placeGroupings } from '../analysis/groups';
import { Timeline } from '../analysis/periods';
import type { Group } from '../analysis/tabulate';
import { groupBy as grouped } from '../core/group-by';
import { defineQuery } from '../core/query';
import { readLists } from '../lists/storage';
import { percent } from '../numbers/percent';
import { personTypeLabels, type Person } from '../people/person';
import { personRow } from '../people/person-row';
import { personFilterWords } from '../people/report-parts';
import { personRights } from '../people/rights';
import { staffCategoryLabels } from '../people/staff-category';
import { timeScaleInput } from '../practice/breakdown';
import { tableOf, yesNoCell, type Table } from '../reports/report';
import { compareNaturally, isAmong } from '../text/matching';
import { describeRange } from '../time/date-range';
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
interface Counted {
  immunization: Immunization;
  person: Person | undefined;
}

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
    const timeline = new Timeline([asked.start, asked.end], asked.timeScale, scope.reference, scope);
    const { facility } = placeGroupings(scope.reference.places);
    const groupOf: Record<keyof typeof groupings, (item: Counted) => Group> = {
      immunizationType: ({ immunization }) => named(immunization.description),
      vaccineType: ({ immunization }) => named(immunization.declined ? 'Declined' : immunization.vaccineType),
      clientType: ({ immunization }) => named(personTypeLabels[immunization.personType]),
      facility: ({ immunization }) => facility({ ...immunization, unitId: null }),
    };
    const cohort = await Cohort.read(asked, scope);
    const found = (await findRecords(asked, scope)).flatMap((record): Counted[] => {
      const facilityId = cohort.facilityOf(record);
      return facilityId ? [{ immunization: { ...record, facilityId }, person: cohort.person(record.personId) }] : [];
    });
    const pieces = found
      .filter(({ immunization }) => !byExpiry(asked) || immunization.expiry)
      .map((item) => ({
        item,
        group: groupOf[asked.groupBy](item),
        column: timeline.periodOf((byExpiry(asked) && item.immunization.expiry) || item.immunization.date).from,
        amount: 1,
      }));
    return { pieces, columns: timeline.columns(pieces) };
  },
  rows(items: Counted[], _, { reference }) {
    return Promise.resolve(
      items.map(({ immunization, person }) => ({
        ...immunization,
        person: person ? personRow(person, reference.places) : null,
      })),
    );
  },
  details: immunizationTable,
  moreTables: async (asked, scope): Promise<Table[]> =>
    byExpiry(asked)
      ? []
      : [coverageTable('Coverage', await immunizationCoverage.run(immunizationCoverage.input.parse(asked), scope))],
  filterWords(asked, { reference: { settings }, timeZone }) {
    const range = (from: typeof asked.start, to: typeof asked.end): string[] =>
      (from ?? to) ? [describeRange(from, to, settings.dateFormat, timeZone)] : [];
    return Promise.resolve({
      Administered: range(asked.start, asked.end),
      Expiring: range(asked.expiryStart, asked.expiryEnd),
      'Immunization Type': asked.descriptions,
      'Vaccine Type': asked.vaccineTypes,
      Declined: asked.declined === undefined ? [] : [yesNoCell(asked.declined)],
      'Staff Category': asked.staffCategory?.map((category) => staffCategoryLabels[category]),
      ...personFilterWords({ ...asked, clientStatus: asked.status }),
    });
  },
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
