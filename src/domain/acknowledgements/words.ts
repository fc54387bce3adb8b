import { caseLinkField } from '../case-record/link-field';
import { newCaseWords } from '../cases/words';
import { field, wordsFor, type EntryWords } from '../edits/entry-words';
import { describeLab, labRecord } from '../labs/lab';
import { readEntries } from '../lists/storage';
import type { Strain } from '../lists/strain-codes';
import { nameOf } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { acknowledgeResistance, acknowledgeResult, openCaseForResult, takeBackAcknowledgement } from './acknowledge';
import { acknowledgementRecord } from './acknowledgement';
import { changeAlertOrganisms } from './alert-organisms';

async function onResult(doing: string, resultId: string, context: WordsContext): Promise<Omit<EntryWords, 'fields'>> {
  const lab = await context.store.get(labRecord, resultId);
  return {
    title: `${doing} of ${await nameOf(lab?.personId, context)}`,
    ...whereAndWhen(lab, context, 'Collected', lab?.collectionDate),
    standing: lab && describeLab(lab, context.settings.dateFormat),
  };
}

const carrierField = field.fixed(
  'carrier',
  'Carrier of',
  ({ organism }: Partial<Strain>) => organism ?? 'Its organism',
);
const reason = field.plain('text', 'reason', 'Reason');

export const acknowledgementWords = [
  wordsFor(acknowledgeResult, async (input, context: WordsContext) => {
    const lab = await context.store.get(labRecord, input.resultId);
    const fields = [
      await caseLinkField(lab?.personId, context),
      carrierField,
      field.someOf('precautionIds', 'Precautions', context.precautionTypes),
      reason,
    ].filter(({ path }) => path in input);
    return { ...(await onResult('Acknowledging a lab result', input.resultId, context)), fields };
  }),
  wordsFor(openCaseForResult, async (input, context: WordsContext) => {
    const words = await newCaseWords(input, context);
    return { ...words, fields: [...words.fields, carrierField] };
  }),
  wordsFor(acknowledgeResistance, async ({ resultId }, context: WordsContext) => ({
    ...(await onResult('Going on with a resisted treatment', resultId, context)),
    fields: [reason],
  })),
  wordsFor(takeBackAcknowledgement, async ({ id }, context: WordsContext) => {
    const { resultId = '' } = (await context.store.get(acknowledgementRecord, id)) ?? {};
    return { ...(await onResult('Putting back in the inbox a lab result', resultId, context)), fields: [] };
  }),
  wordsFor(changeAlertOrganisms, async ({ id }, context: WordsContext) => {
    const organisms = await readEntries(context.store, 'organisms');
    return {
      title: `Alert organisms of ${context.places.facilityName(id)}`,
      fields: [field.someOf('add', 'Added', organisms), field.someOf('remove', 'Removed', organisms)],
    };
  }),
];
