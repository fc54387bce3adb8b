import { field, wordsFor, type TypedField } from '../core/entry-words';
import type { WordsContext } from '../organization/words-context';
import { nameOf, peopleField } from '../people/words';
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

async function whose(id: string, context: WordsContext): Promise<string> {
  return `an immunization of ${await nameOf((await context.store.get(immunizationRecord, id))?.personId, context)}`;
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
    title: `Changes to ${await whose(input.id, context)}`,
    fields: fieldsIn(input),
  })),
  wordsFor(deleteImmunization, async ({ id }, context: WordsContext) => {
    const immunization = await context.store.get(immunizationRecord, id);
    return {
      title: `Deleting ${await whose(id, context)}`,
      fields: [],
      standing: immunization && describeImmunization(immunization),
    };
  }),
];
