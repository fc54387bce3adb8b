import type { Spread, SpreadChoices, SpreadColumns } from '../imports/kind';
import { quoted } from '../spreadsheets/import-error';
import type { HeadedColumn, SheetRow } from '../spreadsheets/tables/sheet';
import { findOutcomeColumns, readOutcomes } from './outcome-columns';
import { findSymptomColumns, symptomInHeader, symptomReader, tickedAmong } from './symptom-columns';
import { checkTickColumns } from './ticks';

/** Midnight is how exports write a date that has no time, and a time with a zone is not the ward's. */
const ONSET_TIME = /[ T](?!0?0:00|12:00(?::00)? ?a)(\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?)$/i;

function lineListIn(
  unused: readonly HeadedColumn[],
  rows: readonly SheetRow[],
  { isOpen, ownWords, meant }: SpreadChoices,
): SpreadColumns {
  const outcomes = findOutcomeColumns(unused).filter(({ outcome }) =>
    outcome === 'Hospitalized' ? isOpen('hospitalizedDate') : isOpen('outcome') && isOpen('resolutionDate'),
  );
  const symptoms = isOpen('symptoms') ? findSymptomColumns(unused, rows, ownWords) : [];
  checkTickColumns(symptoms.length + outcomes.length);
  const readSymptoms = symptomReader(symptoms, rows, meant);
  const columns = [...outcomes, ...symptoms].map(({ column }) => column);
  const unread = isOpen('symptoms') ? unused.filter(({ column }) => !columns.includes(column)) : [];
  const ticked = tickedAmong(unread, rows).slice(0, 20);
  const message = `The ticks under ${quoted(ticked)} were left out. To save one as a symptom, begin its header with "Symptom:".`;
  return {
    columns,
    notes: ticked.length > 0 ? [{ message }] : [],
    headers: symptoms.map(({ header }) => header),
    read(cells, row) {
      readSymptoms(cells, row);
      const time = ONSET_TIME.exec(row.values.onsetDate ?? '')?.[1];
      if (time && isOpen('onsetTime')) row.values.onsetTime ??= time;
      return readOutcomes(outcomes, cells, row).map((note) => ({ ...note, line: row.line }));
    },
  };
}

/** What public health's forms spread over several columns. */
export const lineList: Spread = {
  field: 'symptoms',
  isHeader: (header) => symptomInHeader(header) !== undefined,
  among: lineListIn,
};
