import { z } from 'zod';
import type { ResidentValues } from '../../../domain/people-in-files/columns';
import type { Resource } from '../client/client';
import { concept, dayOf, flag, list, parsed, period, reference, text, texts } from '../client/elements';

const patientSchema = z.object({
  identifier: list({ type: concept, value: text, use: text, period, assigner: reference }),
  active: flag,
  name: list({ use: text, text, family: text, given: texts, period }),
  gender: text,
  birthDate: text,
  deceasedDateTime: text,
  deceasedBoolean: flag,
  address: list({ use: text, line: texts, city: text, state: text, postalCode: text, period }),
  managingOrganization: reference,
  link: list({ other: reference, type: text }),
});

export interface Patient {
  id: string;
  name: string;
  values: ResidentValues;
  /** Former ones too. */
  identifiers: string[];
  /** As written, which may be a year or a month. */
  birthDate?: string | undefined;
  active?: boolean | undefined;
  organization?: string | undefined;
  links: { type: string | undefined; reference: string | undefined }[];
  /** Why nothing may be done with it. */
  doubt: string | undefined;
  /** What had to be left out. */
  gaps: string[];
}

/** The facility's time zone, and its date now. */
export interface Clock {
  zone: string;
  today: string;
}

export function readPatient(resource: Resource, { zone, today }: Clock): Patient {
  const { id } = resource;
  const { value: patient, doubt } = parsed(patientSchema, resource);
  if (!patient) return { id, name: `Patient/${id}`, values: {}, identifiers: [], links: [], doubt, gaps: [] };

  const isCurrent = ({ use, period: when }: { use?: string | undefined; period?: z.infer<typeof period> }): boolean =>
    use !== 'old' && use !== 'maiden' && (when?.end ?? '9') > today;
  const names = patient.name.filter((each) => each.family && isCurrent(each));
  const name =
    names.find(({ use }) => use === 'official') ??
    names.find(({ use }) => !use || use === 'usual') ??
    names[0] ??
    patient.name[0];
  const organization = patient.managingOrganization?.reference;
  const numbers = patient.identifier.filter(
    (each) => isCurrent(each) && each.type?.coding.some(({ code }) => code === 'MR'),
  );
  // A hospital's number for them may be listed beside the home's.
  const number =
    numbers.find(({ assigner }) => organization && assigner?.reference === organization) ??
    numbers.find(({ use }) => use !== 'secondary' && use !== 'temp') ??
    numbers[0];
  const address = patient.address.find(isCurrent);
  const { birthDate, deceasedDateTime, active } = patient;
  const [dateOfBirth, dateOfDeath] = [dayOf(birthDate?.slice(0, 10), zone), dayOf(deceasedDateTime, zone)];
  const died = Boolean(patient.deceasedBoolean || deceasedDateTime);
  return {
    id,
    name: [name?.given[0], name?.family].filter(Boolean).join(' ') || name?.text || `Patient/${id}`,
    values: {
      externalId: id,
      patientId: number?.value,
      firstName: name?.given[0],
      middleName: name?.given.slice(1).join(' ') || undefined,
      lastName: name?.family,
      gender: patient.gender,
      dateOfBirth,
      dateOfDeath,
      // An active record is no proof that they are here now.
      status: died || active === false ? 'D' : undefined,
      address1: address?.line[0],
      address2: address?.line[1],
      city: address?.city,
      state: address?.state,
      postalCode: address?.postalCode,
    },
    identifiers: patient.identifier.flatMap(({ value }) => value ?? []),
    birthDate,
    active,
    organization,
    links: patient.link.map(({ type, other }) => ({ type, reference: other?.reference })),
    doubt,
    gaps: [
      birthDate && !dateOfBirth && `The birth date "${birthDate}" is no whole date, so it was left out.`,
      died && !dateOfDeath && 'They have died, but no whole date is given, so they show as discharged.',
    ].flatMap((gap) => gap || []),
  };
}
