import { z } from 'zod';
import { defineCommand } from '../core/command';
import { derivedId, listId, newId } from '../core/fields';
import { parseInput } from '../core/parse-input';
import { invalid, Problem, renameErrors } from '../core/problem';
import { personRecord } from '../people/person';
import { caseRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { dateIn } from '../time/calendar';
import { caseRowSchema, readCaseRow } from './case-row';
import { createCase } from './create-case';
import { precautionStart } from './precaution-commands';

const MOST_AT_ONCE = 200;
const OWN_FIELDS = { personId: true, onsetDate: true, onsetTime: true, symptomIds: true } as const;

export const createCases = defineCommand({
  name: 'case.createBatch',
  summary: 'Open a case for each of several people',
  right: caseRights.modify,
  route: { method: 'POST', path: '/api/infection/batch' },
  input: createCase.input
    .pick({ facilityId: true, infectionSite: true, infectionType: true, origin: true, outbreakId: true })
    .extend({
      id: newId,
      precautionIds: z.array(listId).max(20).default([]).describe('For the residents'),
      precautionsStart: z
        .enum(['now', 'onset'])
        .default('now')
        .describe('`now` is when this is entered. `onset` is each onset or, if that is today, now'),
      people: z
        .array(createCase.input.pick(OWN_FIELDS))
        .min(1, 'Choose at least one individual')
        .max(MOST_AT_ONCE, `Choose at most ${MOST_AT_ONCE} individuals`),
    }),
  labels: createCase.labels,
  output: z.array(caseRowSchema),
  async run({ id: batchId, precautionIds, precautionsStart, people, ...shared }, context) {
    const places = await readPlaces(context.store);
    for (const [row, own] of people.entries()) {
      const id = derivedId(batchId, String(row));
      const person = await context.store.get(personRecord, own.personId);
      const zone = places.timeZone(person?.facilityId ?? 0);
      const onset = { date: dateIn(own.onsetDate, zone), time: own.onsetTime ?? '' };
      const startDate =
        precautionsStart === 'onset' ? precautionStart(onset, context.enteredAt, zone) : context.enteredAt;
      const precautions = [...new Set(person?.personType === 'Staff' ? [] : precautionIds)].map((precautionId) => ({
        id: derivedId(id, `precaution ${precautionId}`),
        precautionId,
        startDate,
      }));
      await createCase
        .run(parseInput(createCase.input, { ...shared, ...own, id, precautions }), context)
        .catch((error: unknown) => {
          throw error instanceof Problem && error.code === 'duplicate-case'
            ? invalid({ personId: error.message })
            : error;
        })
        .catch(renameErrors((path) => (path in OWN_FIELDS ? `people.${row}.${path}` : path)));
    }
  },
  reply: ({ id, people }, context) =>
    Promise.all(people.map((_, row) => readCaseRow({ id: derivedId(id, String(row)) }, context))),
});
