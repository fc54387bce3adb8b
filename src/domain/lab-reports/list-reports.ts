import { z } from 'zod';
import { recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { compareText, found, type Reader } from '../core/store';
import { labRecord, storedLabSchema } from '../labs/lab';
import { labRights } from '../labs/rights';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { personRecord } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { readPlaces } from '../places/places';
import { addDays } from '../time/calendar';
import { filedUnder } from './earlier-reports';
import { isAt, someFacilities, uncheckedResults } from './earlier-results';
import { labReportRecord, storedReportSchema, type LabReport } from './lab-report';
import { wordingId, wordingRecord } from './wordings';

const waitingSchema = storedReportSchema.extend({
  person: personRowSchema.nullable(),
  earlier: z.array(storedLabSchema).describe('The positives that earlier reports of the same order left'),
  isolates: z.array(storedLabSchema).describe('The results that its `loose` part may belong to'),
});

export type WaitingReport = z.infer<typeof waitingSchema>;

/** A panel follows its culture within days. */
const DAYS_AROUND = 30;

export async function readWaiting(store: Reader, facilityIds: readonly number[] = []): Promise<LabReport[]> {
  const reports = (await store.find(labReportRecord, 'waitingSince', {})).filter(isAt(facilityIds));
  return reports.toSorted((a, b) => compareText(a.created, b.created));
}

/** A wording that was remembered after the report came fills in its results. */
async function withWordings(report: LabReport, store: Reader): Promise<LabReport['results']> {
  let { results } = report;
  for (const [line, { wording }] of report.lines.entries()) {
    const known = wording ? await store.get(wordingRecord, wordingId(report.sender, wording)) : undefined;
    const [meant, another] = known?.active ? known.results : [];
    if (meant && !another && results.filter((each) => each.line === line).length === 1)
      results = results.map((each) =>
        each.line === line ? { ...each, result: meant.result, organism: meant.organism } : each,
      );
  }
  return results;
}

export const waitingReports = defineQuery({
  name: 'labReport.waiting',
  summary: "Laboratories' reports that wait for a person to read them, oldest first",
  right: labRights.read,
  route: { method: 'GET', path: '/api/lab-reports/waiting' },
  input: z.object({ facilityIds: someFacilities, ...pagingInput(10) }),
  output: pageSchema(waitingSchema),
  async run({ facilityIds, ...paging }, { store }) {
    const page = pageOf(await readWaiting(store, facilityIds), paging, (each) => each);
    const places = await readPlaces(store);
    const { labSources, labResults } = await readLists(store, 'labSources', 'labResults');
    const content: WaitingReport[] = [];
    for (const report of page.content) {
      const person = await store.get(personRecord, report.personId);
      const labs = report.loose ? undeleted(await store.find(labRecord, 'personId', report.personId)) : [];
      content.push({
        ...report,
        results: await withWordings(report, store),
        person: person ? personRow(person, places) : null,
        earlier: undeleted(await filedUnder(report, store, labSources)).filter(({ result }) =>
          labResults.is(result, 'positive'),
        ),
        isolates: labs.filter(
          ({ organism, collectionDate }) => organism && collectionDate >= addDays(report.collectionDate, -DAYS_AROUND),
        ),
      });
    }
    return { ...page, content };
  },
  shows: ({ content }) => content.map(({ personId }) => personId),
});

export const getReport = defineQuery({
  name: 'labReport.get',
  summary: "A laboratory's report, in its own words",
  right: labRights.read,
  route: { method: 'GET', path: '/api/lab-reports/:id' },
  input: z.object({ id: recordId }),
  output: storedReportSchema,
  run: async ({ id }, { store }) => found(await store.get(labReportRecord, id)),
  shows: ({ personId }) => [personId],
});

export const countReviews = defineQuery({
  name: 'labReport.count',
  summary: 'How many reports wait to be read, and how many earlier results to be checked',
  right: labRights.read,
  route: { method: 'GET', path: '/api/lab-reports/count' },
  input: z.object({ facilityIds: someFacilities }),
  output: z.object({ waiting: z.int(), unchecked: z.int() }),
  run: async ({ facilityIds }, { store }) => ({
    waiting: (await readWaiting(store, facilityIds)).length,
    unchecked: (await uncheckedResults(store, facilityIds)).length,
  }),
});
