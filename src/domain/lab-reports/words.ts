import { wordsFor } from '../edits/entry-words';
import { labResults } from '../labs/codes/tests';
import { nameOf } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { confirmReport } from './confirm-report';
import { checkResults } from './earlier-results';
import { labReportRecord } from './lab-report';
import { forgetWording, wordingRecord } from './wordings';

export const labReportWords = [
  wordsFor(confirmReport, async ({ id, results }, context: WordsContext) => {
    const report = await context.store.get(labReportRecord, id);
    const read = results.map(({ result, organism }) =>
      [result && labResults.listed[result], organism].filter(Boolean).join(' for '),
    );
    return {
      title: `Reading a lab report of ${await nameOf(report?.personId, context)}: ${read.join('; ') || 'no result'}`,
      ...whereAndWhen(report, context, `${report?.labId}, collected`, report?.collectionDate),
      fields: [],
    };
  }),
  wordsFor(forgetWording, async ({ id }, { store }: WordsContext) => ({
    title: `Forgetting the wording "${(await store.get(wordingRecord, id))?.wording ?? ''}"`,
    fields: [],
  })),
  wordsFor(checkResults, ({ ids }) => ({
    title: `Checking ${ids.length === 1 ? 'an earlier lab result' : `${ids.length} earlier lab results`}`,
    fields: [],
  })),
];
