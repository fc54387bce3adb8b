import { caseRecord } from '../cases/case';
import { precautionRecord } from '../cases/precaution';
import type { RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { ownAndFollowed, type PersonFields } from './person';

type History = RecordType<{ id: string; personId: string; facilityId: number; followedTo: number[] }, 'personId'>;

/** Every kind of record that is about one person. */
const histories = [caseRecord, precautionRecord] as History[];

/** Opens a transferred person's records to their new facility, which also puts them in its change feed. */
export async function bringHistory({ id, facilityId }: PersonFields, store: CommandStore): Promise<void> {
  for (const type of histories) {
    for (const record of await store.find(type, 'personId', id)) {
      if (!ownAndFollowed(record).includes(facilityId))
        await store.update(type, { ...record, followedTo: [...record.followedTo, facilityId] });
    }
  }
}
