import { field, wordsFor } from '../edits/entry-words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { NO_UNIT } from './grid';
import { monthOf, saveResidentDays } from './typed-days';

export const residentDaysWords = [
  wordsFor(saveResidentDays, ({ entries }, context: WordsContext) => ({
    title: 'Resident days',
    ...whereAndWhen(entries[0] && { facilityId: entries[0].facilityId }, context),
    fields: entries.map((entry, row) =>
      field.plain(
        'number',
        `entries.${row}.total`,
        `${context.places.distinctUnitName(entry.unitId ?? 0) || NO_UNIT}, ${monthOf(entry)}`,
      ),
    ),
  })),
];
