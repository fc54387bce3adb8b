import { z } from 'zod';
import type { Where } from '../census/whereabouts';
import { dateOrInstant, listId } from '../core/fields';
import { anyOf } from '../core/limits';
import { check } from '../core/problem';
import { defineQuery } from '../core/query';
import { offered } from '../lists/pick-lists';
import { caseRights } from '../people/rights';
import { realUnits } from '../places/places';
import { readReference } from '../reference/reference';
import { reportHeading, type ReportDates } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { isAmong } from '../text/matching';
import { addDays, addMonths, dateIn, daysBetween, earlier, firstOfMonth } from '../time/calendar';
import { boundAsDate } from '../time/date-range';
import { censusDays, Denominators, firstRecords, lastDayOf, monthsIn } from './denominators';

const LONGEST_YEARS = 10;

export const gridFilter = z.object({
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  dateRangeStart: dateOrInstant.optional().describe('By default, the start of the month three months ago'),
  dateRangeEnd: dateOrInstant.optional().describe('By default, the end of last month'),
});

const rowSchema = z.object({
  facilityId: z.int(),
  unitId: z.int().nullable(),
  facility: z.string(),
  unit: z.string(),
  cells: z.array(
    z.object({
      typed: z.int().nullable(),
      census: z.int().nullable().describe('Null when the stays do not cover the month'),
      rated: z.boolean().describe('False when the month has no rate until its days are typed'),
    }),
  ),
});

export type GridRow = z.infer<typeof rowSchema>;

export const NO_UNIT = 'No unit';

export const residentDaysGrid = defineQuery({
  name: 'residentDays.grid',
  summary: 'Resident days by unit and month: what was typed, and what the stays give',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/treatment/resident-days/grid/search' },
  input: gridFilter,
  output: z.object({ months: z.array(z.string()), rows: z.array(rowSchema) }),
  async run({ dateRangeStart, dateRangeEnd, ...filter }, context) {
    const reference = await readReference(context.store);
    const { places } = reference;
    const facilities = reference.facilities.filter(({ id }) => isAmong(filter.facilityIds, id));
    const today = dateIn(context.now, facilities[0]?.timeZone ?? context.timeZone);
    const thisMonth = firstOfMonth(today);
    const from = boundAsDate(dateRangeStart, context.timeZone) ?? addMonths(thisMonth, -3);
    const to = earlier(boundAsDate(dateRangeEnd, context.timeZone) ?? addDays(thisMonth, -1), today);
    check({ dateRangeStart: daysBetween(from, to) > LONGEST_YEARS * 366 && `Choose at most ${LONGEST_YEARS} years` });

    const units = facilities.flatMap(({ id }) => offered(realUnits(reference.units, id)));
    const everyUnit = units.map(({ facilityId, id }) => ({ facilityId, unitId: id }));
    const denominators = await Denominators.read(filter, reference, context, everyUnit);
    const [months, firstRecord] = [monthsIn({ from, to }), await firstRecords(denominators, from, context)];
    const isRated = (place: Where, month: string): boolean =>
      denominators.total(
        { from: `${month}-01`, to: earlier(lastDayOf(month), today) },
        (each) => each === place,
        firstRecord,
      ) !== null;
    const rows = denominators.places.map((place) => ({
      facilityId: place.facilityId,
      unitId: place.unitId,
      facility: places.facilityName(place.facilityId),
      unit: places.unitName(place.unitId) ?? NO_UNIT,
      cells: months.map((month) => ({
        typed: place.typed.get(month) ?? null,
        census: censusDays(place, month),
        rated: isRated(place, month),
      })),
    }));
    return {
      months,
      rows: rows
        .filter(
          ({ unitId, cells }) => unitId !== null || cells.some(({ typed, census }) => typed !== null || census !== 0),
        )
        .toSorted((a, b) => a.facilityId - b.facilityId || (a.unitId ?? Infinity) - (b.unitId ?? Infinity)),
    };
  },
});

export const PLACE_COLUMNS = ['Facility', 'FacID', 'Unit', 'UnitID'];

export const residentDaysTemplate = defineReport({
  name: 'residentDays.template',
  summary: 'The workbook to fill in with resident days, as its table',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/treatment/resident-days/template/export' },
  input: gridFilter,
  async run(filter, context) {
    const { months, rows } = await residentDaysGrid.run(filter, context);
    const [first, last] = [months[0], months.at(-1)];
    const dates: ReportDates = [first && `${first}-01`, last && lastDayOf(last)];
    const { details, ...heading } = await reportHeading(await readReference(context.store), context, filter, {}, dates);
    // The census's own days are left out: uploaded again, they would stop following it.
    const cells = rows.map((row) => [
      row.facility,
      row.facilityId,
      row.unit,
      row.unitId ?? 0,
      ...row.cells.map(({ typed }) => typed),
    ]);
    return {
      title: 'Resident Days',
      details: ['A blank cell keeps what is there, and 0 overwrites it. Do not change FacID or UnitID', ...details],
      filedAs: 'ResidentDays',
      ...heading,
      tables: [{ title: 'Resident Days', columns: [...PLACE_COLUMNS, ...months], rows: cells }],
    };
  },
});
