import { Problem } from '../../domain/core/problem';
import type { Reader } from '../../domain/core/store';
import { disagreements, isSamePerson, type Named } from '../../domain/imports/records/directory';
import { describePerson } from '../../domain/imports/residents/identity';
import { readGender } from '../../domain/imports/residents/read-codes';
import { personRecord, type Person } from '../../domain/people/person';
import type { Segment } from './message';

/** A message that a person must look at. */
export class NeedsReview extends Problem {
  constructor(
    detail: string,
    readonly needs: 'person' | 'bed' | 'facility' | null = null,
  ) {
    super('invalid', { detail });
  }
}

/** The record number first. Government numbers are never used, or kept. */
export function idsIn(segment: Segment, field = 3): string[] {
  const rank = (type = ''): number => ['', 'PT', 'PI', 'MR'].indexOf(type);
  return segment
    .repeats(field)
    .filter((parts) => !/^(SS|DL|PPN|JHN|HC|MC|MA|AN|VN)$/.test(parts[5] ?? ''))
    .toSorted((a, b) => rank(b[5]) - rank(a[5]))
    .flatMap((parts) => parts[1] ?? []);
}

type Detail =
  'firstName' | 'middleName' | 'lastName' | 'dateOfBirth' | 'address1' | 'address2' | 'city' | 'state' | 'postalCode';

export interface Patient {
  ids: string[];
  details: Record<Detail, string | undefined> & { gender: ReturnType<typeof readGender> };
}

export function readPatient(pid: Segment): Patient {
  const names = pid.repeats(5).filter((parts) => parts[1] && parts[2]);
  const name = names.find((parts) => parts[7] === 'L') ?? names[0] ?? pid.repeats(5)[0] ?? [];
  const ids = idsIn(pid).length > 0 ? idsIn(pid) : idsIn(pid, 2);
  const details = {
    firstName: name[2],
    middleName: name[3],
    lastName: name[1],
    dateOfBirth: pid.day(7),
    gender: readGender(pid.at(8)),
    address1: pid.at(11),
    address2: pid.at(11, 2),
    city: pid.at(11, 3),
    state: pid.at(11, 4),
    postalCode: pid.at(11, 5),
  };
  return { ids, details };
}

async function kept(person: Person, store: Reader): Promise<Person> {
  const other = person.mergedInto ? await store.get(personRecord, person.mergedInto) : undefined;
  return other ? kept(other, store) : person;
}

/**
 * Whoever has one of the IDs, and never anyone by name alone. The admissions system may correct one of name and birth
 * date. A laboratory may not, and its own numbers may be a resident's by chance.
 */
export async function findPatient(
  { ids, details }: { ids: string[]; details: Named },
  source: 'admissions' | 'laboratory',
  store: Reader,
): Promise<Person | undefined> {
  const holders: Person[] = [];
  const indexes =
    source === 'admissions'
      ? (['patientId', 'externalId'] as const)
      : (['patientId', 'externalId', 'staffId'] as const);
  for (const id of ids)
    for (const index of indexes)
      for (const person of await store.find(personRecord, index, id)) holders.push(await kept(person, store));
  const fits = (person: Person): boolean =>
    source === 'admissions'
      ? person.personType === 'Client' && disagreements(details, person) < 2
      : isSamePerson(details, person);
  const fitting = new Map(holders.filter(fits).map((person) => [person.id, person]));
  if (fitting.size > 1) throw new NeedsReview('More than one person has this ID.', 'person');
  if (fitting.size === 0 && holders[0])
    throw new NeedsReview(
      `The ID belongs to someone with another name or birth date: ${describePerson(holders[0])}.`,
      'person',
    );
  return [...fitting.values()][0];
}

export const UNKNOWN_PERSON = 'Nobody here has this ID.';
