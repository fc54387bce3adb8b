import { field, type TypedField } from '../edits/entry-words';
import type { Unit } from '../places/places';
import type { WordsContext } from './words-context';

export const namedUnits = ({ units, places }: WordsContext): Unit[] =>
  units.map((unit) => ({ ...unit, displayText: places.distinctUnitName(unit.id) }));

export function unitFields(context: WordsContext): TypedField[] {
  return [
    field.oneOf('facilityId', 'Facility', context.facilities),
    field.oneOf('unitId', 'Unit', namedUnits(context)),
  ];
}
