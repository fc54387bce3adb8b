import { z } from 'zod';
import { defineCall } from '../core/call';
import { calendarDate } from '../core/fields';
import { pageSchema, pagingInput } from '../core/paging';
import { reportSchema } from '../reports/define-report';
import { auditRights } from './rights';

export const auditKinds = { change: 'Changes', view: 'Record views', output: 'Exports and prints', signIn: 'Sign-ins' };

const words = z.string().trim().max(250).optional();

const filter = z.object({
  person: words.describe('Words in the name or ID of a resident or staff member'),
  username: words.describe("Part of a username, or words in a user's name: what they did, and what was done to them"),
  kind: z.enum(['change', 'view', 'output', 'signIn']).optional(),
  from: calendarDate.optional().describe("By the clock of the caller's first facility"),
  to: calendarDate.optional(),
});

export type AuditFilter = z.infer<typeof filter>;

const auditRow = z.object({
  id: z.string(),
  enteredAt: z.string().describe('When it happened'),
  at: z.string().describe('When the server heard of it'),
  username: z.string(),
  action: z.string(),
  what: z.string(),
  about: z.string().nullable().describe('The person or record, if the caller may see it'),
  changes: z.array(z.object({ field: z.string(), before: z.string(), after: z.string() })),
});

export type AuditRow = z.infer<typeof auditRow>;

export const searchAudit = defineCall({
  name: 'audit.search',
  summary: "The audit trail of the caller's facilities, newest first",
  right: auditRights.read,
  route: { method: 'POST', path: '/api/audit/search' },
  input: filter.extend(pagingInput(20)),
  output: pageSchema(auditRow),
});

export const exportAudit = defineCall({
  name: 'audit.export',
  summary: 'Every matching event, as the table that its workbook holds',
  right: auditRights.read,
  route: { method: 'POST', path: '/api/audit/export' },
  input: filter,
  output: reportSchema,
});
