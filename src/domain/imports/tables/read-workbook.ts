import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ImportError } from '../import-error';
import { checkRowCount, HEADER_ROWS, MEGABYTE } from './limits';
import { hasText, type Sheet } from './sheet';

const MAX_UNZIPPED_BYTES = 300 * MEGABYTE;
const WORKBOOK_PART = 'xl/workbook.xml';

/** The declared sizes can be trusted as a limit: fflate never inflates a part past its own. */
function checkUnzippedSize(bytes: Uint8Array): void {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  if (total > MAX_UNZIPPED_BYTES) {
    throw new ImportError(
      `This workbook unzips to more than ${MAX_UNZIPPED_BYTES / MEGABYTE} MB. Save the list as CSV, or split it.`,
    );
  }
}

/** Counts rows that hold a value, in a fraction of the time that parsing them takes. */
function checkRows(sheetXml: string): void {
  const filledRow = /<\/c>.*?<\/row>/gs;
  for (let count = 1; filledRow.test(sheetXml); count += 1) checkRowCount(count - HEADER_ROWS);
}

/** Checks the limits, and returns the workbook's own description. */
function inspect(bytes: Uint8Array): string {
  checkUnzippedSize(bytes);
  const { [WORKBOOK_PART]: workbook, ...sheets } = unzipSync(bytes, {
    filter: ({ name }) => name === WORKBOOK_PART || /^xl\/worksheets\/[^/]+\.xml$/.test(name),
  });
  if (!workbook) throw new ImportError('This is a zip file, but no .xlsx workbook. Save the list as .xlsx or CSV.');
  for (const sheet of Object.values(sheets)) checkRows(strFromU8(sheet));
  return strFromU8(workbook);
}

/** LibreOffice writes `date1904="true"`. The reader knows only "1", and would put every date four years early. */
function withPlain1904(bytes: Uint8Array, workbookXml: string): Uint8Array {
  const plain = workbookXml.replace(/date1904=["']true["']/, 'date1904="1"');
  return plain === workbookXml
    ? bytes
    : zipSync({ ...unzipSync(bytes), [WORKBOOK_PART]: strToU8(plain) }, { level: 0 });
}

function cellText(cell: unknown): string {
  // The reader puts the sheet's wall clock into UTC, so this is the day that the sheet shows, in any zone.
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '#####';
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
}

/** A hostile workbook can take any time and memory, so call this only in a worker that can be thrown away. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const workbookXml = inspect(bytes);
    const dateSystem = /date1904=["'](1|true)["']/.test(workbookXml) ? '1904' : '1900';
    // Whole numbers keep their own digits: a long id would lose some as a float.
    const parseNumber = (text: string): string => (/^\d+$/.test(text) ? text : String(Number(text)));
    const sheets = await readXlsxFile(new Uint8Array(withPlain1904(bytes, workbookXml)).buffer, { parseNumber });
    return sheets.map(({ sheet: sheetName, data }) => ({
      workbook: { sheetName, dateSystem },
      rows: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => cells.some(hasText)),
    }));
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError('This workbook is damaged or incomplete. Open it and save it again, as .xlsx or CSV.');
  }
}
