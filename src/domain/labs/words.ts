import { field, wordsFor, type TypedField } from '../core/entry-words';
import { labResults } from '../organization/codes/labs';
import type { WordsContext } from '../organization/words-context';
import { nameOf, peopleField } from '../people/words';
import { recordLabs, updateLabs } from './batch-commands';
import { comparatorLabels } from './colony-count';
import { describeLab, LAB_REASONS, labRecord } from './lab';
import { deleteLab, recordLab, updateLab } from './lab-commands';
import { checkResults } from './reports/earlier-results';
import { labReportRecord } from './reports/lab-report';
import { confirmReport } from './reports/confirm-report';
import { forgetWording, wordingRecord } from './reports/wordings';
import { TEST_DETAILS, testDetails } from './test-details';

const texts = {
  result: 'Result',
  organism: 'Organism',
  procedure: 'Procedure',
  source: 'Source',
  labId: 'Lab ID',
  notes: 'Notes',
};

function fieldsIn(input: object, at = '', whose = ''): TypedField[] {
  return [
    field.plain('date', 'collectionDate', 'Collection date'),
    field.plain('date', 'cultureDate', 'Culture date'),
    ...Object.entries(texts).map(([path, label]) => field.plain('text', path, label)),
    field.oneOf('reason', 'Reason', LAB_REASONS),
    ...TEST_DETAILS.map((path) => field.oneOf(path, testDetails[path].label, testDetails[path].answers)),
    field.plain('number', 'colonyCount', 'Colony count'),
    field.oneOf('colonyComparator', 'The count is', comparatorLabels),
    field.plain('number', 'colonyCountTo', 'Colony count, up to'),
  ]
    .filter(({ path }) => path in input)
    .map((each) => ({ ...each, path: at + each.path, label: whose + each.label }));
}

async function ownerOf(id: string, context: WordsContext): Promise<string> {
  return nameOf((await context.store.get(labRecord, id))?.personId, context);
}

export const labWords = [
  wordsFor(recordLab, async (input, context: WordsContext) => ({
    title: `Lab result for ${await nameOf(input.personId, context)}`,
    fields: fieldsIn(input),
  })),
  wordsFor(updateLab, async (input, context: WordsContext) => ({
    title: `${input.caseId === undefined ? 'Changes to' : input.caseId ? 'Linking' : 'Unlinking'} a lab result of ${await ownerOf(input.id, context)}`,
    fields: fieldsIn(input),
  })),
  wordsFor(deleteLab, async ({ id }, context: WordsContext) => {
    const lab = await context.store.get(labRecord, id);
    return {
      title: `Deleting a lab result of ${await ownerOf(id, context)}`,
      fields: [],
      standing: lab && describeLab(lab, context.settings.dateFormat),
    };
  }),
  wordsFor(recordLabs, async (input, context: WordsContext) => ({
    title: `Lab tests for ${input.personIds.length} people`,
    fields: [...fieldsIn(input), await peopleField(input.personIds, context)],
  })),
  wordsFor(updateLabs, async ({ labId, to = {}, rows = [] }, context: WordsContext) => {
    const fields = fieldsIn(to, 'to.');
    for (const [at, row] of rows.entries())
      fields.push(...fieldsIn(row, `rows.${at}.`, `${await ownerOf(row.id, context)}: `));
    return { title: `Results of ${labId}`, fields };
  }),
  wordsFor(confirmReport, async ({ id, results }, context: WordsContext) => {
    const report = await context.store.get(labReportRecord, id);
    const read = results.map(({ result, organism }) =>
      [result && labResults.listed[result], organism].filter(Boolean).join(' for '),
    );
    return {
      title: `Reading a lab report of ${await nameOf(report?.personId, context)}: ${read.join('; ') || 'no result'}`,
      fields: [],
    };
  }),
  wordsFor(forgetWording, async ({ id }, { store }: WordsContext) => ({
    title: `Forgetting the wording "${(await store.get(wordingRecord, id))?.wording ?? ''}"`,
    fields: [],
  })),
  wordsFor(checkResults, ({ ids }) =>
    Promise.resolve({
      title: `Checking ${ids.length === 1 ? 'an earlier lab result' : `${ids.length} earlier lab results`}`,
      fields: [],
    }),
  ),
];
