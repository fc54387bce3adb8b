import { ImportError, type Questions } from '../import-error';
import { DATE_ORDERS, type DateOrder, type DateSystem } from '../options';
import type { PlacedRemark, Row } from '../row';
import { ambiguousOrder, orderEvidence, provenOrder } from './date-order';
import { NO_YEAR, plainDate, readDate } from './read-date';

interface DateColumn {
  field: string;
  header: string;
  latestYear: number;
}

/** What the user or the workbook has said. */
interface Known {
  order: DateOrder | undefined;
  system: DateSystem | undefined;
  year: number | undefined;
}

const NO_DATE = /^(unknown|unk|none|inconnue?|aucune?|s\/o|s\.o\.|0|0000-00-00|00\/00\/0000)$/i;
const orderWords = { dmy: 'day first', mdy: 'month first' };

function orderInHeader(header: string): DateOrder | undefined {
  if (/\b(dd?|jj)\W?mm?\W?(yy|aa)/i.test(header)) return 'dmy';
  return /\bmm?\W?(dd?|jj)\W?(yy|aa)/i.test(header) ? 'mdy' : undefined;
}

function convert(rows: Row[], column: DateColumn, order: DateOrder | undefined, known: Known): PlacedRemark[] {
  const { field, latestYear } = column;
  const system = known.system ?? '1900';
  // With no order settled, no value in the column can be read both ways.
  const orders = order ? [order] : DATE_ORDERS;
  const notes: { century?: PlacedRemark; system?: PlacedRemark } = {};

  for (const row of rows) {
    const { line, values, problems } = row;
    const text = values[field];
    delete values[field];
    if (text === undefined || NO_DATE.test(text)) continue;
    const reading = orders.map((each) => readDate(text, { order: each, system, latestYear })).find(Boolean);
    if (!reading) {
      const readAs = order ? ` when read ${orderWords[order]}` : '';
      problems.push({ field, message: `"${text}" is not a whole, real date${readAs}. Write it as YYYY-MM-DD.` });
      continue;
    }
    values[field] = reading.date;
    const clock = text.replace(/(?<=\d) ?h ?(\d\d)?$/i, (_, minutes = '00') => `:${minutes}`);
    if (/\d:\d|^\d+[.,]\d+$/.test(clock)) row.timed = { ...row.timed, [field]: clock };
    const example = `so "${text}" is ${reading.date}.`;
    if (reading.assumed === 'century') {
      const message = `Two-digit years were read as ${latestYear - 99} to ${latestYear}, ${example}`;
      notes.century ??= { line, field, message };
    } else if (reading.assumed === 'system' && !known.system) {
      const message = `Numbers were read as Excel dates in the 1900 system, ${example}`;
      notes.system ??= { line, field, message, option: 'dateSystem' };
    }
  }
  return Object.values(notes);
}

/** One date with no year is a slip in its row. A column of nothing else needs the user's word, which it gives as a question. */
function supplyYear(rows: Row[], { field, header }: DateColumn, year: number | undefined): ImportError | undefined {
  const dated = rows.filter(({ values }) => /\d/.test(values[field] ?? ''));
  const lacking = dated.filter(({ values }) => NO_YEAR.test(values[field] ?? ''));
  const [first] = lacking;
  if (year) for (const { values } of lacking) values[field] = `${values[field]} ${year}`;
  return !year && first && lacking.length === dated.length && dated.length > 1
    ? new ImportError(`Line ${first.line}, column "${header}": the date "${first.values[field]}" has no year.`, 'year')
    : undefined;
}

/** Under "Onset (yy/mm/dd)", 26/02/03 is in 2026. */
function turnShortYears(rows: Row[], { field, header }: DateColumn): void {
  if (!/\b(y+|a+)\W?mm?\W?(dd?|jj?)\b/i.test(header)) return;
  for (const { values } of rows) {
    values[field] &&= values[field].replace(
      /^(\d\d)[/.-](\d\d?)[/.-](\d\d?)(?!\d)/,
      (_, year: string, month: string, day: string) => plainDate(day, month, year),
    );
  }
}

/** Rewrites the rows' dates as ISO dates, and returns a note for each thing that it had to assume. */
export function settleDates(
  rows: Row[],
  columns: readonly DateColumn[],
  known: Known,
  questions: Questions,
): PlacedRemark[] {
  const studied = columns.map((column) => {
    if (!known.order) turnShortYears(rows, column);
    const whichYear = supplyYear(rows, column, known.year);
    if (whichYear) questions.ask(whichYear);
    const cells = rows.map(({ line, values }) => ({ line, text: values[column.field] ?? '' }));
    return { column, evidence: orderEvidence(cells, Boolean(whichYear)) };
  });
  const orderOfFile = provenOrder(...studied.map(({ evidence }) => evidence));

  return studied.flatMap(({ column, evidence }) => {
    const { field, header } = column;
    const order = known.order ?? provenOrder(evidence) ?? orderInHeader(header);
    if (order || !evidence.either) return convert(rows, column, order, known);

    if (!orderOfFile) {
      questions.ask(ambiguousOrder(header, evidence.either, evidence));
      return [];
    }
    const { line, text } = evidence.either;
    const message = `"${text}" was read ${orderWords[orderOfFile]}, like the dates in the file's other columns.`;
    return [{ line, field, message, option: 'dateOrder' }, ...convert(rows, column, orderOfFile, known)];
  });
}
