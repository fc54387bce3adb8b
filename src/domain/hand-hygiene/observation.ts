import { z } from 'zod';
import { listId, optionalText, requiredText } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { can } from '../core/rights';
import type { User } from '../core/user';
import { labelsOf } from '../lists/storage';
import { sightingSchema } from '../practice/sighting';
import { secondsSchema } from '../practice/sighting-rules';
import { minimumSecondsSchema, type Settings } from '../settings/settings';
import { observationRights } from './rights';

export const ACTIONS = ['Rub', 'Wash', 'Missed'] as const;
export type Action = (typeof ACTIONS)[number];

export const COMMENT_LIMIT = 250;

export const observationSchema = sightingSchema.extend({
  momentId: listId,
  otherMomentIds: z.array(listId).describe('Moments that fell together with that one. It still counts once overall'),
  outcome: z.object({
    outcome: z.enum(ACTIONS),
    seconds: secondsSchema.default(null).describe('Null when it was not timed'),
  }),
  /** Those in force when it was made, so that changing the setting does not rewrite history. */
  minimumSeconds: minimumSecondsSchema,
  assignedName: optionalText(250),
  comments: optionalText(COMMENT_LIMIT),
  customTypes: z.array(z.object({ type: requiredText(250), checked: z.boolean() })).max(50),
  /** False once deleted. */
  active: z.boolean(),
});

/** Its comments, and the name of who was observed. */
export function mayReadPrivate(user: User, { createdBy }: { createdBy: string }): boolean {
  return can(user, observationRights.readComments) || createdBy === user.username;
}

export function mayEdit(user: User, { createdBy }: { createdBy: string }): boolean {
  return can(user, createdBy === user.username ? observationRights.record : observationRights.editAny);
}

export const observationRecord = defineRecord({
  kind: 'observation',
  label: 'Hand hygiene observation',
  schema: observationSchema,
  right: observationRights.read,
  indexes: ['date'],
  labels: labelsOf({ 'customTypes.type': 'customTypes' }),
  facilities: (observation) => [observation.facilityId],
  view: (observation, user) =>
    (observation.comments === null && observation.assignedName === null) || mayReadPrivate(user, observation)
      ? observation
      : { ...observation, comments: null, assignedName: null },
});

export type Observation = RecordOf<typeof observationRecord>;

export function momentIdsOf({ momentId, otherMomentIds }: Pick<Observation, 'momentId' | 'otherMomentIds'>): number[] {
  return [momentId, ...otherMomentIds];
}

export const tickedTypes = (types: Observation['customTypes']): string[] =>
  types.flatMap(({ type, checked }) => (checked ? type : []));

export function describeOutcome({ outcome, seconds }: Observation['outcome']): string {
  return outcome === 'Missed' || seconds === null ? outcome : `${outcome}, ${seconds} s`;
}

/** What the name of the person observed is called. Null while it is not recorded. */
export function assignedNameLabel({ assignedNameEnabled, assignedNameType }: Settings): string | null {
  return assignedNameEnabled ? (assignedNameType ?? 'Assigned Name') : null;
}
