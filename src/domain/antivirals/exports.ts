import { z } from 'zod';
import { recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { outbreakTitle } from '../outbreaks/outbreak';
import { readOutbreakRow, type OutbreakRow } from '../outbreaks/outbreak-row';
import { fullName, shownId } from '../people/person';
import { ELSEWHERE } from '../people/report-parts';
import { caseRights, staffRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { dateCell, stacked, tableOf, type ReportColumn } from '../reports/report';
import { decisionLabels, describeEntry, givesDrug, isLowClearance, LOW_CLEARANCE, type Entry } from './entry';
import { antiviralRoster, isInArea, presenceLabels, type RosterRow } from './roster';
import { describeProtection, jobOf, stateLabels, unvaccinatedStaff, type UnvaccinatedRow } from './unvaccinated-staff';

function headingOf(
  outbreak: OutbreakRow,
  reference: Reference,
  context: QueryContext,
): ReturnType<typeof reportHeading> {
  return reportHeading(
    reference,
    context,
    { facilityIds: [outbreak.facilityId] },
    { Outbreak: [outbreakTitle(outbreak)], Organism: outbreak.organism },
    [outbreak.declaredDate, outbreak.resolvedDate ?? undefined],
  );
}

/** A line with no drug must not be read as an order. */
function decisionOf(entry: Entry | null, day: string): string {
  if (!entry) return 'Undecided';
  const label = decisionLabels[entry.decision];
  if (!givesDrug(entry.decision)) return `NONE: ${label.toLowerCase()}`;
  return (entry.endDate ?? day) < day ? `ENDED: ${label.toLowerCase()}` : label;
}

/** Each course that runs is an order to fill, and so has a line of its own. */
function linesOf(rows: readonly RosterRow[]): RosterRow[] {
  return rows.flatMap((row) => [...row.alsoRunning, row.entry].map((entry) => ({ ...row, entry })));
}

export const rosterExport = defineReport({
  name: 'antivirals.rosterReport',
  summary: 'The antiviral roster for the pharmacy, unit by unit',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/outbreak/:id/antivirals/export' },
  input: z.object({ id: recordId }),
  async run({ id }, context) {
    const [outbreak, reference] = [await readOutbreakRow({ id }, context), await readReference(context.store)];
    const [{ rows, day }, { places, settings }] = [await antiviralRoster.run({ id }, context), reference];
    const columns: ReportColumn<RosterRow>[] = [
      ['Room', (row) => stacked(row.location, row.presence !== 'here' && presenceLabels[row.presence])],
      [
        'Name',
        ({ person }) => (person ? stacked(fullName(person), shownId(person, settings.patientIdField)) : ELSEWHERE),
      ],
      ['Born', ({ person }) => dateCell(person?.dateOfBirth ?? null)],
      ['Decision', ({ entry }) => decisionOf(entry, day)],
      ['Medication', ({ entry }) => entry?.medication],
      ['Dose', ({ entry }) => [entry?.dosage, entry?.route, entry?.frequency].filter(Boolean).join(', ') || null],
      ['Start', ({ entry }) => dateCell(entry && givesDrug(entry.decision) ? entry.startDate : null)],
      ['Stop', ({ entry }) => dateCell(entry?.endDate ?? null) ?? (givesDrug(entry?.decision) ? 'Not set' : null)],
      ['Prescriber', ({ entry }) => entry?.provider],
      ['CrCl, mL/min', (row) => row.clearance],
      [
        'Notes',
        (row) =>
          stacked(
            isLowClearance(row.clearance) && `Clearance under ${LOW_CLEARANCE}`,
            row.illOnProphylaxis && 'Ill while on prophylaxis',
            row.alsoRunning.length > 0 && `One of ${row.alsoRunning.length + 1} lines for this resident`,
            row.alsoRunning.some(({ doubled }) => doubled) && 'They overlap: ask the prescriber',
            ...row.earlier
              .filter(({ decision }) => decision === 'contraindicated')
              .map((each) => `Before. ${describeEntry(each, settings.dateFormat)}`),
            row.entry?.note,
          ) || null,
      ],
    ];
    const units = [...groupBy(rows.filter(isInArea), ({ unitId }) => unitId)].map(([unitId, ofUnit]) =>
      tableOf(places.unitName(unitId) ?? 'No unit', columns, linesOf(ofUnit)),
    );
    const gone = rows.filter((row) => !isInArea(row) && row.entry);
    return {
      title: 'Antiviral Roster',
      ...(await headingOf(outbreak, reference, context)),
      landscape: true,
      namedSheets: true,
      tables: [
        ...(units.length > 0 ? units : [orSay(tableOf('Residents', columns, []), 'Nobody lives in this area.')]),
        ...(gone.length > 0 ? [tableOf('No longer in the area', columns, linesOf(gone))] : []),
      ],
      notes: [
        'Each dose is as it was entered from the prescriber’s order. Wardlight calculates none, and this list is not a prescription. CrCl is creatinine clearance.',
      ],
    };
  },
});

/** A file of its own, because the roster goes to the pharmacy. */
export const unvaccinatedExport = defineReport({
  name: 'antivirals.unvaccinatedStaffReport',
  summary: "The staff of an outbreak's area whom this season's vaccine does not protect, as a file",
  right: staffRights.read,
  route: { method: 'POST', path: '/api/outbreak/:id/unvaccinated-staff/export' },
  input: z.object({ id: recordId }),
  async run({ id }, context) {
    const [outbreak, reference] = [await readOutbreakRow({ id }, context), await readReference(context.store)];
    const [vaccines, { dateFormat }] = [await unvaccinatedStaff.run({ id }, context), reference.settings];
    const columns: ReportColumn<UnvaccinatedRow>[] = [
      ['Name', ({ person }) => fullName(person)],
      ['Position', jobOf],
      ['This Season', ({ state }) => stateLabels[state]],
      ['Date', ({ date }) => dateCell(date)],
      ['Notes', (row) => describeProtection(row, dateFormat)],
      ['Antiviral', ({ antiviral }) => antiviral && describeEntry(antiviral, dateFormat)],
    ];
    const tables = vaccines.map(({ vaccine, rows }) => orSay(tableOf(vaccine, columns, rows), 'Nobody is listed.'));
    return {
      title: 'Unvaccinated Staff',
      ...(await headingOf(outbreak, reference, context)),
      namedSheets: true,
      tables:
        tables.length > 0
          ? tables
          : [orSay(tableOf('Staff', columns, []), 'No organism of this outbreak has a vaccine.')],
      notes: vaccines.map(
        ({ vaccine, rows, staff }) => `${vaccine}: ${rows.length} of the ${staff} who work in the area are listed.`,
      ),
    };
  },
});
