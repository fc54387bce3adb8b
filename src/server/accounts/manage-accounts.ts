import type { AccountRow } from '../../domain/accounts/account-calls';
import { presets } from '../../domain/accounts/presets';
import { mayGrant, NO_LIMIT } from '../../domain/accounts/roles';
import { check, Problem } from '../../domain/core/problem';
import { can, setupRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { auditChange } from '../database/audit';
import type { Sql, Tables } from '../database/tables';
import { askForAlerts } from '../jobs/ask-for-alerts';
import { accountRow, grantedTo } from './accounts';
import { endPushWithoutSession } from './devices';

type Row = Tables['accounts'];

/** By what they were given, not by what hand-hygiene-only leaves of it. */
export async function managerFor(sql: Sql, { username }: User): Promise<User> {
  return grantedTo(sql, found(await accountRow(sql, username)));
}

export async function describeAccount(sql: Sql, row: Row, manager: User): Promise<AccountRow> {
  const { roles, facilityIds } = await grantedTo(sql, row);
  return {
    id: row.id,
    username: row.username,
    firstName: row.first_name,
    lastName: row.last_name,
    email: row.email,
    status: Boolean(row.active),
    facilityIds,
    roles,
    manageable:
      roles.every((role) => mayGrant(manager, role)) && facilityIds.every((id) => manager.facilityIds.includes(id)),
  };
}

export const isVisibleTo = (manager: User, account: AccountRow): boolean =>
  account.facilityIds.some((id) => manager.facilityIds.includes(id));

/** Changing a stronger account, even only its password, would be a way to take its rights. */
export async function manageableAccount(sql: Sql, id: string, manager: User): Promise<Row> {
  const row = found(await sql.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirst());
  const account = await describeAccount(sql, row, manager);
  if (!isVisibleTo(manager, account)) throw new Problem('not-found');
  if (!account.manageable) throw new Problem('forbidden');
  return row;
}

/** Holds every role, because a role that nobody holds could never be given again. */
async function isAdministrator(sql: Sql, row: Row): Promise<boolean> {
  const user = await grantedTo(sql, row);
  return (
    Boolean(row.active) && can(user, setupRights.manage) && presets.administrator.every((role) => mayGrant(user, role))
  );
}

async function requireAnotherAdministrator(sql: Sql, id: string): Promise<void> {
  for (const other of await sql.selectFrom('accounts').selectAll().where('id', '!=', id).execute()) {
    if (await isAdministrator(sql, other)) return;
  }
  throw new Problem('last-administrator');
}

/** Settings, lists and sign-in reach every facility, so whoever manages them cannot be limited to some. */
async function requireNoFalseLimit(
  sql: Sql,
  before: Row | undefined,
  after: Row,
  choseFacilities: boolean,
): Promise<void> {
  const [user, chosen] = [await grantedTo(sql, after), JSON.parse(after.facility_ids) as number[]];
  // Their stored list lacks the facilities that were added since, and is not checked until someone chooses again.
  const wasUnlimited = before && can(await grantedTo(sql, before), setupRights.manage);
  check({
    facilityIds: !(wasUnlimited && !choseFacilities) && user.facilityIds.some((id) => !chosen.includes(id)) && NO_LIMIT,
  });
}

/** Send tokens stay, so that unsent work still reaches the server. */
export async function endSessions(sql: Sql, username: string, exceptId?: string): Promise<void> {
  const sessions = sql.deleteFrom('tokens').where('username', '=', username).where('kind', '=', 'refresh');
  await (exceptId === undefined ? sessions : sessions.where('id', '!=', exceptId)).execute();
  await endPushWithoutSession(sql, username);
}

/** Every rule that a new or edited account must pass, and its audit entry. */
export async function writeAccount(
  sql: Sql,
  manager: User,
  before: Row | undefined,
  after: Row,
  at: string,
  { choseFacilities = false } = {},
): Promise<AccountRow> {
  const account = await describeAccount(sql, after, manager);
  if (!account.manageable) throw new Problem('forbidden');
  await requireNoFalseLimit(sql, before, after, choseFacilities);
  const clash = await sql
    .selectFrom('accounts')
    .select('username')
    .where('id', '!=', after.id)
    .where((row) => row('username', '=', after.username).or('email', '=', after.email))
    .executeTakeFirst();
  if (clash) {
    const taken = new Problem('duplicate-account').message;
    throw new Problem('duplicate-account', {
      errors: { [clash.username === after.username ? 'username' : 'email']: taken },
    });
  }
  if (before && (await isAdministrator(sql, before)) && !(await isAdministrator(sql, after)))
    await requireAnotherAdministrator(sql, after.id);

  await (
    before
      ? sql.updateTable('accounts').set(after).where('id', '=', after.id)
      : sql.insertInto('accounts').values(after)
  ).execute();
  if (!after.active) await endSessions(sql, after.username);
  await askForAlerts(sql);
  const event = {
    username: manager.username,
    action: before ? 'account.update' : 'account.create',
    at,
    detail: after.username,
  };
  const state = ({ manageable: _, ...fields }: AccountRow): object => fields;
  await auditChange(sql, event, before && state(await describeAccount(sql, before, manager)), state(account));
  return account;
}
