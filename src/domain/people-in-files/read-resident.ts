import { REQUIRED } from '../core/problem';
import type { ImportContext } from '../imports/kind';
import type { PersonFields } from '../people/person';
import { fitsPatientId } from '../people/person-rules';
import type { Remark } from '../spreadsheets/row';
import type { ResidentValues } from './columns';
import { readGender, readStatus } from './read-codes';
import { readName } from './read-name';

/** What a row says about a person. What it leaves out is undefined, and never null. */
export type Resident = {
  [Field in Exclude<keyof PersonFields, 'facilities' | 'unitIds' | 'flags' | 'alsoKnownAs' | 'onLeave'>]?: NonNullable<
    PersonFields[Field]
  >;
};

interface Reading {
  resident: Resident;
  problems: Remark[];
  notes: Remark[];
  nameOrderAssumed: boolean;
}

/** A column of numbers with a gap in it is often exported as decimals. */
export const wholeId = (id: string | undefined): string | undefined => id?.replace(/^(\d+)\.0$/, '$1');

export function readResident(values: ResidentValues, { fields, reference }: ImportContext): Reading {
  const [problems, notes]: [Remark[], Remark[]] = [[], []];
  const { orderAssumed = false, ...name } = readName(values, fields);
  if (!name.firstName) problems.push({ field: 'firstName', message: REQUIRED });
  if (!name.lastName) problems.push({ field: 'lastName', message: REQUIRED });

  const externalId = wholeId(values.externalId ?? values.patientId);
  const offeredId = fields.has('patientId') ? wholeId(values.patientId) : externalId;
  const patientId = offeredId && fitsPatientId(offeredId, reference.settings) ? offeredId : undefined;
  if (!externalId) problems.push({ field: fields.has('patientId') ? 'patientId' : 'externalId', message: REQUIRED });
  for (const field of ['externalId', 'patientId'] as const) {
    if (!/^\d([.,]\d+)?e\+\d+$/i.test(values[field] ?? '')) continue;
    problems.push({ field, message: `A spreadsheet has rounded the ID to "${values[field]}". Export it as text.` });
  }
  if (offeredId && !patientId && offeredId !== externalId) {
    notes.push({ field: 'patientId', message: `"${offeredId}" was left out, because a Patient ID must be a number.` });
  }

  const gender = readGender(values.gender);
  if (values.gender && !gender) {
    const message = `"${values.gender}" was left out. Use Male, Female, Other or Unknown.`;
    notes.push({ field: 'gender', value: values.gender, message });
  }

  const { middleName, dateOfBirth, dateOfDeath, address1, address2, city, state, province, postalCode } = values;
  const said = readStatus(values.status);
  // A roster keeps the date of an earlier discharge for someone who has come back.
  const hasLeft = values.dischargeDate !== undefined && values.dischargeDate >= (values.admissionDate ?? '');
  const status = dateOfDeath || (hasLeft && !values.status) ? 'D' : said;
  if (values.status && !status) {
    const message = `"${values.status}" is not Current, Discharged or Transferred.`;
    problems.push({ field: 'status', value: values.status, message });
  }

  const address = { address1, address2, city, state, province, postalCode };
  const resident = { externalId, patientId, ...name, middleName, gender, dateOfBirth, dateOfDeath, status, ...address };
  return { resident, problems, notes, nameOrderAssumed: orderAssumed };
}
