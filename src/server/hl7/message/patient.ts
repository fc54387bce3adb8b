import { Problem } from '../../../domain/core/problem';
import type { Reader } from '../../../domain/core/store';
import type { Needs } from '../../../domain/integration/waiting-messages';
import { personRecord, type Person } from '../../../domain/people/person';
import { disagreements, isSamePerson, type Named } from '../../../domain/people-in-files/directory';
import { describePerson, ID_FIELDS } from '../../../domain/people-in-files/identity';
import { readGender } from '../../../domain/people-in-files/read-codes';
import type { Review } from './feed-context';
import { cardNumber, identifiersIn, type Identifier } from './identifiers';
import type { Segment } from './segment';

/** A message that a person must look at. */
export class NeedsReview extends Problem {
  constructor(
    detail: string,
    readonly needs: Needs = null,
  ) {
    super('invalid', { detail });
  }
}

type Detail =
  'firstName' | 'middleName' | 'lastName' | 'dateOfBirth' | 'address1' | 'address2' | 'city' | 'state' | 'postalCode';

export interface Numbers {
  /** The record number first. */
  ids: string[];
  /** Health cards find someone whom the home keeps under one. They are never stored or shown. */
  cards?: string[];
}

export function numbersOf(identifiers: Identifier[]): Numbers {
  const those = (cards: boolean): string[] => identifiers.filter(({ isCard }) => isCard === cards).map(({ id }) => id);
  return { ids: those(false), cards: those(true) };
}

export interface Patient extends Numbers {
  details: Record<Detail, string | undefined> & { gender: ReturnType<typeof readGender> };
}

export function readPatient(pid: Segment): Patient {
  const names = pid.repeats(5).filter((parts) => parts[1] && parts[2]);
  const name = names.find((parts) => parts[7] === 'L') ?? names[0] ?? pid.repeats(5)[0] ?? [];
  const listed = identifiersIn(pid, 3);
  // PID-2 and PID-4 are from before version 2.3.1, when PID-3 held one number.
  const older = identifiersIn(pid, 2);
  const { ids } = numbersOf(listed.some(({ isCard }) => !isCard) ? listed : older);
  const { cards } = numbersOf([...listed, ...older, ...identifiersIn(pid, 4)]);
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
  return { ids, cards, details };
}

async function kept(person: Person, store: Reader): Promise<Person> {
  const other = person.mergedInto ? await store.get(personRecord, person.mergedInto) : undefined;
  return other ? kept(other, store) : person;
}

type Source = 'admissions' | 'laboratory';

/** A home spaces a card as it likes, but never within its first two characters, so the index narrows by those. */
async function cardHolders(card: string, store: Reader): Promise<Person[]> {
  const number = cardNumber(card);
  const start = number.slice(0, 2);
  const holders: Person[] = [];
  for (const from of start.length === 2 ? new Set([start, start.toLowerCase()]) : [])
    for (const field of ID_FIELDS) {
      const near = await store.find(personRecord, field, { from, to: `${from}~` });
      holders.push(...near.filter((person) => cardNumber(person[field] ?? '') === number));
    }
  return holders;
}

/** Everyone who has one of the numbers, whatever their name. A merged record leads to the one that was kept. */
export async function holdersOf({ ids, cards = [] }: Numbers, source: Source, store: Reader): Promise<Person[]> {
  const records: Person[] = [];
  const indexes = source === 'admissions' ? ID_FIELDS : [...ID_FIELDS, 'staffId' as const];
  for (const id of ids) for (const index of indexes) records.push(...(await store.find(personRecord, index, id)));
  for (const card of cards) records.push(...(await cardHolders(card, store)));
  const holders: Person[] = [];
  for (const record of records) holders.push(await kept(record, store));
  return holders;
}

/**
 * Whoever has one of the IDs, and never anyone by name alone. The admissions system may correct one of name and birth
 * date. A laboratory may not, and its own numbers may be a resident's by chance.
 */
export async function findPatient(
  { details, ...numbers }: Numbers & { details: Named },
  source: Source,
  store: Reader,
): Promise<Person | undefined> {
  const holders = await holdersOf(numbers, source, store);
  const fits = (person: Person): boolean =>
    source === 'admissions'
      ? person.personType === 'Client' && disagreements(details, person) < 2
      : isSamePerson(details, person);
  const fitting = new Map(holders.filter(fits).map((person) => [person.id, person]));
  if (fitting.size > 1) throw new NeedsReview('More than one person has this ID.', 'person');
  if (fitting.size === 0 && holders[0]) {
    // A nurse reads why a result waits, and the holder may be on the staff or at another facility.
    const who = source === 'admissions' ? `: ${describePerson(holders[0])}` : '';
    throw new NeedsReview(`The ID belongs to someone with another name or birth date${who}.`, 'person');
  }
  return [...fitting.values()][0];
}

export const UNKNOWN_PERSON = 'Nobody here has this ID.';

/** For a step that is likely, but not certain. `doubt` says what applying it would do. */
export function requireConfirmed({ confirmed }: Review, doubt: string): void {
  if (!confirmed) throw new NeedsReview(doubt, 'confirmation');
}
