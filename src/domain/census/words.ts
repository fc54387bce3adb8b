import { field, wordsFor, type EntryWords } from '../core/entry-words';
import type { WordsContext } from '../organization/words-context';
import { nameOf, placeFields } from '../people/words';
import { describePlace, stayKindLabels, stayRecord } from './stay';
import { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './stay-commands';

const worded =
  (title: string) =>
  async (input: { id: string }, context: WordsContext): Promise<EntryWords> => {
    const stay = await context.store.get(stayRecord, input.id);
    const dates = [field.plain('date', 'date', 'Date'), field.plain('date', 'until', 'Until')];
    return {
      title: `${title} ${await nameOf(stay?.personId ?? input.id, context)}`,
      fields: [...dates, ...placeFields(context)].filter(({ path }) => path in input),
      standing: stay && describePlace(stay, context.places),
    };
  };

export const censusWords = [
  wordsFor(recordStay, (input, context: WordsContext) => worded(`${stayKindLabels[input.kind]}:`)(input, context)),
  wordsFor(assignBed, worded('A bed for')),
  wordsFor(unassignBed, worded('Freeing the bed of')),
  wordsFor(dischargeResident, worded('Discharging')),
  wordsFor(correctStay, worded('Correcting a stay of')),
  wordsFor(deleteStay, worded('Deleting a stay of')),
];
