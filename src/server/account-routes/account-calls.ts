import { randomUUID } from 'node:crypto';
import {
  createAccount,
  exportAccounts,
  listAccounts,
  listRoles,
  resetPassword,
  updateAccount,
  type AccountFilter,
  type AccountRow,
} from '../../domain/accounts/account-calls';
import { passwordRules, withPrefix } from '../../domain/accounts/credentials';
import { describeRoles, mayGrant, roleWords } from '../../domain/accounts/roles';
import { pageOf } from '../../domain/core/paging';
import { check } from '../../domain/core/problem';
import { ROLES, type User } from '../../domain/core/user';
import { readReference } from '../../domain/reference/reference';
import { reportHeading } from '../../domain/reference/report-heading';
import { containsWords } from '../../domain/text/matching';
import { commandLineUser } from '../accounts/accounts';
import {
  describeAccount,
  endSessions,
  isVisibleTo,
  manageableAccount,
  managerFor,
  writeAccount,
} from '../accounts/manage-accounts';
import { hashPassword } from '../accounts/passwords';
import { audit, auditCall } from '../database/audit';
import type { Database } from '../database/database';
import { queryContext, settingsIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall } from '../http/call-routes';
import { forgetGuesses } from '../sign-in/guesses';
import { unlinkIfByPassword } from '../single-sign-on/links';

async function findAccounts(sql: Sql, user: User, filter: AccountFilter): Promise<AccountRow[]> {
  const manager = await managerFor(sql, user);
  const rows = await sql.selectFrom('accounts').selectAll().orderBy('username').execute();
  return (await Promise.all(rows.map((row) => describeAccount(sql, row, manager)))).filter(
    (account) =>
      isVisibleTo(manager, account) &&
      account.status === (filter.status ?? account.status) &&
      containsWords(filter.username, account.username) &&
      (!filter.roles?.length || filter.roles.some((role) => account.roles.includes(role))),
  );
}

/** Hashing is slow on purpose, so it happens before the write transaction that everyone else waits for. */
async function checkedHash(database: Database, input: { password: string; confirmPassword?: string }): Promise<string> {
  check(passwordRules(input, await database.read(settingsIn)));
  return hashPassword(input.password);
}

export async function setPassword(
  sql: Sql,
  username: string,
  passwordHash: string,
  by: string,
  at: string,
): Promise<void> {
  await sql.updateTable('accounts').set({ password_hash: passwordHash }).where('username', '=', username).execute();
  await endSessions(sql, username);
  await forgetGuesses(sql, username);
  await unlinkIfByPassword(sql, username, by, at);
  await audit(sql, { username: by, action: resetPassword.name, at, detail: username });
}

const listed = (values: readonly (string | number)[]): string => JSON.stringify([...new Set(values)]);

export const accountCalls = [
  serveCall(listAccounts, async (input, { database, user, now }) => {
    const accounts = await database.read((sql) => findAccounts(sql, user, input));
    if (input.export) await database.write((sql) => auditCall(sql, { user, now }, 'report.export', 'User Accounts'));
    const paging = input.export ? { page: 1, size: Math.max(accounts.length, 1) } : input;
    return pageOf(accounts, paging, (account) => account);
  }),

  serveCall(exportAccounts, (filter, { database, user, now }) =>
    database.read(async (sql) => {
      const context = queryContext(new SqlStore(sql), user, now());
      const reference = await readReference(context.store);
      const several = <Cell>(cell: Cell): Cell[] => (reference.facilities.length > 1 ? [cell] : []);
      const rows = (await findAccounts(sql, user, filter)).map(
        ({ username, email, firstName, lastName, status, facilityIds, roles }) => [
          username,
          email,
          firstName,
          lastName,
          status ? 'Active' : 'Inactive',
          ...several(facilityIds.map((id) => reference.places.facilityName(id) || 'Another facility').join(', ')),
          describeRoles(roles),
        ],
      );
      const filters = {
        Status: filter.status === undefined ? [] : [filter.status ? 'Active' : 'Inactive'],
        Username: filter.username ? [filter.username] : [],
        Roles: filter.roles?.map((role) => roleWords[role][0]),
      };
      const heading = await reportHeading(reference, context, {}, filters);
      const columns = ['Username', 'Email', 'First Name', 'Last Name', 'Status', ...several('Facility'), 'Roles'];
      const tables = [{ title: 'Accounts', columns, rows }];
      return { title: 'User Accounts', ...heading, charts: [], tables, notes: [] };
    }),
  ),

  serveCall(listRoles, async (_, { database, user }) => {
    const manager = await database.read((sql) => managerFor(sql, user));
    return ROLES.filter((role) => mayGrant(manager, role)).map((role) => ({
      role,
      displayText: roleWords[role][0],
      description: roleWords[role][1],
    }));
  }),

  serveCall(createAccount, async (input, { database, user, now }) => {
    const passwordHash = await checkedHash(database, input);
    return database.write(async (sql) => {
      const username = withPrefix(input.username, await settingsIn(sql));
      check({ username: username === (await commandLineUser(sql)).username && 'This name is reserved' });
      const row = {
        id: randomUUID(),
        username,
        first_name: input.firstName ?? '',
        last_name: input.lastName ?? '',
        email: input.email ?? null,
        password_hash: passwordHash,
        sso_subject: null,
        roles: listed(input.roles),
        facility_ids: listed(input.facilityIds),
        active: Number(input.status ?? true),
      };
      return writeAccount(sql, await managerFor(sql, user), undefined, row, now());
    });
  }),

  serveCall(updateAccount, ({ id, firstName, lastName, email, roles, facilityIds, status }, { database, user, now }) =>
    database.write(async (sql) => {
      const manager = await managerFor(sql, user);
      const before = await manageableAccount(sql, id, manager);
      const after = {
        ...before,
        ...(firstName !== undefined && { first_name: firstName ?? '' }),
        ...(lastName !== undefined && { last_name: lastName ?? '' }),
        // Single sign-on finds its person again by the new address.
        ...(email !== undefined && email !== before.email && { email, sso_subject: null }),
        ...(roles && { roles: listed(roles) }),
        ...(facilityIds && { facility_ids: listed(facilityIds) }),
        ...(status !== undefined && { active: Number(status) }),
      };
      return writeAccount(sql, manager, before, after, now(), { choseFacilities: Boolean(facilityIds) });
    }),
  ),

  serveCall(resetPassword, async (input, { database, user, now }) => {
    const passwordHash = await checkedHash(database, input);
    return database.write(async (sql) => {
      const manager = await managerFor(sql, user);
      const row = await manageableAccount(sql, input.id, manager);
      await setPassword(sql, row.username, passwordHash, user.username, now());
      return describeAccount(sql, row, manager);
    });
  }),
];
