import { recordTypes } from '../../domain/catalogue';
import { withoutDetails } from '../../domain/core/problem';
import { viewOf } from '../../domain/core/record';
import { hasLostAccess, type User } from '../../domain/core/user';
import { seal, unseal } from '../../domain/sync/seal';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { restoreConfirmed, writeConfirmed } from '../outbox/local-writes';
import { replayOutbox, shownIn } from '../outbox/replay';
import { DOWNLOAD, QUIET_DEVICES, UNFILED_MESSAGES, type AccountKeys, type Tables } from '../storage/account-database';
import { noteUnread } from '../storage/unread-parts';
import type { ReadPage } from './read-page';
import { requeueAfterRestore, retryResent, settleEntries } from './settle-entries';

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** The outbox stays, but not its copies of records that the user may no longer see. */
async function forgetRecords(tables: Tables, keys: AccountKeys, user: User): Promise<string[]> {
  await tables.clearRecords();
  await tables.outbox.toCollection().modify((entry) => {
    const visible = shownIn(keys, entry).filter(({ kind, record }) => {
      const type = recordTypes.get(kind);
      return type && viewOf(type, record, user);
    });
    entry.shown = seal(keys.dataKey, visible);
  });
  return [...recordTypes.keys(), DOWNLOAD];
}

/** A refusal may quote a record. */
async function forgetReasons(tables: Tables, { dataKey }: AccountKeys): Promise<void> {
  await tables.outbox
    .where('state')
    .equals('refused')
    .modify((entry) => {
      entry.problem &&= seal(dataKey, withoutDetails(unseal(dataKey, entry.problem)));
    });
}

async function notePosition(tables: Tables, page: PullPage, deviceTime: number): Promise<void> {
  const { cursor, headPosition, keptFacilityIds, serverTime: lastContact, atHead, user, quietDevices } = page;
  const wasComplete = !page.restart && Boolean((await tables.get('feed'))?.complete);
  const kinds = [...recordTypes.keys()];
  await tables.set('feed', {
    cursor,
    headPosition,
    keptFacilityIds,
    kinds,
    complete: wasComplete || atHead,
    lastContact,
    deviceTime,
  });
  if (atHead && !wasComplete) await tables.bump([DOWNLOAD]);
  if (differs(user, await tables.get('user'))) await tables.set('user', user);
  if (atHead && differs(quietDevices, await tables.get('quietDevices'))) {
    await tables.set('quietDevices', quietDevices);
    await tables.bump([QUIET_DEVICES]);
  }
  if (atHead && differs(page.unfiledMessages, (await tables.get('unfiledMessages')) ?? [])) {
    await tables.set('unfiledMessages', page.unfiledMessages);
    await tables.bump([UNFILED_MESSAGES]);
  }
}

/** Back to the confirmed copies, on with the changes, then the outbox again on top. Call it in one transaction. */
export async function applyPage(
  tables: Tables,
  keys: AccountKeys,
  page: ReadPage,
  { answered, deviceTime }: { answered: ReadonlyMap<string, number>; deviceTime: number },
): Promise<void> {
  if (page.restart && hasLostAccess(await tables.user(), page.user)) await forgetReasons(tables, keys);
  await notePosition(tables, page, deviceTime);
  await noteUnread(tables, page);
  if (page.restart === 'restored') await requeueAfterRestore(tables, keys);
  // An answer that could not be read is not one that the server has forgotten.
  const remembered = page.unread.some(({ part }) => part === 'receipt') ? new Map<string, number>() : answered;
  const outboxChanged = page.atHead && (await settleEntries(tables, keys, page, remembered));
  if (!page.restart && !outboxChanged && page.changes.length === 0) return;

  const undone = page.restart
    ? await forgetRecords(tables, keys, page.user)
    : await restoreConfirmed(tables, keys.dataKey);
  await writeConfirmed(tables, keys.dataKey, page.changes);
  await retryResent(tables, page);
  const replayed = await replayOutbox(tables, keys);
  await tables.bump([...undone, ...page.changes.map((change) => change.kind), ...replayed]);
}
