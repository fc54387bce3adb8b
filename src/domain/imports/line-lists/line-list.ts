import { quoted } from '../import-error';
import type { Row } from '../kind';
import type { PlacedRemark } from '../report';
import { checkTickColumns } from '../tables/limits';
import type { HeadedColumn, SheetRow } from '../tables/sheet';
import { findOutcomeColumns, readOutcomes } from './outcome-columns';
import { findSymptomColumns, symptomReader, tickedAmong } from './symptom-columns';

/** Midnight is how exports write a date that has no time, and a time with a zone is not the ward's. */
const ONSET_TIME = /[ T](?!0?0:00|12:00(?::00)? ?a)(\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?)$/i;

interface LineList {
  /** The columns that it reads. */
  columns: number[];
  symptomHeaders: string[];
  /** About the whole file. */
  notes: PlacedRemark[];
  /** Adds to the row's values, before its dates are settled. */
  read(cells: readonly string[], row: Row): PlacedRemark[];
}

/** What public health's forms spread over several columns. `isOpen` is false for a field that the user has settled. */
export function lineListIn(
  unused: readonly HeadedColumn[],
  rows: readonly SheetRow[],
  isOpen: (field: string) => boolean,
  symptomWords: { own: ReadonlySet<string>; meant: (mark: string) => string },
): LineList {
  const outcomes = findOutcomeColumns(unused).filter(({ outcome }) =>
    outcome === 'Hospitalized' ? isOpen('hospitalizedDate') : isOpen('outcome') && isOpen('resolutionDate'),
  );
  const symptoms = isOpen('symptoms') ? findSymptomColumns(unused, rows, symptomWords.own) : [];
  checkTickColumns(symptoms.length + outcomes.length);
  const readSymptoms = symptomReader(symptoms, rows, symptomWords.meant);
  const columns = [...outcomes, ...symptoms].map(({ column }) => column);
  const unread = isOpen('symptoms') ? unused.filter(({ column }) => !columns.includes(column)) : [];
  const ticked = tickedAmong(unread, rows).slice(0, 20);
  const message = `The ticks under ${quoted(ticked)} were left out. To save one as a symptom, begin its header with "Symptom:".`;
  return {
    columns,
    notes: ticked.length > 0 ? [{ message }] : [],
    symptomHeaders: symptoms.map(({ header }) => header),
    read(cells, row) {
      readSymptoms(cells, row);
      const time = ONSET_TIME.exec(row.values.onsetDate ?? '')?.[1];
      if (time && isOpen('onsetTime')) row.values.onsetTime ??= time;
      return readOutcomes(outcomes, cells, row).map((note) => ({ ...note, line: row.line }));
    },
  };
}
