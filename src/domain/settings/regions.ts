import type { Settings } from './settings';

export const REGIONS = ['Ontario', 'US'] as const;
export type Region = (typeof REGIONS)[number];

/** Public health counts Sunday-to-Saturday weeks in both countries. */
export const regionalSettings: Record<Region, Pick<Settings, 'dateFormat' | 'weekSystem'>> = {
  Ontario: { dateFormat: 'DD-MM-YYYY', weekSystem: 'MMWR' },
  US: { dateFormat: 'MM/DD/YYYY', weekSystem: 'MMWR' },
};
