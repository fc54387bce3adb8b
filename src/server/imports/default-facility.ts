import { listFacilities, matchFacility } from '../../domain/imports/match-facility';
import type { ReadFile } from '../../domain/imports/reading/read-rows';
import type { Facility } from '../../domain/places/places';
import { ImportError } from '../../domain/spreadsheets/import-error';
import type { Remark } from '../../domain/spreadsheets/row';
import type { Destination } from './destination';

/** The facility of the rows that name none. */
export function defaultFacility(
  { nature, isDemo }: Destination,
  facilities: readonly Facility[],
  file: ReadFile,
  wanted: string | undefined,
): { facility?: Facility; note?: Remark } {
  const [first] = facilities;
  if (nature === 'made-up') {
    const message = 'The data folder has no facility yet, so facilities, units and beds were not checked.';
    return { facility: first, note: { message } };
  }

  const namesFacility = file.rows.map((row) => Boolean(row.values.facility));
  if (wanted !== undefined) {
    const facility = matchFacility(facilities, wanted);
    if (!facility) throw new ImportError(`No one facility is called "${wanted}". ${listFacilities(facilities)}`);
    if (!namesFacility.includes(true)) return { facility };
    return { facility, note: { message: `"${facility.displayText}" is only for the rows that name no facility.` } };
  }

  if (facilities.length === 1) return { facility: first };
  if (!namesFacility.includes(false)) return {};
  if (isDemo && first) {
    const message = `Rows that name no facility go to the demo's facility ${first.id}, "${first.displayText}".`;
    return { facility: first, note: { message, option: 'facility' } };
  }
  if (namesFacility.includes(true)) return {};
  throw new ImportError(`The file names no facility. ${listFacilities(facilities)}`, 'facility');
}
