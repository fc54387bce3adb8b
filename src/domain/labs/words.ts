import { caseLinkField } from '../case-record/link-field';
import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { nameOf, peopleField } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { recordLabs, updateLabs } from './batch-commands';
import { colonyUnitLabels, comparatorLabels } from './colony-count';
import { describeLab, LAB_REASONS, labRecord, susceptibilityLabels, TEST_DETAILS, testDetails, type Lab } from './lab';
import { deleteLab, recordLab, updateLab } from './lab-commands';
import { resistanceLabels } from '../lists/resistance';

const texts = {
  result: 'Result',
  organism: 'Organism',
  procedure: 'Procedure',
  source: 'Source',
  labId: 'Lab ID',
  notes: 'Notes',
  originalText: 'As the laboratory wrote it',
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
    field.oneOf('colonyUnit', 'Colonies counted', colonyUnitLabels),
    field.someOf('resistance', 'Resistance', resistanceLabels),
  ]
    .filter(({ path }) => path in input)
    .map((each) => ({ ...each, path: at + each.path, label: whose + each.label }));
}

async function ownerOf(id: string, context: WordsContext): Promise<string> {
  return nameOf((await context.store.get(labRecord, id))?.personId, context);
}

async function fieldsOfOne(input: object, personId: string | undefined, context: WordsContext): Promise<TypedField[]> {
  const medications = await readEntries(context.store, 'medications');
  const tested = ({ medicationId, result }: Lab['susceptibilities'][number]): string =>
    `${textOf(medications, medicationId)}: ${susceptibilityLabels[result]}`;
  const own = [field.items('susceptibilities', 'Susceptibilities', tested), await caseLinkField(personId, context)];
  return [...fieldsIn(input), ...own.filter(({ path }) => path in input)];
}

async function onLab(doing: string, input: { id: string }, context: WordsContext): Promise<EntryWords> {
  const lab = await context.store.get(labRecord, input.id);
  const test = [lab?.labId, lab?.procedure, 'collected'].filter(Boolean).join(', ');
  return {
    title: `${doing} a lab result of ${await nameOf(lab?.personId, context)}`,
    ...whereAndWhen(lab, context, test, lab?.collectionDate),
    fields: await fieldsOfOne(input, lab?.personId, context),
    standing: lab && describeLab(lab, context.settings.dateFormat),
  };
}

export const labWords = [
  wordsFor(recordLab, async (input, context: WordsContext) => ({
    title: `Lab result for ${await nameOf(input.personId, context)}`,
    fields: await fieldsOfOne(input, input.personId, context),
  })),
  wordsFor(updateLab, (input, context: WordsContext) =>
    onLab(input.caseId === undefined ? 'Changes to' : input.caseId ? 'Linking' : 'Unlinking', input, context),
  ),
  wordsFor(deleteLab, (input, context: WordsContext) => onLab('Deleting', input, context)),
  wordsFor(recordLabs, async (input, context: WordsContext) => ({
    title: `Lab tests for ${input.personIds.length} people`,
    fields: [...fieldsIn(input), await peopleField(input.personIds, context)],
  })),
  wordsFor(updateLabs, async ({ labId, to = {}, rows = [] }, context: WordsContext) => {
    const fields = fieldsIn(to, 'to.');
    for (const [at, row] of rows.entries())
      fields.push(...fieldsIn(row, `rows.${at}.`, `${await ownerOf(row.id, context)}: `));
    const first = await context.store.get(labRecord, rows[0]?.id ?? '');
    const where = first && { facilityId: first.facilityId };
    return {
      title: `Results of ${labId}`,
      ...whereAndWhen(where, context, 'Collected', first?.collectionDate),
      fields,
    };
  }),
];
