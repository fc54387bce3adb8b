import type { Facility, Unit } from '../places/places';
import { ImportError } from '../spreadsheets/import-error';
import { cleanCell } from '../spreadsheets/tables/clean-cell';
import { HEADER_ROWS } from '../spreadsheets/tables/limits';
import type { Sheet, SheetRow } from '../spreadsheets/tables/sheet';
import { showCount } from '../text/count';
import { fold } from '../text/matching';
import { NO_UNIT, PLACE_COLUMNS } from './grid';
import { MOST_DAYS, yearAndMonth, type DaysEntry } from './typed-days';

const MOST_PROBLEMS = 10;
const MONTH = /^(\d{4}-(?:0[1-9]|1[0-2]))(?:-01)?$/;

interface Known {
  facilities: readonly Facility[];
  units: readonly Unit[];
  today: string;
}

const plain = (cell: string | undefined): string => fold(cleanCell(cell ?? '') ?? '');

function findHeader(sheets: readonly Sheet[]): { header: SheetRow; rows: SheetRow[] } {
  for (const { rows } of sheets) {
    const at = rows
      .slice(0, HEADER_ROWS)
      .findIndex(({ cells }) => cells.some((cell) => /^(fac|unit)id$/.test(plain(cell))));
    const header = rows[at];
    if (header) return { header, rows: rows.slice(at + 1) };
  }
  throw new ImportError('This is not the resident days template: it has no FacID or UnitID column.');
}

/** The ids must still be those of the names beside them. */
function placeIn(
  cells: (string | undefined)[],
  { facilities, units }: Known,
): Pick<DaysEntry, 'facilityId' | 'unitId'> | string {
  const [facilityName, facId = '(blank)', unitName, unitId = '(blank)'] = cells;
  const facility = facilities.find(({ id }) => String(id) === facId);
  if (!facility) return `FacID ${facId} is not a facility that this device keeps`;
  if (plain(facilityName) !== plain(facility.displayText))
    return `FacID ${facId} is ${facility.displayText}, not ${facilityName ?? '(blank)'}`;
  const unit =
    unitId === '0'
      ? { id: null, displayText: NO_UNIT }
      : units.find(({ id, facilityId }) => String(id) === unitId && facilityId === facility.id);
  if (!unit) return `UnitID ${unitId} is not a unit of ${facility.displayText}`;
  if (plain(unitName) !== plain(unit.displayText))
    return `UnitID ${unitId} is ${unit.displayText}, not ${unitName ?? '(blank)'}`;
  return { facilityId: facility.id, unitId: unit.id };
}

/** The cells of a filled template that hold a value. It takes all of them, or throws an `ImportError`. */
export function readUpload(sheets: readonly Sheet[], known: Known): DaysEntry[] {
  const { header, rows } = findHeader(sheets);
  const titles = header.cells.map((cell) => cleanCell(cell) ?? '');
  const placeAt = PLACE_COLUMNS.map((title) => titles.findIndex((each) => fold(each) === fold(title)));
  const missing = PLACE_COLUMNS.filter((_, at) => placeAt[at] === -1);
  if (missing.length > 0)
    throw new ImportError(`The ${missing.join(' and ')} column is missing. Download the template again.`);

  const [entries, problems, seen]: [DaysEntry[], string[], Set<string>] = [[], [], new Set()];
  for (const { line, cells } of rows) {
    const placeCells = placeAt.map((at) => cleanCell(cells[at] ?? ''));
    // A sum that someone has added under the units.
    if (!placeCells[1] && !placeCells[3] && /^(total)?$/.test(plain(placeCells[2] ?? placeCells[0]))) continue;
    const place = placeIn(placeCells, known);
    if (typeof place === 'string') {
      problems.push(`Row ${line}: ${place}. FacID and UnitID must not be changed.`);
      continue;
    }
    for (const [at, cell] of cells.entries()) {
      const [text, title = ''] = [cleanCell(cell), titles[at]];
      if (text === undefined || placeAt.includes(at) || /^total$/i.test(title)) continue;
      const month = MONTH.exec(title)?.[1];
      const total = /^\d+$|^\d{1,3}([, ]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, '')) : Infinity;
      const key = `${place.facilityId} ${place.unitId} ${month}`;
      const problem =
        (!month && 'the column is not headed with a month, such as 2026-01') ||
        (total > MOST_DAYS && `"${text}" is not a whole number from 0 to ${showCount(MOST_DAYS)}`) ||
        (`${month}` > known.today && 'this month has not begun') ||
        (seen.has(key) && 'this unit and month are in the file twice');
      seen.add(key);
      if (problem) problems.push(`Row ${line}, ${title || `column ${at + 1}`}: ${problem}.`);
      else entries.push({ ...place, ...yearAndMonth(month ?? ''), total });
    }
  }
  const more = problems.length > MOST_PROBLEMS ? [`And ${problems.length - MOST_PROBLEMS} more.`] : [];
  if (problems.length > 0) throw new ImportError([...problems.slice(0, MOST_PROBLEMS), ...more].join('\n'));
  if (entries.length === 0)
    throw new ImportError('This file holds no resident days. Fill in the template, and save it.');
  return entries;
}
