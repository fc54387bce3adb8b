import type { Selectable } from 'kysely';
import type { z } from 'zod';
import { commands } from '../../domain/all-handlers';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { describeEntry } from '../../domain/describe-entry';
import { decideHeldEntry, listHeldEntries, type HeldEntry } from '../../domain/devices/device-calls';
import { keepingMine, keepingTheirs } from '../../domain/edits/choose-side';
import { staffRights } from '../../domain/people/rights';
import { wordsContext } from '../../domain/reference/words-context';
import { accountRow, grantedTo } from '../accounts/accounts';
import { hasHadRight } from '../accounts/earlier-rights';
import { perform, type ServerOccasion } from '../commits/executor';
import { findReceipt, saveReceipt, saveRefusal, type Entry } from '../commits/receipts';
import type { TakenIn } from '../commits/take-in';
import { auditCall } from '../database/audit';
import { seenIn } from '../database/query-context';
import type { Sql, Tables } from '../database/tables';
import { serveCall } from '../http/call-routes';
import { beginRehearsal, markOf, type HeldContent, type Rehearsal } from './describe-held';

const MOST_LISTED = 100;

type Row = Selectable<Tables['held_entries']>;
type Author = User & { sawStaff: boolean };
/** Nothing is left to send once all of it has given way. */
type Work = { sent: TakenIn['sent'] | undefined; occasion: ServerOccasion };

async function authorOf(sql: Sql, row: Row): Promise<Author> {
  const author = await grantedTo(sql, found(await accountRow(sql, row.username)));
  return { ...author, sawStaff: await hasHadRight(sql, author, staffRights.read) };
}

/** The entry may hold anything that its author could enter, so its reviewer must be able to see as much. */
function mayReview(reviewer: User, author: Author, row: Row): boolean {
  const command = commands.get(row.command);
  const seesAsMuch =
    author.facilityIds.every((id) => reviewer.facilityIds.includes(id)) &&
    (can(reviewer, staffRights.read) || !author.sawStaff);
  return command !== undefined && can(reviewer, command.right) && seesAsMuch;
}

/** It runs in its author's name and at their time of entry, but on the reviewer's rights: a leaver's are often gone. */
function workOf(row: Row, author: User, reviewer: User): { sent: TakenIn['sent']; occasion: ServerOccasion } {
  const { sent, ...noted } = JSON.parse(row.input) as TakenIn;
  const user = { ...reviewer, username: author.username, name: author.name };
  return { sent, occasion: { ...noted, user, queued: true, enteredAt: row.entered_at, receivedAt: row.received_at } };
}

async function describe(row: Row, author: Author, reviewer: User, rehearsal: Rehearsal): Promise<HeldEntry> {
  const reviewable = mayReview(reviewer, author, row);
  const command = commands.get(row.command);
  const title = command?.summary ?? row.command;
  const { sent, occasion } = workOf(row, author, reviewer);
  const unshown = (): HeldContent => ({ title: `${title} (its details could not be shown)`, typed: [] });
  const content =
    command && reviewable ? await rehearsal(command, sent, occasion).catch(unshown) : { title, typed: [] };
  const { number: id, device_id: deviceId, entered_at: enteredAt } = row;
  return { id, author: author.name, deviceId, enteredAt, ...content, reviewable };
}

const entryOf = (row: Row, attempt = 1): Entry => ({
  username: row.username,
  id: row.entry_id,
  attempt,
  deviceId: row.device_id,
  fingerprint: row.fingerprint,
});

const REJECTED = new Problem('forbidden', { detail: 'An administrator rejected this entry.' });

/** A time-out can clash over its decision, and then over the course that it begins. */
const MOST_ROUNDS = 3;

type Side = Pick<z.output<typeof decideHeldEntry.input>, 'overwrite' | 'keepTheirs' | 'mark'>;

