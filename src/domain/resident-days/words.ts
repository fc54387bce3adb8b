import { field, wordsFor } from '../core/entry-words';
import type { WordsContext } from '../organization/words-context';
import { NO_UNIT } from './grid';
import { monthOf, saveResidentDays } from './typed-days';

export const residentDaysWords = [
  wordsFor(saveResidentDays, ({ entries }, { places }: WordsContext) =>
    Promise.resolve({
      title: 'Resident days',
      fields: entries.map((entry, row) =>
        field.plain('number', `entries.${row}.total`, `${places.unitName(entry.unitId) ?? NO_UNIT}, ${monthOf(entry)}`),
      ),
    }),
  ),
];
