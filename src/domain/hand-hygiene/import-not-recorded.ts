import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { holderOf } from '../core/labels';
import type { Reader } from '../core/store';
import type { Ledger } from '../imports/corrections/ledger';
import { idsAfter } from '../lists/naming';
import { momentRecord, workerTypeRecord } from '../lists/pick-lists';
import { unitRecord } from '../places/places';
import { observationRights } from './rights';

/** Stands for what a file does not say, so that no real unit, worker or moment is given observations that were not its own. */
export const NOT_RECORDED = 'Not recorded';

const isIt = ({ displayText }: { displayText: string }): boolean => displayText === NOT_RECORDED;

const lists = { workerType: workerTypeRecord, moment: momentRecord };
const input = z.object({ of: z.enum(['unit', 'workerType', 'moment']), facilityId: listId });

async function idOf({ of, facilityId }: z.infer<typeof input>, store: Reader): Promise<number | undefined> {
  if (of !== 'unit') return holderOf(await store.all(lists[of]), NOT_RECORDED)?.id;
  return (await store.all(unitRecord)).find((unit) => isIt(unit) && unit.facilityId === facilityId)?.id;
}

/** Only an import runs it, so it has no route of its own. The entry is archived, and so is offered in no form. */
const addNotRecorded = defineCommand({
  name: 'list.addEntry',
  summary: 'Add the entry for what a file does not say',
  right: observationRights.record,
  route: { method: 'POST', path: '' },
  input,
  output: z.null(),
  async run({ of, facilityId }, { store }) {
    const entry = { displayText: NOT_RECORDED, archived: true };
    if (of !== 'unit') return store.keepUp(lists[of], { ...entry, id: idsAfter(await store.all(lists[of]))() });
    const id = idsAfter(await store.all(unitRecord))();
    return store.keepUp(unitRecord, { ...entry, id, facilityId, code: 'NOT_RECORDED', rooms: [] });
  },
  reply: () => Promise.resolve(null),
});

export async function notRecorded(asked: z.infer<typeof input>, ledger: Ledger): Promise<number> {
  const id = await idOf(asked, ledger.store);
  if (id) return id;
  await ledger.perform(addNotRecorded, asked);
  return notRecorded(asked, ledger);
}
