import { presets, type Role, type User } from '../../domain/core/permissions';
import { facilityRecord } from '../../domain/organization/places';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

export interface Account {
  user: User;
  passwordHash: string;
}

export async function saveAccount(sql: Sql, { user, passwordHash }: Account): Promise<void> {
  const fields = {
    name: user.name,
    password_hash: passwordHash,
    roles: JSON.stringify(user.roles),
    facility_ids: JSON.stringify(user.facilityIds),
  };
  await sql
    .insertInto('accounts')
    .values({ username: user.username, active: 1, ...fields })
    .onConflict((conflict) => conflict.column('username').doUpdateSet(fields))
    .execute();
}

export async function activeAccount(sql: Sql, username: string): Promise<Account | undefined> {
  const row = await sql
    .selectFrom('accounts')
    .selectAll()
    .where('username', '=', username)
    .where('active', '=', 1)
    .executeTakeFirst();
  if (!row) return undefined;
  const [roles, facilityIds] = [JSON.parse(row.roles) as Role[], JSON.parse(row.facility_ids) as number[]];
  return { user: { username, name: row.name, roles, facilityIds }, passwordHash: row.password_hash };
}

/** Whoever can run the command line can read the database file, so it acts with every right. */
export async function commandLineUser(sql: Sql): Promise<User> {
  const facilityIds = (await new SqlStore(sql).all(facilityRecord)).map((facility) => facility.id);
  return { username: 'command-line', name: 'Command line', roles: presets.administrator, facilityIds };
}
