import type { Settings } from './settings';

export const REGIONS = ['Ontario', 'US'] as const;
export type Region = (typeof REGIONS)[number];

export const regionLabels: Record<Region, string> = { Ontario: 'Ontario', US: 'United States' };

/** What a form starts in. A reading keeps the unit that it was entered in. */
export const temperatureUnits = { Ontario: 'C', US: 'F' } as const satisfies Record<Region, string>;

/** The organisms for which US rules leave Enhanced Barrier to the home. All but the last are codes of organisms. */
export const BARRIER_CHOICES = ['mrsa', 'vre', 'esbl', 'any'] as const;

/** Public health counts Sunday-to-Saturday weeks in both countries. */
export const regionalSettings: Record<Region, Pick<Settings, 'dateFormat' | 'weekSystem'>> = {
  Ontario: { dateFormat: 'DD-MM-YYYY', weekSystem: 'MMWR' },
  US: { dateFormat: 'MM/DD/YYYY', weekSystem: 'MMWR' },
};
