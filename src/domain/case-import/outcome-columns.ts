import { isDate } from '../spreadsheets/dates/read-date';
import { headerKey, withoutHint } from '../spreadsheets/headers/header-key';
import type { Remark, Row } from '../spreadsheets/row';
import type { HeadedColumn } from '../spreadsheets/tables/sheet';
import { markIn, tickReader } from './ticks';

/** A form asks "Hospitalized?", "Died?" and "Resolved?" in a column each, and gets a date or a tick. */
const ASKED = {
  Hospitalized: /^(hospitali[sz](ed|ation|ee?)|(admittedto|sentto)hospital)$/,
  Resolved: /^(resolved|recovered|symptomsresolved|guerie?|resolue?|retablie?)$/,
  Deceased: /^(death|died|deceased|deces|decedee?)(date|on|le)?$/,
};

export interface OutcomeColumn extends HeadedColumn {
  outcome: string;
}

/** In the order of `ASKED`, so that a death after recovery does not end the case. */
export function findOutcomeColumns(unused: readonly HeadedColumn[]): OutcomeColumn[] {
  return Object.entries(ASKED).flatMap(([outcome, key]) =>
    unused.filter(({ header }) => key.test(headerKey(withoutHint(header)))).map((each) => ({ ...each, outcome })),
  );
}

const isTicked = tickReader(new Set());

/** A dated answer fills the fields that the row leaves blank. Any other is returned as a note, because it is not counted. */
export function readOutcomes(columns: readonly OutcomeColumn[], cells: readonly string[], row: Row): Remark[] {
  const { values } = row;
  return columns.flatMap(({ column, header, outcome }) => {
    const mark = markIn(cells[column]);
    if (isTicked(mark) === false) return [];
    const field = outcome === 'Hospitalized' ? 'hospitalizedDate' : 'resolutionDate';
    if (isDate(mark)) values[field] ??= mark;
    const isCounted = outcome === 'Deceased' ? values[field] === mark : isTicked(mark) && values[field] !== undefined;
    if (isCounted && outcome === 'Deceased') values.outcome ??= outcome;
    const why = isDate(mark) ? 'the case ended on another date' : 'it needs a date';
    return isCounted ? [] : [{ field, message: `"${mark}" under "${header}" is not counted, because ${why}.` }];
  });
}