/** It gets the receipt that the device's own send would have. Resolves to false if giving way left nothing to do. */
async function accept(sql: Sql, row: Row, author: User, reviewer: User, side: Side): Promise<boolean> {
  if (await findReceipt(sql, entryOf(row))) return true;
  const command = found(commands.get(row.command));
  let { sent, occasion }: Work = workOf(row, author, reviewer);
  for (let round = 1; sent; round++) {
    try {
      await saveReceipt(sql, entryOf(row), (await perform(sql, command, sent, occasion)).commitNumber, undefined);
      return true;
    } catch (error) {
      if (!(error instanceof Problem) || !error.details.conflicts) throw error;
      const { conflicts } = error.details;
      const wasShown = side.mark === undefined || side.mark === markOf(conflicts);
      if (!(side.overwrite || side.keepTheirs) || !wasShown || round > MOST_ROUNDS)
        throw await explained(error, sql, row, sent, reviewer);
      sent = side.overwrite ? keepingMine(sent, conflicts) : keepingTheirs(command, sent, conflicts);
      occasion = { ...occasion, seenLineage: undefined };
    }
  }
  return false;
}

/** Gives the other person's values in words. As they are stored, they may hold what the reviewer may not read. */
async function explained(problem: Problem, sql: Sql, row: Row, sent: object, reviewer: User): Promise<Problem> {
  const input = parseInput(found(commands.get(row.command)).input, sent);
  const context = await wordsContext(seenIn(sql, reviewer));
  const { both = [], fields = [] } =
    (await describeEntry(row.command, input, problem.details, context, reviewer)) ?? {};
  const hidden = fields.flatMap(({ path, right }) => (right && !can(reviewer, right) ? path : []));
  return new Problem('conflict', {
    ...problem.details,
    detail: [problem.message, ...both.map(({ label, theirs }) => `${label} is now ${theirs}.`)].join(' '),
    conflicts: problem.details.conflicts?.filter(({ field }) => !hidden.includes(field)),
  });
}

/** Higher than any attempt that a device will make, so that sending it again cannot undo the rejection. */
const EVERY_ATTEMPT = 1e9;

export const heldEntryCalls = [
  serveCall(listHeldEntries, (_, { database, user }) =>
    database.read(async (sql) => {
      const rehearsal = await beginRehearsal(sql, user);
      const authors = new Map<string, Author>();
      const content: HeldEntry[] = [];
      let totalElements = 0;
      const waiting = sql.selectFrom('held_entries').selectAll().where('decision', 'is', null).orderBy('number');
      for (const row of await waiting.execute()) {
        const author = authors.get(row.username) ?? (await authorOf(sql, row));
        authors.set(row.username, author);
        if (!author.facilityIds.some((id) => user.facilityIds.includes(id))) continue;
        if (++totalElements <= MOST_LISTED) content.push(await describe(row, author, user, rehearsal));
      }
      return { content, totalElements };
    }),
  ),

  serveCall(decideHeldEntry, ({ id, decision: wanted, ...side }, { database, user, now }) =>
    database.write(async (sql) => {
      const row = found(await sql.selectFrom('held_entries').selectAll().where('number', '=', id).executeTakeFirst());
      const author = await authorOf(sql, row);
      if (!mayReview(user, author, row)) throw new Problem('forbidden');
      if (row.decision !== null)
        throw new Problem('conflict', { detail: `This entry has already been ${row.decision}.` });
      const decision = wanted === 'accepted' && (await accept(sql, row, author, user, side)) ? 'accepted' : 'rejected';
      if (decision === 'rejected') await saveRefusal(sql, entryOf(row, EVERY_ATTEMPT), REJECTED.toJSON());
      await sql.updateTable('held_entries').set({ decision }).where('number', '=', id).execute();
      const detail = `${commands.get(row.command)?.summary}, by ${row.username}`;
      await auditCall(sql, { user, now }, `heldEntry.${decision}`, detail);
      return {};
    }),
  ),
];
