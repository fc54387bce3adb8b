import { invalid, REQUIRED } from '../core/problem';
import { found } from '../core/store';
import { Cells, codeReader } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import { FirstLines } from '../imports/first-lines';
import type { ImportContext, ImportKind } from '../imports/kind';
import { placeMatcher, type PlaceMatcher } from '../imports/match-place';
import { readPlace } from '../imports/read-place';
import { shownRow } from '../imports/report';
import { listed } from '../list-matching/entries';
import { offered } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { createPerson } from '../people/create-person';
import { personRecord, unitsOf, type Person } from '../people/person';
import { updatePerson } from '../people/update-person';
import { Directory, disagreements } from '../people-in-files/directory';
import { describePerson, MERGED } from '../people-in-files/identity';
import { Namesakes } from '../people-in-files/namesakes';
import { readGender } from '../people-in-files/read-codes';
import { readName } from '../people-in-files/read-name';
import { wholeId } from '../people-in-files/read-resident';
import type { Remark, Row } from '../spreadsheets/row';
import { employmentRecord } from './employment';
import { staffColumns } from './import-columns';
import { changedWorkDates, WorkRows, type WorkRow } from './import-spells';

const readStatus = codeReader({
  C: ['c', 'active', 'current', 'onleave', 'fulltime', 'parttime', 'casual', 'yes', 'y', 'true', '1'],
  D: ['d', 'inactive', 'terminated', 'left', 'resigned', 'retired', 'no', 'n', 'false', '0'],
});

const readCategory = codeReader({
  employee: ['employee', 'employees'],
  licensedPractitioner: ['licensedpractitioner', 'licensedindependentpractitioner', 'lip'],
  studentOrVolunteer: ['studentorvolunteer', 'adultstudent,traineeorvolunteer', 'student', 'trainee', 'volunteer'],
  contractor: ['contractor', 'othercontractor', 'othercontractpersonnel', 'agency'],
});

/** A cell that is no one unit's name may list several. */
function readUnits(
  { values }: Row<keyof typeof staffColumns>,
  context: ImportContext,
  matchPlace: PlaceMatcher,
): { facilityId?: number; unitIds?: number[]; problems: Remark[] } {
  const whole = readPlace(values, false, context, matchPlace);
  const { facilityId } = whole.place;
  const names = (values.unit ?? '').split(/[;,/|]/).flatMap((text) => text.trim() || []);
  const readings =
    whole.problems && facilityId && names.length > 1
      ? names.map((text) => readPlace({ ...values, unit: text }, false, context, matchPlace))
      : [whole];
  const unitIds = readings.flatMap(({ place }) => place.unitId ?? []);
  const problems = readings.flatMap((reading) => reading.problems ?? []);
  return { facilityId, unitIds: unitIds.length > 0 ? unitIds : undefined, problems };
}

/** Their facilities and units, with the row's in place of those that they have at its facility. */
function workplacesWith(
  { facilityId, unitIds }: WorkRow,
  person: Person,
  { reference }: ImportContext,
): { facilities: number[]; unitIds?: number[] } {
  const isHere = (id: number): boolean =>
    reference.units.some((each) => each.id === id && each.facilityId === facilityId);
  const had = unitsOf(person);
  const kept = had.filter((id) => !isHere(id) || unitIds?.includes(id));
  return {
    facilities: [...new Set([...person.facilities, facilityId])],
    unitIds: unitIds && [...new Set([...kept, ...unitIds])],
  };
}

