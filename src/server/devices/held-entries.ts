import type { Selectable } from 'kysely';
import { valueAt, type EntryWords } from '../../domain/core/entry-words';
import { can, type User } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import { showValue } from '../../domain/core/show-value';
import { found } from '../../domain/core/store';
import { decideHeldEntry, listHeldEntries, type HeldEntry } from '../../domain/devices/device-calls';
import { entryWords } from '../../domain/entry-words';
import { Places } from '../../domain/organization/places';
import { readReference } from '../../domain/organization/reference';
import type { WordsContext } from '../../domain/organization/words-context';
import { commands } from '../../domain/registry';
import { accountRow, grantedTo } from '../accounts/accounts';
import { audit } from '../audit';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { serveCall } from '../http/call-routes';
import { perform, type ServerOccasion } from '../sync/executor';
import { findReceipt, saveReceipt, saveRefusal, type Entry } from '../sync/receipts';

const MOST_LISTED = 100;

type Row = Selectable<Tables['held_entries']>;
type Content = { sent: Record<string, unknown> } & Pick<ServerOccasion, 'clockSuspect' | 'seenLineage' | 'namesAsOf'>;

/** Keeps an entry from a device or account that has been cut off, unless the server applied it before that. */
export async function takeInForReview(
  sql: Sql,
  entry: Entry,
  command: string,
  sent: Content['sent'],
  occasion: ServerOccasion,
): Promise<void> {
  if (await findReceipt(sql, entry)) return;
  const { clockSuspect, seenLineage, namesAsOf, enteredAt, receivedAt } = occasion;
  await sql
    .insertInto('held_entries')
    .values({
      username: entry.username,
      entry_id: entry.id,
      device_id: entry.deviceId ?? '',
      fingerprint: entry.fingerprint,
      command,
      input: JSON.stringify({ sent, clockSuspect, seenLineage, namesAsOf } satisfies Content),
      entered_at: enteredAt,
      received_at: receivedAt,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function authorOf(sql: Sql, row: Row): Promise<User> {
  return grantedTo(sql, found(await accountRow(sql, row.username)));
}

/** The entry may hold anything that its author could enter, so its reviewer must be able to see as much. */
function mayReview(reviewer: User, author: User, row: Row): boolean {
  const command = commands.get(row.command);
  const seesAsMuch =
    author.facilityIds.every((id) => reviewer.facilityIds.includes(id)) &&
    (can(reviewer, 'staff.read') || !can(author, 'staff.read'));
  return command !== undefined && can(reviewer, command.right) && seesAsMuch;
}

async function wordsContext(sql: Sql, user: User): Promise<WordsContext> {
  const store = seenBy(user, new SqlStore(sql));
  const reference = await readReference(store);
  return { ...reference, places: new Places(reference), store };
}

async function wordsOf(
  row: Row,
  context: WordsContext,
): Promise<{ input: unknown; words: EntryWords | undefined } | undefined> {
  const input = commands.get(row.command)?.input.safeParse((JSON.parse(row.input) as Content).sent).data;
  return input && { input, words: await entryWords.get(row.command)?.(input, context) };
}

async function describe(row: Row, author: User, reviewer: User, context: WordsContext): Promise<HeldEntry> {
  const reviewable = mayReview(reviewer, author, row);
  const command = commands.get(row.command);
  const { input, words } = (reviewable && (await wordsOf(row, context))) || {};
  return {
    id: row.number,
    author: author.name,
    deviceId: row.device_id,
    enteredAt: row.entered_at,
    title: words?.title ?? command?.summary ?? row.command,
    typed: (words?.fields ?? []).map((field) => [
      field.label,
      showValue(field, valueAt(input, field.path), context.settings.dateFormat),
    ]),
    reviewable,
  };
}

const entryOf = (row: Row, attempt = 1): Entry => ({
  username: row.username,
  id: row.entry_id,
  attempt,
  deviceId: row.device_id,
  fingerprint: row.fingerprint,
});

/**
 * It runs in its author's name and at their time of entry, but on the reviewer's rights: a leaver's are often gone.
 * It gets the receipt that the device's own send would have.
 */
async function accept(sql: Sql, row: Row, user: User, overwrite: boolean): Promise<void> {
  if (await findReceipt(sql, entryOf(row))) return;
  const { sent, seenLineage, clockSuspect, namesAsOf } = JSON.parse(row.input) as Content;
  const { from: _from, seenRevision: _seen, ...unconditional } = sent;
  const occasion = {
    user,
    clockSuspect,
    namesAsOf,
    seenLineage: overwrite ? undefined : seenLineage,
    queued: true,
    enteredAt: row.entered_at,
    receivedAt: row.received_at,
  };
  const { commitNumber } = await perform(
    sql,
    found(commands.get(row.command)),
    overwrite ? unconditional : sent,
    occasion,
  );
  await saveReceipt(sql, entryOf(row), commitNumber, undefined);
}

/** Adds the other person's values, in the words of the entry's own fields. */
async function explained(error: unknown, sql: Sql, row: Row, reviewer: User): Promise<unknown> {
  if (!(error instanceof Problem) || !error.details.conflicts) return error;
  const context = await wordsContext(sql, reviewer);
  const { fields = [] } = (await wordsOf(row, context))?.words ?? {};
  const values = error.details.conflicts.flatMap(({ field: path, theirs }) => {
    const field = fields.find((each) => each.path === path);
    return field ? `${field.label} is now ${showValue(field, theirs, context.settings.dateFormat) || 'blank'}.` : [];
  });
  return new Problem('conflict', { ...error.details, detail: [error.message, ...values].join(' ') });
}

/** Higher than any attempt that a device will make, so that sending it again cannot undo the rejection. */
const EVERY_ATTEMPT = 1e9;

export const heldEntryCalls = [
  serveCall(listHeldEntries, (_, { database, user }) =>
    database.read(async (sql) => {
      const context = await wordsContext(sql, user);
      const authors = new Map<string, User>();
      const content: HeldEntry[] = [];
      let totalElements = 0;
      for (const row of await sql
        .selectFrom('held_entries')
        .selectAll()
        .where('decision', 'is', null)
        .orderBy('number')
        .execute()) {
        const author = authors.get(row.username) ?? (await authorOf(sql, row));
        authors.set(row.username, author);
        if (!author.facilityIds.some((id) => user.facilityIds.includes(id))) continue;
        if (++totalElements <= MOST_LISTED) content.push(await describe(row, author, user, context));
      }
      return { content, totalElements };
    }),
  ),

  serveCall(decideHeldEntry, ({ id, decision, overwrite }, { database, user, now }) =>
    database.write(async (sql) => {
      const row = found(await sql.selectFrom('held_entries').selectAll().where('number', '=', id).executeTakeFirst());
      const author = await authorOf(sql, row);
      if (!mayReview(user, author, row)) throw new Problem('forbidden');
      if (row.decision !== null)
        throw new Problem('conflict', { detail: `This entry has already been ${row.decision}.` });
      if (decision === 'rejected') {
        await saveRefusal(
          sql,
          entryOf(row, EVERY_ATTEMPT),
          new Problem('forbidden', { detail: 'An administrator rejected this entry.' }).toJSON(),
        );
      } else {
        await accept(sql, row, { ...user, username: author.username, name: author.name }, overwrite).catch(
          async (error: unknown) => {
            throw await explained(error, sql, row, user);
          },
        );
      }
      await sql.updateTable('held_entries').set({ decision }).where('number', '=', id).execute();
      await audit(sql, {
        username: user.username,
        action: `heldEntry.${decision}`,
        at: now(),
        detail: `${commands.get(row.command)?.summary}, by ${row.username}`,
      });
      return {};
    }),
  ),
];
