import { field, valueAt, wordsFor, type TypedField } from '../core/entry-words';
import { textOf } from '../organization/pick-lists';
import type { WordsContext } from '../organization/words-context';
import { ACTIONS, describeOutcome, observationRecord } from './observation';
import { deleteObservation, recordObservations, updateObservation } from './observation-commands';
import { setQuota } from './quotas';

function fieldsAt(
  at: string,
  facilityId: number | undefined,
  { units, workerTypes, moments, places }: WordsContext,
): TypedField[] {
  return [
    field.oneOf(
      `${at}unitId`,
      'Unit',
      units.filter((unit) => unit.facilityId === facilityId),
    ),
    field.plain('text', `${at}observerName`, 'Observer'),
    field.instant(`${at}collectionDate`, 'Collection date', places.timeZone(facilityId ?? 0)),
    field.oneOf(`${at}workerType`, 'HCW Type', workerTypes),
    field.plain('text', `${at}assignedName`, 'Who was observed'),
    field.oneOf(`${at}moment`, 'Moment', moments),
    field.someOf(`${at}otherMoments`, 'Other moments', moments),
    field.oneOf(`${at}outcome.outcome`, 'Outcome', ACTIONS),
    field.plain('number', `${at}outcome.seconds`, 'Seconds'),
    field.plain('text', `${at}comments`, 'Comments'),
  ];
}

export const handHygieneWords = [
  wordsFor(recordObservations, (input, context: WordsContext) =>
    Promise.resolve({
      title: `Hand hygiene: ${input.observations.map(({ outcome }) => describeOutcome(outcome)).join('; ')}`,
      fields: input.observations
        .flatMap(({ facilityId }, row) => fieldsAt(`observations.${row}.`, facilityId, context))
        .filter(({ path }) => path.endsWith('.comments') || valueAt(input, path) !== undefined),
    }),
  ),
  wordsFor(updateObservation, async (input, context: WordsContext) => {
    const facilityId = input.facilityId ?? (await context.store.get(observationRecord, input.id))?.facilityId;
    return {
      title: 'Changes to a hand hygiene observation',
      fields: fieldsAt('', facilityId, context).filter(({ path }) => valueAt(input, path) !== undefined),
    };
  }),
  wordsFor(deleteObservation, async ({ id }, { store, workerTypes }: WordsContext) => {
    const observation = await store.get(observationRecord, id);
    return {
      title: 'Taking back a hand hygiene observation',
      fields: [],
      standing:
        observation && `${describeOutcome(observation.outcome)} by ${textOf(workerTypes, observation.workerTypeId)}`,
    };
  }),
  wordsFor(setQuota, ({ id }, { places }: WordsContext) =>
    Promise.resolve({
      title: `The monthly quota of ${places.unitName(id) ?? 'a unit'}`,
      fields: [field.plain('number', 'monthlyQuota', 'Observations a month')],
    }),
  ),
];
