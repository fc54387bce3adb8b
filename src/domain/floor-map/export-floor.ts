import { NIL } from 'uuid';
import { caseFilter } from '../cases/case-filter';
import { casesExport } from '../cases/exports';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { describeRange } from '../time/date-range';
import { floorInput, readFloor } from './read-floor';

export const floorExport = defineReport({
  name: 'floorMap.workbook',
  summary: "The cases on a unit's floor map, as the table that its workbook holds",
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
    const facilityIds = reference.units.filter(({ id }) => id === unitId).map((unit) => unit.facilityId);
    const when = from ? describeRange(from, to, reference.settings.dateFormat) : 'now';
    const heading = await reportHeading(
      reference,
      context,
      { facilityIds, unitIds: [unitId] },
      { 'On the floor map': [when] },
      from ? [from, to] : undefined,
    );
    return { ...report, ...heading, filedAs: 'Floor Map Cases' };
  },
});
