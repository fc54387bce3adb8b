import { field, wordsFor, type TypedField } from '../core/entry-words';
import { readEntries } from '../organization/lists/storage';
import type { WordsContext } from '../organization/words-context';
import { nameOf } from '../people/words';
import { decisionLabels, treatmentRecord } from './treatment';
import { deleteTreatment, recordTimeOut, recordTreatment, updateTreatment } from './treatment-commands';

const texts = {
  customMedication: 'Other medication',
  dosage: 'Dosage',
  frequency: 'Frequency',
  route: 'Route',
  provider: 'Provider',
  reviewedBy: 'Reviewed by',
  notes: 'Notes',
  decisionNote: 'Notes',
};

async function fieldsIn(input: object, { store }: WordsContext, at = ''): Promise<TypedField[]> {
  return [
    field.oneOf('decision', 'Decision', decisionLabels),
    field.oneOf('medicationId', 'Medication', await readEntries(store, 'medications')),
    field.plain('date', 'startDate', 'Start date'),
    field.plain('date', 'endDate', 'End date'),
    field.yesOrNo('prophylactic', 'Prophylactic'),
    field.yesOrNo('deleteNext', 'Delete the course that it began'),
    field.plain('date', 'reviewed', 'Reviewed date'),
    field.plain('number', 'daysOfTherapy', 'Days of therapy'),
    ...Object.entries(texts).map(([path, label]) => field.plain('text', path, label)),
  ]
    .filter(({ path }) => path in input)
    .map((each) => ({ ...each, path: at + each.path }));
}

async function whose(id: string, context: WordsContext): Promise<string> {
  return `a treatment of ${await nameOf((await context.store.get(treatmentRecord, id))?.personId, context)}`;
}

export const treatmentWords = [
  wordsFor(recordTreatment, async (input, context: WordsContext) => ({
    title: `Treatment for ${await nameOf(input.personId, context)}`,
    fields: await fieldsIn(input, context),
  })),
  wordsFor(updateTreatment, async (input, context: WordsContext) => ({
    title: `${input.caseId === undefined ? 'Changes to' : input.caseId ? 'Linking' : 'Unlinking'} ${await whose(input.id, context)}`,
    fields: await fieldsIn(input, context),
  })),
  wordsFor(recordTimeOut, async (input, context: WordsContext) => ({
    title: `Time-out on ${await whose(input.id, context)}`,
    fields: [...(await fieldsIn(input, context)), ...(await fieldsIn(input.next ?? {}, context, 'next.'))],
  })),
  wordsFor(deleteTreatment, async ({ id }, context: WordsContext) => ({
    title: `Deleting ${await whose(id, context)}`,
    fields: [],
  })),
];
