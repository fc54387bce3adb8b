import { accountRights } from '../../domain/accounts/rights';
import { can, setupRights } from '../../domain/core/rights';
import type { Role } from '../../domain/core/user';
import { readTables } from '../database/engine';
import type { Sql, Tables } from '../database/tables';
import type { Event } from './later-events';

/**
 * Access that was taken away after a backup must not come back with it. Only what the later events name is carried,
 * because the replaced data can also be the older of the two, as on a standby.
 */

type Account = Tables['accounts'];

/** The accounts and devices that were changed after the backup. */
export class Changed {
  readonly usernames = new Set<string>();
  readonly deviceIds = new Set<string>();

  note({ action, username, detail }: Event): void {
    if (/^(account\.changePassword|secondFactor\.(turnOn|turnOff|recoveryCodeUsed))$/.test(action))
      this.usernames.add(username);
    if (/^(account\.(update|resetPassword)|secondFactor\.reset|singleSignOn\.unlink)$/.test(action))
      this.usernames.add(detail ?? '');
    if (action === 'device.revoke') this.deviceIds.add(detail?.split(' ').at(-1) ?? '');
  }
}

const RESTRICTING: unknown[] = ['ROLE_READ_ONLY_USER', 'ROLE_APP_ONLY'] satisfies Role[];

/** What both lists grant, and what either forbids. */
function lesserOf(earlier: string, later: string): string {
  const [first, second] = [JSON.parse(earlier) as unknown[], JSON.parse(later) as unknown[]];
  const stands = (item: unknown): boolean =>
    RESTRICTING.includes(item) || (first.includes(item) && second.includes(item));
  return JSON.stringify([...new Set([...first, ...second])].filter(stands));
}

function managesAccounts({ username, roles, active }: Account): boolean {
  const user = { username, name: '', roles: JSON.parse(roles) as Role[], facilityIds: [] };
  return Boolean(active) && can(user, setupRights.manage) && can(user, accountRights.update);
}

/** The replaced data may be from before there was such a table. */
async function carrySignInRows(replaced: Sql, restored: Sql, usernames: string[]): Promise<void> {
  const tables = await readTables(replaced);
  for (const table of (['second_factors', 'sign_on_links'] as const).filter((name) => tables.has(name)))
    for (const username of usernames) {
      const rows = await replaced.selectFrom(table).selectAll().where('username', '=', username).execute();
      await restored.deleteFrom(table).where('username', '=', username).execute();
      for (const row of rows) await restored.insertInto(table).values(row).execute();
    }
}

/** Resolves to the administrators who keep their access, because there would otherwise be none. */
export async function carryAccounts(replaced: Sql, restored: Sql, { usernames }: Changed): Promise<string[]> {
  const latest = new Map((await replaced.selectFrom('accounts').selectAll().execute()).map((row) => [row.id, row]));
  const pairs = (await restored.selectFrom('accounts').selectAll().execute()).map((was) => {
    const later = usernames.has(was.username) ? latest.get(was.id) : undefined;
    if (!later) return { was, now: was };
    // An address or a link that was given up may since have passed to someone else.
    const isSame = later.email === was.email && later.sso_subject === was.sso_subject;
    const now = {
      ...was,
      ...(!isSame && { sso_subject: null, email: later.email === was.email ? was.email : null }),
      password_hash: later.password_hash,
      // A reactivation counts too, or the account's tablets would erase the work that they have to resend.
      active: later.active,
      roles: lesserOf(was.roles, later.roles),
      facility_ids: lesserOf(was.facility_ids, later.facility_ids),
    };
    return { was, now };
  });
  const changed = pairs.filter(({ was, now }) => was !== now);
  const spared = pairs.some(({ now }) => managesAccounts(now)) ? [] : changed.filter(({ was }) => managesAccounts(was));
  for (const { was, now } of spared)
    Object.assign(now, { active: was.active, roles: was.roles, facility_ids: was.facility_ids });
  for (const { now } of changed) await restored.updateTable('accounts').set(now).where('id', '=', now.id).execute();
  const changedNames = changed.map(({ was }) => was.username);
  await carrySignInRows(replaced, restored, changedNames);
  return spared.map(({ was }) => was.username);
}

/** A device that signed in later keeps its key too, and one that is cut off can still hand in its work and be erased. */
export async function carryDevices(replaced: Sql, restored: Sql, { deviceIds }: Changed): Promise<void> {
  const accounts = await restored.selectFrom('accounts').select(['username', 'active']).execute();
  const isActive = new Map(accounts.map(({ username, active }) => [username, Boolean(active)]));
  for (const device of await replaced.selectFrom('devices').selectAll().execute()) {
    const { username, device_id: id, revoked, wiped } = device;
    if (!isActive.has(username)) continue;
    await restored
      .insertInto('devices')
      .values(device)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const isRevoked = revoked !== null && deviceIds.has(id);
    if (isRevoked)
      await restored
        .updateTable('devices')
        .set({ revoked, wiped })
        .where('username', '=', username)
        .where('device_id', '=', id)
        .execute();
    if (!isRevoked && isActive.get(username)) continue;
    const tokens = replaced.selectFrom('tokens').selectAll().where('kind', '=', 'send');
    for (const token of await tokens.where('username', '=', username).where('device_id', '=', id).execute())
      await restored.insertInto('tokens').values(token).execute();
  }
}
