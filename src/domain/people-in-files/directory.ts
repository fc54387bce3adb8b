import { groupBy } from '../core/group-by';
import { byId } from '../core/store';
import type { Person, PersonFields } from '../people/person';
import { letters } from './identity';

/** What a row or a message says about who it concerns. */
export interface Named {
  id?: string | undefined;
  firstName?: string | undefined;
  lastName?: string | undefined;
  dateOfBirth?: string | undefined;
  personType?: PersonFields['personType'] | undefined;
}

/** How many of the first name, last name and birth date that both have disagree. */
export function disagreements({ firstName, lastName, dateOfBirth }: Named, person: Person): number {
  return [
    firstName && letters(firstName) !== letters(person.firstName),
    lastName && letters(lastName) !== letters(person.lastName),
    dateOfBirth && person.dateOfBirth && dateOfBirth !== person.dateOfBirth,
  ].filter(Boolean).length;
}

/** Enough to put a record in their chart. Only a first name may differ, and only when the rest is there and agrees. */
export function isSamePerson(named: Named, person: Person): boolean {
  const confirmed = named.lastName && named.dateOfBirth && named.dateOfBirth === person.dateOfBirth;
  return disagreements(confirmed ? { ...named, firstName: undefined } : named, person) === 0;
}

/** Spreadsheets drop leading zeros. */
const idKey = (id: string): string => `#${id.replace(/^0+(?=\d)/, '').toLowerCase()}`;
export const nameKey = ({ firstName, lastName }: Pick<Named, 'firstName' | 'lastName'>): string =>
  `${letters(firstName)} ${letters(lastName)}`;
export const idsOf = (person: Person): string[] =>
  [person.patientId, person.staffId, person.externalId].flatMap((id) => id ?? []);

/** Everyone, by ID and by name. A merged record leads to the one that was kept. */
export class Directory {
  private readonly people: Map<string, Person>;
  private readonly byKey: Map<string, { person: Person }[]>;

  constructor(people: readonly Person[]) {
    this.people = byId(people);
    const keysOf = (person: Person): string[] => [nameKey(person), ...idsOf(person).map(idKey)];
    this.byKey = groupBy(
      people.flatMap((person) => keysOf(person).map((key) => ({ key, person }))),
      ({ key }) => key,
    );
  }

  /** Who has the ID or, with none, the name; and which of those it could be. */
  find(named: Named): { holders: Person[]; fitting: Person[] } {
    const { id, personType } = named;
    const found = (this.byKey.get(id ? idKey(id) : nameKey(named)) ?? []).map(({ person }) => person);
    const exact = found.filter((person) => id && idsOf(person).includes(id));
    const holders = (exact.length > 0 ? exact : found).filter(
      (each) => each.personType === (personType ?? each.personType),
    );
    const fitting = holders.filter((each) => isSamePerson(named, each) || isSamePerson(named, this.kept(each)));
    return { holders, fitting: [...new Set(fitting.map((each) => this.kept(each)))] };
  }

  private kept(person: Person): Person {
    const other = person.mergedInto && this.people.get(person.mergedInto);
    return other ? this.kept(other) : person;
  }
}
