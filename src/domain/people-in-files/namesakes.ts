import { groupBy } from '../core/group-by';
import { contradict } from '../imports/corrections/likeness';
import type { Review } from '../imports/corrections/review';
import type { Person } from '../people/person';
import { idsOf, nameKey } from './directory';

type Named = Partial<Pick<Person, 'firstName' | 'lastName' | 'dateOfBirth'>>;

/** With more people of one name than this, the name says nothing. */
const MOST_NAMESAKES = 20;

/** Finds the person whose ID a row corrects: someone of that name whom no other row names. */
export class Namesakes {
  private readonly byName: Map<string, Person[]>;

  constructor(people: readonly Person[], personType: Person['personType']) {
    this.byName = groupBy(
      people.filter((person) => person.personType === personType && !person.mergedInto),
      nameKey,
    );
  }

  /** Whose ID is this one without its leading zeros. */
  withLostZeros(row: Named, id = ''): Person | undefined {
    const lacksZeros = (own: string): boolean => own !== id && own.padStart(id.length, '0') === id;
    return this.of(row).find((person) => idsOf(person).some(lacksZeros));
  }

  match(row: Named, ids: Record<string, string | undefined>, review: Review): Person | undefined {
    const unpadded = Object.values(ids).map((id) => this.withLostZeros(row, id));
    return review.match(this.of(row), ids, (person) => {
      if (unpadded.includes(person)) return 'certain';
      return row.dateOfBirth && person.dateOfBirth ? 'likely' : 'remote';
    });
  }

  private of(row: Named): Person[] {
    const named = this.byName.get(nameKey(row)) ?? [];
    return named.length > MOST_NAMESAKES ? [] : named.filter((each) => !contradict(row.dateOfBirth, each.dateOfBirth));
  }
}
