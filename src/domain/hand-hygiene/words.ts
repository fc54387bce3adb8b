import { field, valueAt, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import { sightingWords } from '../practice/sighting-words';
import { unitFields } from '../reference/unit-fields';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { ACTIONS, describeOutcome, momentIdsOf, observationRecord, tickedTypes, type Observation } from './observation';
import { deleteObservation, recordObservations, updateObservation } from './observation-commands';
import { setQuota } from './quotas';
import { observationRights } from './rights';

const PRIVATE = { right: observationRights.readComments } as const;

function fieldsAt(at: string, context: WordsContext): TypedField[] {
  const { workerTypes, moments } = context;
  return [
    ...unitFields(context).map((each) => ({ ...each, path: at + each.path })),
    field.plain('text', `${at}observerName`, 'Observer'),
    field.plain('instant', `${at}collectionDate`, 'Collection date'),
    field.oneOf(`${at}workerType`, 'HCW Type', workerTypes),
    { ...field.plain('text', `${at}assignedName`, 'Who was observed'), ...PRIVATE },
    field.oneOf(`${at}moment`, 'Moment', moments),
    field.someOf(`${at}otherMoments`, 'Other moments', moments),
    field.fixed(`${at}outcome`, 'Outcome', describeOutcome),
    field.oneOf(`${at}outcome.outcome`, 'Outcome', ACTIONS),
    field.plain('number', `${at}outcome.seconds`, 'Seconds'),
    field.fixed(`${at}customTypes`, 'Ticked', (types: Observation['customTypes']) => tickedTypes(types).join(', ')),
    { ...field.plain('text', `${at}comments`, 'Comments'), ...PRIVATE },
  ];
}

async function onObservation(doing: string, id: string, context: WordsContext): Promise<Omit<EntryWords, 'fields'>> {
  const observation = await context.store.get(observationRecord, id);
  return sightingWords(`${doing} a hand hygiene observation`, observation, context, (seen, worker) => {
    const moments = momentIdsOf(seen).map((momentId) => textOf(context.moments, momentId));
    return `${describeOutcome(seen.outcome)} by ${worker}: ${moments.join(', ')}`;
  });
}

export const handHygieneWords = [
  wordsFor(recordObservations, (input, context: WordsContext) => ({
    title: `Hand hygiene: ${input.observations.map(({ outcome }) => describeOutcome(outcome)).join('; ')}`,
    ...whereAndWhen(input.observations[0], context),
    fields: input.observations
      .flatMap((_, row) => fieldsAt(`observations.${row}.`, context))
      .filter(({ path }) => path.endsWith('.comments') || valueAt(input, path) !== undefined),
  })),
  wordsFor(updateObservation, async (input, context: WordsContext) => ({
    ...(await onObservation('Changes to', input.id, context)),
    fields: fieldsAt('', context).filter(({ path }) => valueAt(input, path) !== undefined),
  })),
  wordsFor(deleteObservation, async ({ id }, context: WordsContext) => ({
    ...(await onObservation('Taking back', id, context)),
    fields: [],
  })),
  wordsFor(setQuota, ({ id }, { places }: WordsContext) => ({
    title: `The monthly quota of ${places.distinctUnitName(id) || 'a unit'}`,
    fields: [field.plain('number', 'monthlyQuota', 'Observations a month')],
  })),
];
