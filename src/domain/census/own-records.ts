import type { Identified, RecordType, Stored } from '../core/record';
import type { Reader } from '../core/store';
import type { AboutPerson, RecordAboutPerson } from '../people/about-person';
import type { Places } from '../places/places';
import type { Reference } from '../reference/reference';
import { isAmong, sharesAny } from '../text/matching';
import { dateIn } from '../time/calendar';
import type { Placed } from './dated-records';
import { Whereabouts } from './whereabouts';

/** Those named or, with none, all the user's. Their store also holds what came from others with a transfer. */
export function facilitiesAsked({ facilityIds }: { facilityIds?: number[] }, { facilities }: Reference): number[] {
  return facilities.map(({ id }) => id).filter((id) => isAmong(facilityIds, id));
}

/**
 * The store without what began at another facility after its person had left these. Their own users are not shown
 * that, so a report on them must not use it either: its numbers would depend on who asked.
 */
export function ownRecordsOf(facilityIds: readonly number[], store: Reader, places: Places): Reader {
  async function own<Fields extends Identified>(
    type: RecordType<Fields>,
    records: Stored<Fields>[],
  ): Promise<Stored<Fields>[]> {
    const { dayOf } = type as unknown as Pick<RecordAboutPerson, 'dayOf'>;
    if (!dayOf) return records;
    const all = records as (Stored<Fields> & AboutPerson)[];
    const isOurs = ({ facilityId }: AboutPerson): boolean => facilityIds.includes(facilityId);
    const shared = all.filter((record) => !isOurs(record) && sharesAny(facilityIds, record.followedTo));
    if (shared.length === 0) return all.filter(isOurs);
    const whereabouts = await Whereabouts.read(store, shared);
    const cameTo = (id: number, record: Placed): boolean =>
      whereabouts.reaches(
        record,
        dayOf(record, (instant) => dateIn(instant, places.timeZone(id))),
        [id],
      );
    const came = new Set(shared.filter((record) => facilityIds.some((id) => cameTo(id, record))));
    return all.filter((record) => isOurs(record) || came.has(record));
  }
  return {
    catalogue: store.catalogue,
    async get(type, id) {
      const record = await store.get(type, id);
      return record && (await own(type, [record]))[0];
    },
    find: async (type, index, match) => own(type, await store.find(type, index, match)),
    all: async (type) => own(type, await store.all(type)),
  };
}
