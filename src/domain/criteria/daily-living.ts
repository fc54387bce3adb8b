import { z } from 'zod';

/** The seven activities of daily living from which functional decline is worked out. */
export const activityLabels = {
  bedMobility: 'Bed mobility',
  transfer: 'Transfer',
  locomotion: 'Locomotion',
  dressing: 'Dressing',
  toiletUse: 'Toilet use',
  hygiene: 'Personal hygiene',
  eating: 'Eating',
} as const;

export type Activity = keyof typeof activityLabels;
export const ACTIVITIES = Object.keys(activityLabels) as [Activity, ...Activity[]];

const SCALE = 'Use a whole number from 0 (independent) to 4 (fully dependent)';
const score = z.int(SCALE).min(0, SCALE).max(4, SCALE).nullable();

export const dailyLivingSchema = z
  .partialRecord(z.enum(ACTIVITIES), z.object({ usual: score, now: score }))
  .describe('From 0 (independent) to 4 (fully dependent). An activity that is left out has not changed');

export type DailyLiving = z.infer<typeof dailyLivingSchema>;

export interface Decline {
  /** How far the total is above its baseline. An activity that has improved takes points off. */
  points: number;
  scored: Activity[];
  /** These have one score of the two, so the total is not known yet. */
  halfScored: Activity[];
}

export function declineIn(scores: DailyLiving | null | undefined): Decline {
  const decline: Decline = { points: 0, scored: [], halfScored: [] };
  for (const activity of ACTIVITIES) {
    const { usual = null, now = null } = scores?.[activity] ?? {};
    if (usual !== null && now !== null) {
      decline.points += now - usual;
      decline.scored.push(activity);
    } else if ((usual ?? now) !== null) decline.halfScored.push(activity);
  }
  return decline;
}
