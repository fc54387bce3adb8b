import { wordsOf } from '../core/labels';
import type { Region } from '../settings/regions';
import { labelsIn } from './codes';
import type { PickList, Seed } from './define-list';
import type { AnyEntry } from './entry';

/** Where no rule reads a list, a code spells the name that the entry starts with. */
export const spelled = (displayText: string): Seed => ({
  code: wordsOf(displayText).replaceAll(' ', '-'),
  displayText,
});

export function defaultEntries(list: PickList, region: Region = 'Ontario'): AnyEntry[] {
  const seeds =
    list.defaults?.(region) ??
    Object.entries(labelsIn(list.codes?.listed ?? {})).map(([code, displayText]) => ({ code, displayText }));
  return seeds.map((seed, index) => ({ ...seed, id: index + 1, archived: false }));
}
