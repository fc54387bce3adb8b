import type { Collector } from '../core/hook';
import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { personRecord } from '../people/person';
import { nameOf, placeFields } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { outstanding } from './open-records';
import { describePlace, stayKindLabels, stayRecord } from './stay';
import { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './stay-commands';

type Context = WordsContext & { catalogue: Collector };

/** What a death or discharge ended, so that an entry which is refused over one can be sent again without it. */
async function endingFields(input: { id: string }, context: Context): Promise<TypedField[]> {
  const fields = [];
  for (const { chosenIn } of context.catalogue.addedTo(outstanding)) {
    const ids: unknown = chosenIn && Reflect.get(input, chosenIn.path);
    if (!chosenIn || !Array.isArray(ids)) continue;
    const chosen = (await chosenIn.names(input.id, context)).filter(({ id }) => ids.includes(id));
    if (chosen.length > 0) fields.push(field.someOf(chosenIn.path, chosenIn.label, chosen));
  }
  return fields;
}

const worded =
  (title: string) =>
  async (input: { id: string }, context: Context): Promise<EntryWords> => {
    const stay = await context.store.get(stayRecord, input.id);
    const person = await context.store.get(personRecord, input.id);
    const dates = [field.plain('date', 'date', 'Date'), field.plain('date', 'until', 'Until')];
    return {
      title: `${title} ${await nameOf(stay?.personId ?? input.id, context)}`,
      ...whereAndWhen(stay, context, stay && stayKindLabels[stay.kind], stay?.date),
      fields: [
        ...[...dates, ...placeFields(context)].filter(({ path }) => path in input),
        ...(await endingFields(input, context)),
      ],
      standing: stay ? describePlace(stay, context.places) : whereAndWhen(person, context).about,
    };
  };

export const censusWords = [
  wordsFor(recordStay, (input, context: Context) => worded(`${stayKindLabels[input.kind]}:`)(input, context)),
  wordsFor(assignBed, worded('A bed for')),
  wordsFor(unassignBed, worded('Freeing the bed of')),
  wordsFor(dischargeResident, worded('Discharging')),
  wordsFor(correctStay, worded('Correcting a stay of')),
  wordsFor(deleteStay, worded('Deleting a stay of')),
];
