import { invalid, REQUIRED } from '../../core/problem';
import { readEntries } from '../../organization/lists/storage';
import { offered } from '../../organization/pick-lists';
import { createPerson } from '../../people/create-person';
import { personRecord } from '../../people/person';
import { updatePerson } from '../../people/update-person';
import type { FieldSpec, ImportKind } from '../kind';
import { placeMatcher } from '../match-place';
import { listed } from '../names/lists';
import { shownRow } from '../report';
import { residentFields } from '../residents/fields';
import { describePerson } from '../residents/identity';
import { codeReader, readGender } from '../residents/read-codes';
import { readName } from '../residents/read-name';
import { readPlace } from '../residents/read-place';
import { wholeId } from '../residents/read-resident';
import { Cells, YES_OR_NO } from './cells';
import { Directory, disagreements } from './directory';
import { bringUpToDate, CREATED, Occurrences } from './matching';
import { ABOUT_PEOPLE } from './subjects';

const { firstName, middleName, lastName, name, gender, dateOfBirth, facility, unit } = residentFields;

const fields = {
  staffId: { headers: ['employee id', 'employee no', 'staff no', 'badge no', 'payroll no', 'id'] },
  firstName,
  middleName,
  lastName,
  name: { headers: ['employee name', 'staff name', 'employee', ...name.headers] },
  gender,
  dateOfBirth,
  employeeType: { headers: ['position', 'job title', 'job', 'role', 'title', 'occupation'], choices: 'employeeTypes' },
  providerType: { headers: ['provider', 'prescriber'], choices: YES_OR_NO },
  status: { headers: ['employment status', 'active'], choices: ['Active', 'Inactive'] },
  facility,
  unit,
} satisfies Record<string, FieldSpec>;

const readStatus = codeReader({
  C: ['c', 'active', 'current', 'onleave', 'fulltime', 'parttime', 'casual', 'yes', 'y', 'true', '1'],
  D: ['d', 'inactive', 'terminated', 'left', 'resigned', 'retired', 'no', 'n', 'false', '0'],
});

export const staff: ImportKind<keyof typeof fields> = {
  right: 'staff.read',
  fields,
  needs: [
    ['firstName', 'name'],
    ['lastName', 'name'],
  ],
  saves: { record: personRecord },
  reads: ABOUT_PEOPLE,
  async start(context, store) {
    const [directory, positions] = [
      new Directory(await store.all(personRecord)),
      offered(await readEntries(store, 'employeeTypes')),
    ];
    const [matchPlace, occurrences] = [placeMatcher(context.reference.units), new Occurrences()];
    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { firstName: first = '', lastName: last = '' } = readName(values, context.fields);
        const { place, problems = [] } = readPlace(values, false, context, matchPlace);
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
          status: cells.read('status', readStatus, 'Active or Inactive'),
        };
        if (!first || !last) cells.problems.push({ field: first ? 'lastName' : 'firstName', message: REQUIRED });
        const { facilityId = 0, unitId } = place;
        if (occurrences.next(wanted.staffId ?? [first, last, wanted.dateOfBirth], facilityId) > 0)
          cells.problems.push({ field: 'staffId', message: 'This person is also on an earlier line.' });

        return {
          shown: shownRow({ ...wanted, facId: place.facilityId, unitId }),
          problems: [...cells.problems, ...problems],
          notes: cells.notes,
          async save(ledger) {
            const named = { ...wanted, id: wanted.staffId, personType: 'Staff' } as const;
            const { holders, fitting } = directory.find(named);
            // Someone who works at two homes has a row for each, and the first of them may have added the person.
            const [holder] = wanted.staffId
              ? [...(await ledger.store.find(personRecord, 'staffId', wanted.staffId)), ...holders]
              : fitting;
            if (!wanted.staffId && fitting.length > 1) throw invalid({ name: 'More than one person has this name.' });
            if (!holder) {
              await ledger.perform(createPerson, { ...wanted, personType: 'Staff', facilityId, unitId });
              return CREATED;
            }
            if (disagreements(named, holder) > 1)
              throw invalid({ staffId: `Someone else has this ID: ${describePerson(holder)}.` });
            const facilities = [...new Set([...holder.facilities, facilityId])];
            const changes = {
              ...wanted,
              staffId: undefined,
              facilities,
              unitId: facilityId === holder.facilityId ? unitId : undefined,
            };
            return bringUpToDate({ ...holder, active: !holder.mergedInto }, changes, (edit) =>
              ledger.perform(updatePerson, edit),
            );
          },
        };
      },
    };
  },
};
