import { addMs, HOUR_MS } from '../../domain/time/instants';
import { headCommit } from '../commits/feed';
import { readJsonMeta, readMeta, replaceJsonMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** Where the data stood. */
export interface Standing {
  position: number;
  messages: string;
  asked: string | undefined;
}

/** What the last pass over the inboxes saw, which tells whether another is needed. */
export interface LastPass extends Standing {
  at: string;
  /** Of the records that it read. */
  kinds: string[];
  /** Who was listening. */
  usernames: string[];
  /** When time alone calls for the next. */
  due: string;
}

export const readLastPass = (sql: Sql): Promise<LastPass | undefined> => readJsonMeta(sql, 'alert-pass');

/** Messages that wait for a person are in the inbox, but not in the feed. */
async function waitingMessages(sql: Sql): Promise<string> {
  const { count, last } = await sql
    .selectFrom('hl7_messages')
    .select(({ fn }) => [fn.countAll().as('count'), fn.max('number').as('last')])
    .where('state', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return `${count} ${last}`;
}

export async function readStanding(sql: Sql): Promise<Standing> {
  const { lastPosition: position } = await headCommit(sql);
  return { position, messages: await waitingMessages(sql), asked: await readMeta(sql, 'alert-pass-asked') };
}

async function hasChanged(sql: Sql, { position, kinds, messages }: LastPass): Promise<boolean> {
  if (kinds.length === 0) return false;
  const change = await sql
    .selectFrom('feed')
    .select('position')
    .where('position', '>', position)
    // As an expression, so that the planner walks the positions and not the index on kinds.
    .where((row) => row(row.cast('kind', 'text'), 'in', kinds))
    .limit(1)
    .executeTakeFirst();
  return Boolean(change) || messages !== (await waitingMessages(sql));
}

async function mayAnyoneListen(sql: Sql): Promise<boolean> {
  const device = await sql.selectFrom('push_subscriptions').select('username').limit(1).executeTakeFirst();
  return Boolean(device ?? (await readMeta(sql, 'mail-server')));
}

/** It runs every few seconds on the server's own thread, so it reads only a few rows. */
export async function isPassDue(sql: Sql, now: string): Promise<boolean> {
  const last = await readLastPass(sql);
  if (!last) return mayAnyoneListen(sql);
  if (last.due <= now || last.asked !== (await readMeta(sql, 'alert-pass-asked'))) return true;
  const retry = sql.selectFrom('alert_deliveries').select('username').where('next_try', '<=', now).limit(1);
  return Boolean(await retry.executeTakeFirst()) || hasChanged(sql, last);
}

/** With nobody to listen it keeps none, so that time calls for no further pass. */
export async function keepLastPass(sql: Sql, pass: LastPass): Promise<void> {
  // A server whose clock is a little behind another's must not bring the hour of a digest round again.
  const before = (await readLastPass(sql))?.at ?? '';
  const at = before > pass.at && before < addMs(pass.at, HOUR_MS) ? before : pass.at;
  await replaceJsonMeta(sql, 'alert-pass', (await mayAnyoneListen(sql)) ? { ...pass, at } : undefined);
}
