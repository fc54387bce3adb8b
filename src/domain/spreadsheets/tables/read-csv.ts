import Papa from 'papaparse';
import { ImportError } from '../import-error';
import { checkIsTable } from './file-format';
import { checkRowCount, HEADER_ROWS } from './limits';
import { hasText, type Sheet, type SheetRow } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)[^\n]*/i;
/** Comes along when a table is copied from a chat or a web page. */
const CODE_FENCE = /^```\w*$/gm;
const PREVIEW_CHARACTERS = 100_000;

/** How much a row looks like the header that is wanted. */
type HeaderScore = (cells: string[]) => number;

/** The separator that yields the best header. Counting separators is misled by titles and by "Last, First". */
function likeliestSeparator(text: string, score: HeaderScore): string {
  const start = text.slice(0, PREVIEW_CHARACTERS).replace(/\n\s*\n/g, '\n');
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: HEADER_ROWS });
    return { delimiter, score: Math.max(0, ...data.map(score)), cells: data.flat().length };
  });
  return trials.toSorted((a, b) => b.score - a.score || b.cells - a.cells)[0]?.delimiter ?? ',';
}

/** In `a, "b, c"` the space would keep the quotes from counting. */
function closeUpQuotes(text: string, separator: string): string {
  if (!SEPARATORS.includes(separator) || !text.includes(`${separator} "`)) return text;
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

export function readCsv(fileText: string, score: HeaderScore): Sheet {
  checkIsTable(fileText);
  const lines = fileText.replace(/\r+\n|\r/g, '\n').replace(CODE_FENCE, '');
  const delimiter = SEPARATOR_LINE.exec(lines)?.[1] ?? likeliestSeparator(lines, score);
  const rows: SheetRow[] = [];
  let line = 1;
  Papa.parse<string[]>(closeUpQuotes(lines.replace(SEPARATOR_LINE, ''), delimiter), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      // Such a quote swallows the rows after it, so none of them can be trusted.
      if (errors.some((error) => error.type === 'Quotes')) {
        throw new ImportError(`Line ${line} has a quotation mark (") that is not closed properly. Correct that line.`);
      }
      if (cells.some(hasText)) rows.push({ line, cells });
      checkRowCount(rows.length - HEADER_ROWS);
      line += cells.reduce((count, cell) => count + (cell.match(/\n/g)?.length ?? 0), 1);
    },
  });
  return { rows };
}
