import type { Finding } from '../lists/findings';

/** The features of the Confusion Assessment Method, from which a change in mental status is worked out. */
export const mentalFeatureLabels = {
  acuteOnset: 'Began suddenly',
  fluctuating: 'Comes and goes',
  inattention: 'Inattention',
  disorganizedThinking: 'Disorganized thinking',
  alteredConsciousness: 'Altered consciousness',
} satisfies Partial<Record<Finding, string>>;

const NEEDED: Finding[][] = [
  ['acuteOnset'],
  ['fluctuating'],
  ['inattention'],
  ['disorganizedThinking', 'alteredConsciousness'],
];

/** Any one finding of each list would do. */
export function missingFeatures(ticked: readonly Finding[]): Finding[][] {
  return NEEDED.filter((options) => !options.some((feature) => ticked.includes(feature)));
}

/** Whether someone has said that their mind has changed, in whole or in part. */
export function mentionsMentalChange(ticked: readonly Finding[]): boolean {
  return ticked.some(
    (finding) => finding === 'mentalChange' || finding === 'delirium' || finding in mentalFeatureLabels,
  );
}
