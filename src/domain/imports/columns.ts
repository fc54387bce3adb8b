import { frenchYesOrNo, glossary } from './french';
import type { FieldSpec } from './kind';

export const UP_TO_THIS_YEAR = { leastYearsAgo: 0 };
export const UP_TO_NEXT_YEAR = { leastYearsAgo: -1 };

export const YES_OR_NO = ['Yes', 'No'];
export const yesOrNoColumn: FieldSpec = { choices: YES_OR_NO, inEnglish: glossary(frenchYesOrNo) };

export const placeColumns = {
  facility: {
    headers: 'facility name; home name; care home; home; facId; facility id',
    french: "établissement; installation; foyer; centre d'hébergement",
  },
  unit: {
    headers: 'unit name; ward; home area; neighbourhood; neighborhood; wing; location',
    french: 'unité; unité de soins; unité de vie; unités; aile',
  },
} satisfies Record<string, FieldSpec>;
