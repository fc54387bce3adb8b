import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as XLSX from 'xlsx';
import { importKinds } from '../../src/domain/all-import-kinds';
import { importKind as residents } from '../../src/domain/census/import-residents';
import { readFile } from '../../src/domain/imports/reading/read-file';
import { readWorkbook } from '../../src/domain/spreadsheets/tables/read-workbook';

const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content) : content);

/** Reads text or bytes as a roster, in the year 2026. */
export const read = (content, options = {}) =>
  readFile(residents, bytesOf(content), options, { thisYear: 2026, readWorkbook });

export const readAs = (kind, content, options = {}, ownWords = {}) =>
  readFile(importKinds.get(kind), bytesOf(content), options, { thisYear: 2026, readWorkbook, ownWords });

export const valuesOf = async (content, options = {}) => (await read(content, options)).rows.map((row) => row.values);

/** A cell that holds a serial number and shows it as a date. */
export const dateCell = (serial) => ({ t: 'n', v: serial, z: 'dd/mm/yyyy' });

/** `merges` are ranges such as A1:C1, on every sheet. */
export function workbook(sheets, merges = []) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(
      book,
      { ...XLSX.utils.aoa_to_sheet(rows), '!merges': merges.map((range) => XLSX.utils.decode_range(range)) },
      name,
    );
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx' });
}

export function withPart(bytes, name, edit) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [name]: strToU8(edit(strFromU8(parts[name]))) }, { level: 1 });
}
