import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ImportError } from '../import-error';
import { checkRowCount, HEADER_ROWS, MEGABYTE } from './limits';
import { fillMergedCells, sheetParts } from './merged-cells';
import { idFormats, withIdsAsShown } from './number-formats';
import { hasText, type Sheet } from './sheet';

const MAX_UNZIPPED_BYTES = 300 * MEGABYTE;
const WORKBOOK_PART = 'xl/workbook.xml';
const RELATIONS_PART = 'xl/_rels/workbook.xml.rels';
const STYLES_PART = 'xl/styles.xml';
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;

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

/** Checks the limits, and returns the XML of the sheets and of the parts that describe them. */
function inspect(bytes: Uint8Array): Map<string, string> {
  checkUnzippedSize(bytes);
  const parts = unzipSync(bytes, {
    filter: ({ name }) => [WORKBOOK_PART, RELATIONS_PART, STYLES_PART].includes(name) || SHEET_PART.test(name),
  });
  if (!parts[WORKBOOK_PART])
    throw new ImportError('This is a zip file, but no .xlsx workbook. Save the list as .xlsx or CSV.');
  const texts = new Map(Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]));
  for (const [name, xml] of texts) if (SHEET_PART.test(name)) checkRows(xml);
  return texts;
}

/** The workbook, with what the reader would get wrong written in a way that it gets right. */
function madePlain(bytes: Uint8Array, parts: ReadonlyMap<string, string>): Uint8Array {
  const formats = idFormats(parts.get(STYLES_PART) ?? '');
  const changed = [...parts].flatMap(([name, xml]) => {
    // LibreOffice writes `date1904="true"`. The reader knows only "1", and would put every date four years early.
    const plain = SHEET_PART.test(name)
      ? withIdsAsShown(xml, formats)
      : xml.replace(/date1904=["']true["']/, 'date1904="1"');
    return plain === xml ? [] : [[name, strToU8(plain)] as const];
  });
  return changed.length === 0 ? bytes : zipSync({ ...unzipSync(bytes), ...Object.fromEntries(changed) }, { level: 0 });
}

function cellText(cell: unknown): string {
  // The reader puts the sheet's wall clock into UTC, so this is the day that the sheet shows, in any zone.
  if (cell instanceof Date) {
    // A time is stored as a fraction of a day, which can fall just short of its second.
    const rounded = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return rounded.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '#####';
  }
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
}

/** A hostile workbook can take any time and memory, so call this only in a worker that can be thrown away. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = inspect(bytes);
    const workbookXml = parts.get(WORKBOOK_PART) ?? '';
    const dateSystem = /date1904=["'](1|true)["']/.test(workbookXml) ? '1904' : '1900';
    // Whole numbers keep their own digits: a long id would lose some as a float.
    const parseNumber = (text: string): string => (/^\d+$/.test(text) ? text : String(Number(text)));
    const sheets = await readXlsxFile(new Uint8Array(madePlain(bytes, parts)).buffer, { parseNumber });
    const partOf = sheetParts(workbookXml, parts.get(RELATIONS_PART) ?? '');
    return sheets.map(({ sheet: sheetName, data }) => {
      const rows = data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => cells.some(hasText));
      fillMergedCells(rows, parts.get(partOf.get(sheetName) ?? '') ?? '');
      return { workbook: { sheetName, dateSystem }, rows };
    });
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError('This workbook is damaged or incomplete. Open it and save it again, as .xlsx or CSV.');
  }
}
