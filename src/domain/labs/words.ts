import { field, wordsFor, type TypedField } from '../core/entry-words';
import type { WordsContext } from '../organization/words-context';
import { nameOf, peopleField } from '../people/words';
import { recordLabs, updateLabs } from './batch-commands';
import { describeLab, LAB_REASONS, labRecord } from './lab';
import { deleteLab, recordLab, updateLab } from './lab-commands';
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
];
