import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { nameOf, peopleField } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { describeImmunization, immunizationRecord } from './immunization';
import {
  deleteImmunization,
  recordImmunization,
  recordImmunizations,
  updateImmunization,
} from './immunization-commands';

const fieldsIn = (input: object): TypedField[] =>
  [
    field.plain('text', 'description', 'Immunization type'),
    field.plain('date', 'date', 'Administration date'),
    field.yesOrNo('declined', 'Declined'),
    field.plain('text', 'declinedReason', 'Reason'),
    field.plain('text', 'vaccineType', 'Vaccine type'),
    field.plain('text', 'location', 'Location'),
    field.plain('text', 'lotNumber', 'Lot number'),
    field.plain('date', 'expiry', 'Expiry date'),
    field.plain('text', 'note', 'Notes'),
  ].filter(({ path }) => path in input);

async function onDose(doing: string, id: string, context: WordsContext): Promise<Omit<EntryWords, 'fields'>> {
  const dose = await context.store.get(immunizationRecord, id);
  return {
    title: `${doing} an immunization of ${await nameOf(dose?.personId, context)}`,
    ...whereAndWhen(dose, context, dose?.description, dose?.date),
    standing: dose && describeImmunization(dose),
  };
}

export const immunizationWords = [
  wordsFor(recordImmunization, async (input, context: WordsContext) => ({
    title: `${describeImmunization(input)}: ${await nameOf(input.personId, context)}`,
    fields: fieldsIn(input),
  })),
  wordsFor(recordImmunizations, async (input, context: WordsContext) => ({
    title: `${describeImmunization(input)}: ${input.personIds.length} people`,
    fields: [...fieldsIn(input), await peopleField(input.personIds, context)],
  })),
  wordsFor(updateImmunization, async (input, context: WordsContext) => ({
    ...(await onDose('Changes to', input.id, context)),
    fields: fieldsIn(input),
  })),
  wordsFor(deleteImmunization, async ({ id }, context: WordsContext) => ({
    ...(await onDose('Deleting', id, context)),
    fields: [],
  })),
];
