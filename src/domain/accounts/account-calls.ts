import { z } from 'zod';
import { defineCall } from '../core/call';
import { listId, optionalText, recordId } from '../core/fields';
import { anyOf } from '../core/limits';
import { pageSchema, pagingInput } from '../core/paging';
import { REQUIRED } from '../core/problem';
import { ROLES } from '../core/user';
import { reportSchema } from '../reports/define-report';
import { newUsername } from './credentials';
import { accountRights } from './rights';

const role = z.enum(ROLES);
const password = z.string().max(1000);

const accountFields = z.object({
  firstName: optionalText(250),
  lastName: optionalText(250),
  email: z
    .union([optionalText(250), z.object({ email: optionalText(250) }).transform(({ email }) => email)])
    .transform((text) => text?.toLowerCase() ?? null)
    .refine(
      (text) => text === null || /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text),
      'Use an address such as name@example.org',
    ),
  status: z.boolean().describe('True is active'),
  facilityIds: z.array(listId).min(1, REQUIRED).max(1000),
  roles: z.array(role).min(1, REQUIRED).max(100),
});

const accountRow = z.object({
  id: z.string(),
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string().nullable(),
  status: z.boolean(),
  facilityIds: z.array(z.int()),
  roles: z.array(role),
  manageable: z.boolean().describe('False when it has a role or facility that the caller lacks'),
});

export type AccountRow = z.infer<typeof accountRow>;

const filter = z.object({
  status: z.boolean().optional(),
  username: z.string().trim().max(250).optional().describe('Part of a username'),
  roles: anyOf(role).optional().describe('Any of these'),
});

export type AccountFilter = z.infer<typeof filter>;

export const listAccounts = defineCall({
  name: 'accounts.list',
  summary: 'The accounts that share a facility with the caller, by username',
  right: accountRights.read,
  route: { method: 'GET', path: '/api/users' },
  input: filter.extend({ ...pagingInput(10), export: z.boolean().default(false).describe('Gives every page at once') }),
  output: pageSchema(accountRow),
});

export const exportAccounts = defineCall({
  name: 'accounts.export',
  summary: 'The same accounts, as the table that their workbook holds',
  right: accountRights.read,
  route: { method: 'GET', path: '/api/users/export' },
  input: filter,
  output: reportSchema,
});

export const listRoles = defineCall({
  name: 'accounts.roles',
  summary: 'The roles that the caller may give',
  right: accountRights.read,
  route: { method: 'GET', path: '/api/users/roles' },
  input: z.object({}),
  output: z.array(z.object({ role, displayText: z.string(), description: z.string() })),
});

export const createAccount = defineCall({
  name: 'account.create',
  summary: 'Add a user account',
  right: accountRights.create,
  route: { method: 'POST', path: '/api/users' },
  input: accountFields.partial({ firstName: true, lastName: true, email: true, status: true }).extend({
    username: newUsername.describe("The organisation's prefix and a dot go before it, unless it has them"),
    password,
    confirmPassword: password.optional(),
  }),
  output: accountRow,
});

export const updateAccount = defineCall({
  name: 'account.update',
  summary: 'Edit, activate or deactivate a user account',
  right: accountRights.update,
  route: { method: 'PUT', path: '/api/users/:id' },
  input: accountFields.partial().extend({ id: recordId }),
  output: accountRow,
});

export const resetPassword = defineCall({
  name: 'account.resetPassword',
  summary: "Reset a user's password",
  right: accountRights.update,
  route: { method: 'PUT', path: '/api/users/:id/password' },
  input: z.object({ id: recordId, password, confirmPassword: password.optional() }),
  output: accountRow,
});
