import type { Settings } from '../settings';

export const REGIONS = ['Ontario', 'US'] as const;
export type Region = (typeof REGIONS)[number];

type PpeStep = [displayText: string, handHygiene?: true];

interface RegionDefaults {
  settings: Pick<Settings, 'dateFormat' | 'weekSystem'>;
  moments: string[];
  careAide: string;
  practicalNurse: string;
  ppeForms: Record<string, PpeStep[]>;
}

const puttingOn: PpeStep[] = [['Hand hygiene', true], ['Gown'], ['Mask or N95'], ['Eye protection'], ['Gloves']];

/** Where practice differs. Public health counts Sunday-to-Saturday weeks in both countries. */
export const regionDefaults: Record<Region, RegionDefaults> = {
  Ontario: {
    settings: { dateFormat: 'DD-MM-YYYY', weekSystem: 'MMWR' },
    moments: [
      'Before initial contact',
      'Before aseptic procedure',
      'After body fluid exposure risk',
      'After resident or environment contact',
    ],
    careAide: 'Personal Support Worker',
    practicalNurse: 'Registered Practical Nurse',
    ppeForms: {
      'Putting on': puttingOn,
      'Taking off': [
        ['Gloves'],
        ['Gown'],
        ['Hand hygiene after gown', true],
        ['Eye protection'],
        ['Mask or N95'],
        ['Final hand hygiene', true],
      ],
    },
  },
  US: {
    settings: { dateFormat: 'MM/DD/YYYY', weekSystem: 'MMWR' },
    moments: [
      'Before touching a resident',
      'Before a clean or aseptic task',
      'After body fluid exposure risk',
      'After touching a resident',
      'After touching their surroundings',
    ],
    careAide: 'Certified Nursing Assistant',
    practicalNurse: 'Licensed Practical Nurse',
    ppeForms: {
      'Putting on': puttingOn,
      'Taking off': [['Gloves'], ['Eye protection'], ['Gown'], ['Mask or N95'], ['Final hand hygiene', true]],
    },
  },
};
