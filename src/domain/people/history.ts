import type { CommandStore } from '../core/staged-store';
import { ownAndFollowed, recordsAboutPeople } from './about-person';
import { facilitiesOf, type PersonFields } from './person';

/**
 * Opens a person's records to every facility that they are now at, which also puts them in its change feed. With
 * `formerId`, that person's records become theirs.
 */
export async function bringHistory(person: PersonFields, store: CommandStore, formerId = person.id): Promise<void> {
  for (const type of recordsAboutPeople(store.catalogue)) {
    for (const record of await store.find(type, 'personId', formerId)) {
      const added = facilitiesOf(person).filter((id) => !ownAndFollowed(record).includes(id));
      if (added.length > 0 || formerId !== person.id)
        await store.keepUp(type, { ...record, personId: person.id, followedTo: [...record.followedTo, ...added] });
    }
  }
}
