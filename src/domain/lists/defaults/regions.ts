import type { Settings } from '../../settings/settings';
import type { Code } from '../codes/codes';

export const REGIONS = ['Ontario', 'US'] as const;
export type Region = (typeof REGIONS)[number];

type PpeStep = [code: Code<'ppeSteps'>, displayText?: string];

interface RegionDefaults {
  settings: Pick<Settings, 'dateFormat' | 'weekSystem'>;
  moments: string[];
  careAide: string;
  practicalNurse: string;
  ppeForms: Record<Code<'ppeForms'>, PpeStep[]>;
}

const puttingOn: PpeStep[] = [['hand-hygiene'], ['gown'], ['mask'], ['eye-protection'], ['gloves']];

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
      'putting-on': puttingOn,
      'taking-off': [
        ['gloves'],
        ['gown'],
        ['hand-hygiene', 'Hand hygiene after gown'],
        ['eye-protection'],
        ['mask'],
        ['hand-hygiene', 'Final hand hygiene'],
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
      'putting-on': puttingOn,
      'taking-off': [['gloves'], ['eye-protection'], ['gown'], ['mask'], ['hand-hygiene', 'Final hand hygiene']],
    },
  },
};
