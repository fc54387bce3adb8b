import { NIL } from 'uuid';
import { caseFilter } from '../cases/case-filter';
import { casesExport } from '../cases/exports';
import { found } from '../core/store';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { dateIn } from '../time/calendar';
import { describeRange } from '../time/date-range';
import { marksTable } from './marks-table';
import { floorInput, readFloor } from './read-floor';

export const floorExport = defineReport({
  name: 'floorMap.workbook',
  summary: "The cases, precautions and flags on a unit's floor map, as the tables that its workbook holds",
  right: caseRights.read,
  route: { method: 'POST', path: '/api/units/:unitId/map/export' },
  input: floorInput,
  async run(input, context) {
    const { unitId, from, to } = input;
    const { residents } = await readFloor.run(input, context);
    // An empty list would mean every case.
    const ids = [NIL, ...residents.flatMap(({ cases }) => cases.map(({ id }) => id))];
    const report = await casesExport.run(caseFilter.parse({ ids, orderBy: 'currentLocation' }), context);
    const reference = await readReference(context.store);
    const [{ places }, unit] = [reference, found(reference.units.find(({ id }) => id === unitId))];
    const lastDay = (from && to) ?? dateIn(context.now, places.timeZone(unit.facilityId));
    const marks = marksTable(residents, unit, lastDay, places);
    const when = from ? describeRange(from, to, reference.settings.dateFormat) : 'now';
    const heading = await reportHeading(
      reference,
      context,
      { facilityIds: [unit.facilityId], unitIds: [unitId] },
      { 'On the floor map': [when] },
      from ? [from, to] : undefined,
    );
    const tables = marks.rows.length > 0 ? [...report.tables, marks] : report.tables;
    return { ...report, ...heading, tables, filedAs: 'Floor Map Cases' };
  },
});
