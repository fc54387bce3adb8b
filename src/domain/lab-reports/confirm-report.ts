import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { optionalText, recordId } from '../core/fields';
import { overtaken } from '../core/overtaken';
import { check, Problem } from '../core/problem';
import { checksum } from '../core/staged-store';
import { found } from '../core/store';
import { MOST_RESULTS } from '../lab-reading/order';
import { labRecord } from '../labs/lab';
import { labRights } from '../labs/rights';
import { requirePerson } from '../people/about-person';
import { addToIsolate, fileResults } from './file-results';
import {
  labReportRecord,
  reportedResultSchema,
  SETTLED,
  storedReportSchema,
  type LabReportFields,
  type ReportedResult,
} from './lab-report';
import { lessonsIn } from './lessons';
import { wordingId, wordingRecord } from './wordings';

/** By the result's place in the list. A line that only withdraws a result needs no answer. */
function answerErrors(
  { lines }: Pick<LabReportFields, 'lines'>,
  results: readonly ReportedResult[],
): Record<string, string> {
  return Object.fromEntries(
    results.flatMap(({ line, result, organism }, at) => {
      if (line >= lines.length) return [[`results.${at}.line`, 'The report has no such line']];
      if (!result && lines[line]?.says !== 'withdrawn') return [[`results.${at}.result`, 'Result is required']];
      return result === 'positive' && !organism ? [[`results.${at}.organism`, 'Organism is required']] : [];
    }),
  );
}

async function remember(
  report: LabReportFields,
  results: readonly ReportedResult[],
  { store }: CommandContext,
): Promise<void> {
  const { sender } = report;
  for (const lesson of lessonsIn(report, results, await requirePerson(store, report.personId))) {
    const wording = { ...lesson, id: wordingId(sender, lesson.wording), sender, active: true };
    await ((await store.get(wordingRecord, wording.id))
      ? store.update(wordingRecord, wording)
      : store.insert(wordingRecord, wording));
  }
}

export const confirmReport = defineCommand({
  name: 'labReport.confirm',
  summary: "Say what a laboratory's report means",
  right: labRights.modify,
  route: { method: 'POST', path: '/api/lab-reports/:id/confirmation' },
  input: z.object({
    id: recordId,
    results: z.array(reportedResultSchema).max(MOST_RESULTS).describe('None, if it holds no result'),
    source: optionalText(250).optional(),
    isolateId: recordId.nullish().describe("The result that the report's `loose` part belongs to"),
    earlier: z
      .record(z.string(), z.boolean())
      .default({})
      .describe('By id, whether an earlier result of the same order still stands'),
    remember: z.boolean().default(false).describe('Read the same words from this laboratory in this way from now on'),
  }),
  output: storedReportSchema,
  async run({ id, results, source, isolateId, earlier, remember: remembers }, context) {
    const { store } = context;
    const stored = await store.require(labReportRecord, id);
    const answer = checksum(JSON.stringify([results, source ?? stored.source, isolateId ?? null, earlier]));
    // Two nurses who agree are no conflict.
    if (stored.answer === answer) return;
    if (stored.state === 'replaced')
      throw new Problem('conflict', { detail: 'The laboratory has since sent a later report, which stands.' });
    if (stored.state !== 'waiting') throw overtaken('conflict', stored, 'has read this report already');
    const isolate = isolateId ? await store.requireUndeleted(labRecord, isolateId) : undefined;
    check({
      ...answerErrors(stored, results),
      isolateId:
        isolate && (isolate.personId !== stored.personId || !isolate.organism) && 'Choose an isolate of this person',
    });

    const answered = new Set(results.flatMap(({ line, result }) => (result ? line : [])));
    const lines = stored.lines.map((line, at) => (answered.has(at) ? { ...line, says: undefined } : line));
    const report = { ...stored, lines, source: source ?? stored.source };
    if (isolate && report.loose) await addToIsolate(isolate, report.loose, report.issued, context);
    await fileResults(report, results, context, earlier);
    if (remembers) await remember(stored, results, context);
    await store.update(labReportRecord, { ...report, ...SETTLED, state: 'confirmed', answer });
  },
  reply: async ({ id }, { store }) => found(await store.get(labReportRecord, id)),
});
