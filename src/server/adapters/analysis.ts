import { z } from 'zod';
import type { Analysis, Asked } from '../../domain/analysis/analysis';
import { twoDecimals } from '../../domain/analysis/summary-tables';
import { caseFrequency, infectionRates, symptomDetails } from '../../domain/cases/case-analyses';
import { isolationDays } from '../../domain/cases/isolation-days';
import { pageNumber, pagingInput } from '../../domain/core/paging';
import { defineQuery, type Query } from '../../domain/core/query';
import type { Route } from '../../domain/core/route';
import { immunizationRates } from '../../domain/immunizations/immunization-rates';
import { caseRights } from '../../domain/people/rights';
import { gridFilter, residentDaysGrid } from '../../domain/resident-days/grid';
import { entrySchema, yearAndMonth } from '../../domain/resident-days/typed-days';
import { readSettings } from '../../domain/settings/settings';
import { periodOf } from '../../domain/time/calendar';
import { daysOfTherapy, medicationUsage } from '../../domain/treatments/treatment-analyses';
import { post } from './routes';

const summaryRow = z.looseObject({
  year: z.int(),
  dategroup: z.int().describe('The number of the week, month or quarter within the year; or the year'),
  total: z.number().nullable().describe('The count; or the rate, to two decimals, which is null with no resident days'),
  count: z.number(),
  residentDays: z.number().nullable(),
});

/** One row for each group and period that has something, with the group under the name of the grouping. */
function summaryRows(analysis: Analysis, route: Route): Query {
  return defineQuery({
    name: `analysis.${analysis.slug}.rows`,
    summary: `${analysis.title}, by group and period`,
    right: caseRights.read,
    route,
    input: analysis.input,
    output: z.array(summaryRow),
    async run(asked, context) {
      const { groupBy = '', timeScale = 'month' } = asked as Asked;
      const { columns, groups } = await analysis.summarize(asked, context);
      const { weekSystem } = await readSettings(context.store);
      return columns.flatMap(({ key }, at) => {
        const { year, number } = periodOf(key, timeScale, weekSystem);
        return groups.flatMap(({ label, cells }) => {
          const { count = 0, value = null, residentDays = null } = cells[at] ?? {};
          const total = value === null ? null : twoDecimals(value);
          return count > 0
            ? { [timeScale]: number, year, dategroup: number, [groupBy]: label, total, count, residentDays }
            : [];
        });
      });
    },
  });
}

const symptomRows = defineQuery({
  name: 'analysis.symptom-details.rows',
  summary: 'Cases by infection site and symptom',
  right: caseRights.read,
  route: post('/api/infection/symptom/summary'),
  input: symptomDetails.input,
  output: z.array(z.object({ infectionSite: z.string(), symptom: z.string(), total: z.int() })),
  async run(asked, context) {
    const { columns, groups } = await symptomDetails.summarize(asked, context);
    return columns.flatMap(({ label: infectionSite }, at) =>
      groups.flatMap(({ label: symptom, cells }) =>
        cells[at]?.count ? { infectionSite, symptom, total: cells[at].count } : [],
      ),
    );
  },
});

const searchPrescriptions = defineQuery({
  name: 'treatments.search',
  summary: 'Prescriptions by start date, latest first. Pages count from 0',
  right: caseRights.read,
  route: post('/api/treatment/prescriptions/search'),
  input: medicationUsage.input.extend({ ...pagingInput(10), page: pageNumber.default(0) }),
  output: z.looseObject({
    content: z.array(z.looseObject({ personId: z.string() })),
    totalElements: z.int(),
    totalPages: z.int(),
  }),
  shows: ({ content }) => content.map(({ personId }) => personId),
  async run(asked, context) {
    const { details } = await medicationUsage.page.run({ ...asked, page: asked.page + 1 }, context);
    return { ...details, number: asked.page };
  },
});

const searchResidentDays = defineQuery({
  name: 'residentDays.search',
  summary: 'Resident days by unit and month: typed, or else from the stays. A month that is not known is left out',
  right: caseRights.read,
  route: post('/api/treatment/resident-days/search'),
  input: gridFilter,
  output: z.array(entrySchema.extend({ typed: z.boolean() })),
  async run(filter, context) {
    const { months, rows } = await residentDaysGrid.run(filter, context);
    return rows.flatMap(({ facilityId, unitId, cells }) =>
      cells.flatMap(({ typed, census }, at) => {
        const total = typed ?? census;
        return total === null
          ? []
          : { facilityId, unitId, ...yearAndMonth(months[at] ?? ''), total, typed: typed !== null };
      }),
    );
  },
});

export const analysisAdapters: Query[] = [
  summaryRows(caseFrequency, post('/api/infection/frequency/summary')),
  summaryRows(infectionRates, post('/api/infection/rate/summary')),
  summaryRows(medicationUsage, post('/api/treatment/prescriptions/medications/summary')),
  summaryRows(daysOfTherapy, post('/api/treatment/prescriptions/days-of-therapy/summary')),
  summaryRows(immunizationRates, { method: 'GET', path: '/api/immunization/summary' }),
  summaryRows(isolationDays, { method: 'GET', path: '/api/precautions/summary/isolation-days' }),
  symptomRows,
  searchPrescriptions,
  searchResidentDays,
  {
    ...searchResidentDays,
    name: 'residentDays.autofill',
    summary: 'Resident days always follow the stays, so this stores nothing, and answers as the search does',
    route: post('/api/treatment/resident-days/autofill'),
  },
];
