import { field, wordsFor } from '../edits/entry-words';
import type { WordsContext } from '../reference/words-context';
import { placeBed, setPlan } from './plan-commands';

export const floorMapWords = [
  wordsFor(setPlan, ({ id, image }, { places }: WordsContext) => ({
    title: `${image ? 'A new' : 'Removing the'} floor plan of ${places.distinctUnitName(id) || 'a unit'}`,
    fields: [field.fixed('image', 'Floor plan', () => 'A new picture', 'A different picture')],
  })),
  wordsFor(placeBed, ({ id, unitId, x }, { places }: WordsContext) => {
    const [bed, unit] = [places.bed(id)?.label, places.distinctUnitName(unitId) || 'a unit'];
    const what = bed ? `bed ${bed}` : 'a bed';
    return {
      title: x === null ? `Taking ${what} off the plan of ${unit}` : `Placing ${what} on the plan of ${unit}`,
      fields: [field.plain('number', 'x', 'Percent from the left'), field.plain('number', 'y', 'Percent from the top')],
    };
  }),
];
