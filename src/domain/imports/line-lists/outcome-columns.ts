import { isDate } from '../dates/read-date';
import { headerKey, withoutHint } from '../headers/header-key';
import type { Row } from '../kind';
import type { Remark } from '../report';
import type { HeadedColumn } from '../tables/sheet';
import { markIn, tickReader } from './ticks';

/** A form asks "Hospitalized?", "Died?" and "Resolved?" in a column each, and gets a date or a tick. */
const ASKED = {
  Hospitalized: /^(hospitali[sz](ed|ation|ee?)|(admittedto|sentto)hospital)$/,
  Deceased: /^(death|died|deceased|deces|decedee?)(date|on|le)?$/,
  Resolved: /^(resolved|recovered|symptomsresolved|guerie?|resolue?|retablie?)$/,
};

export interface OutcomeColumn extends HeadedColumn {
  outcome: string;
}

export function findOutcomeColumns(unused: readonly HeadedColumn[]): OutcomeColumn[] {
  return unused.flatMap((each) =>
    Object.entries(ASKED).flatMap(([outcome, key]) =>
      key.test(headerKey(withoutHint(each.header))) ? [{ ...each, outcome }] : [],
    ),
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
    if (outcome === 'Deceased' && values[field] !== undefined && values[field] !== mark && isDate(mark))
      return [{ field, message: `"${mark}" under "${header}" was left out: the case ended on another date.` }];
    if (isDate(mark)) values[field] ??= mark;
    if (values[field] === undefined || !isTicked(mark))
      return [{ field, message: `"${mark}" under "${header}" is not counted, because it needs a date.` }];
    if (outcome === 'Deceased') values.outcome ??= outcome;
    return [];
  });
}
