import { typedDaysForm } from '../forms';
import { monthOf } from '../model/calendar';
import { someDay, someUnit } from './choices';

const PLACE_COMMANDS = { units: 'unit.update', facilities: 'facility.update' };

/** The new name shares no word with the old, so that no rule can know it. */
export function renaming(book, list, first) {
  const entry = book.names[list][first];
  const name = `Entry ${(book.renames = (book.renames ?? 0) + 1)}`;
  const input = { id: entry.id, displayText: name };
  return {
    send: list in PLACE_COMMANDS ? [PLACE_COMMANDS[list], input] : ['list.updateEntry', { list, ...input }],
    note: () => (book.names = { ...book.names, [list]: { ...book.names[list], [first]: { ...entry, name } } }),
  };
}

export const everyEntry = ({ names }) =>
  Object.entries(names).flatMap(([list, entries]) => Object.keys(entries).map((first) => [list, first]));

function typeDays(scene) {
  const { book, dice } = scene;
  const earlier = dice.chance(0.4) && dice.pick(book.typedDays);
  const where = earlier || { ...someUnit(scene), month: monthOf(someDay(scene)) };
  const entry = { ...where, total: earlier && dice.chance(0.7) ? null : dice.between(0, 200) };
  return {
    send: typedDaysForm(book, entry),
    note() {
      const others = book.typedDays.filter(({ unitId, month }) => unitId !== entry.unitId || month !== entry.month);
      book.typedDays = entry.total === null ? others : [...others, entry];
    },
  };
}

export const setupSteps = {
  'rename an entry': [4, ({ book, dice }) => renaming(book, ...dice.pick(everyEntry(book)))],
  'type resident days': [0.7, typeDays],
};
