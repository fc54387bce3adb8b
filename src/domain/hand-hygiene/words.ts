import { field, wordsFor } from '../core/entry-words';
import { textOf } from '../organization/pick-lists';
import type { WordsContext } from '../organization/words-context';
import { deleteObservation } from './delete-observation';
import { ACTIONS, describeOutcome, observationRecord } from './observation';
import { recordObservations } from './record-observations';

export const handHygieneWords = [
  wordsFor(recordObservations, ({ observations }, { units, workerTypes, moments }: WordsContext) =>
    Promise.resolve({
      title: `Hand hygiene: ${observations.map(({ outcome }) => describeOutcome(outcome)).join('; ')}`,
      fields: observations.flatMap(({ facilityId }, row) => [
        field.oneOf(
          `observations.${row}.unitId`,
          'Unit',
          units.filter((unit) => unit.facilityId === facilityId),
        ),
        field.oneOf(`observations.${row}.workerType`, 'HCW Type', workerTypes),
        field.oneOf(`observations.${row}.moment`, 'Moment', moments),
        field.oneOf(`observations.${row}.outcome.outcome`, 'Outcome', ACTIONS),
        field.plain('number', `observations.${row}.outcome.seconds`, 'Seconds'),
        field.plain('text', `observations.${row}.comments`, 'Comments'),
      ]),
    }),
  ),
  wordsFor(deleteObservation, async ({ id }, { store, workerTypes }: WordsContext) => {
    const observation = await store.get(observationRecord, id);
    return {
      title: 'Taking back a hand hygiene observation',
      fields: [],
      standing:
        observation && `${describeOutcome(observation.outcome)} by ${textOf(workerTypes, observation.workerTypeId)}`,
    };
  }),
];