export const importKind: ImportKind<keyof typeof staffColumns> = {
  fields: staffColumns,
  needs: [
    ['firstName', 'name'],
    ['lastName', 'name'],
  ],
  saves: { record: personRecord },
  reads: { shared: [employmentRecord] },
  changes: { elsewhere: changedWorkDates },
  async start(context, store) {
    const people = await store.all(personRecord);
    const [directory, namesakes] = [new Directory(people), new Namesakes(people, 'Staff')];
    const positions = offered(await readEntries(store, 'employeeTypes'));
    const matchPlace = placeMatcher(context.reference.units);
    const [firstLines, workRows] = [new FirstLines(), new WorkRows()];
    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { firstName: first = '', lastName: last = '' } = readName(values, context.fields);
        const { unitIds, problems, ...place } = readUnits(row, context, matchPlace);
        const prescribes = cells.yesOrNo('providerType');
        const wanted = {
          staffId: wholeId(values.staffId),
          firstName: first,
          middleName: values.middleName,
          lastName: last,
          gender: cells.read('gender', readGender, 'Male, Female, Other or Unknown', true),
          dateOfBirth: values.dateOfBirth,
          employeeType: values.employeeType && (listed(positions, values.employeeType) ?? values.employeeType),
          providerType: prescribes === undefined ? undefined : prescribes ? ('Yes' as const) : ('No' as const),
        };
        const { hireDate, endDate } = values;
        const status = endDate ? 'D' : cells.read('status', readStatus, 'Active or Inactive');
        const staffCategory = cells.read('staffCategory', readCategory, 'one of the NHSN categories', true);
        if (!first || !last) cells.problems.push({ field: first ? 'lastName' : 'firstName', message: REQUIRED });
        const { facilityId = 0 } = place;
        const work = { line: row.line, facilityId, hireDate, endDate, unitIds, category: staffCategory };
        const who = wanted.staffId ?? [first, last, wanted.dateOfBirth];
        if (firstLines.before(row.line, who, facilityId, hireDate, endDate))
          cells.problems.push({ field: 'staffId', message: 'This person is also on an earlier line.' });

        return {
          shown: shownRow({
            ...wanted,
            status,
            staffCategory,
            hireDate,
            endDate,
            facId: place.facilityId,
            unitId: unitIds?.[0],
            unit: values.unit,
          }),
          problems: [...cells.problems, ...problems],
          notes: cells.notes,
          async save(ledger, review) {
            const named = { ...wanted, id: wanted.staffId, personType: 'Staff' } as const;
            const { holders, fitting } = directory.find(named);
            // Someone who works at two homes has a row for each, and the first of them may have added the person.
            const [withId] = wanted.staffId
              ? [...(await ledger.store.find(personRecord, 'staffId', wanted.staffId)), ...holders]
              : fitting;
            if (!wanted.staffId && fitting.length > 1) throw invalid({ name: 'More than one person has this name.' });
            if (withId) review.repeats(withId.id);
            const holder = withId ?? (wanted.staffId && namesakes.match(wanted, { staffId: wanted.staffId }, review));
            if (!holder) {
              const job = { status, staffCategory, facilityId, unitIds, hireDate, endDate };
              const [made] = await ledger.perform(createPerson, { ...wanted, ...job, personType: 'Staff' });
              await workRows.madeBy(work, String(made?.after.id), ledger);
              return CREATED;
            }
            if (disagreements(named, holder) > 1)
              throw invalid({ staffId: `Someone else has this ID: ${describePerson(holder)}.` });
            if (holder.mergedInto) return { outcome: 'skipped', notes: [MERGED] };
            const placed = await workRows.place(work, holder.id, status !== 'D', ledger, review);
            const person = found(await ledger.store.get(personRecord, holder.id));
            const today = placed.isCurrent && { status, staffCategory, ...workplacesWith(work, person, context) };
            // The ID that found them may only have lost its zeros.
            const staffId = !withId || namesakes.withLostZeros(wanted, wanted.staffId) ? wanted.staffId : undefined;
            const saved = await review.correct(personRecord, person, { ...wanted, staffId, ...today }, (edit) =>
              ledger.perform(updatePerson, edit),
            );
            return placed.changed ? { ...saved, outcome: 'updated' } : saved;
          },
        };
      },
    };
  },
};
