import { z } from 'zod';
import { defineCall } from '../core/call';
import { requiredText } from '../core/fields';
import { REQUIRED } from '../core/problem';
import { setupRights } from '../core/rights';
import { safeAddress } from '../core/safe-address';

const path = '/api/organization/alerts';
const right = setupRights.manage;

const mailbox = requiredText(250).pipe(z.email('Use one address, such as name@example.org'));
const isHost = (text: string): boolean => /^[a-z\d_]([\w.-]*[a-z\d])?$/.test(text) || z.ipv6().safeParse(text).success;

export const mailServerFields = z.object({
  host: z
    .string()
    .trim()
    .toLowerCase()
    .min(1, { error: REQUIRED, abort: true })
    .max(250)
    .refine(isHost, 'Use a name such as smtp.example.org, with no port'),
  port: z.int().min(1).max(65_535).default(587),
  security: z.enum(['starttls', 'tls', 'none']).default('starttls'),
  username: z.string().trim().max(250).default('').describe('Blank for a server that asks for none'),
  sender: mailbox,
  appAddress: safeAddress.describe('Where people open Wardlight. Links lead there'),
});

export type MailServerFields = z.infer<typeof mailServerFields>;

const failureSchema = z.object({
  id: z.string(),
  name: z.string(),
  destination: z.string().describe('"Email", or the kind of device'),
  failed: z.string(),
  reason: z.string(),
  nextTry: z.string().nullable(),
});

export type AlertFailure = z.infer<typeof failureSchema>;

export const getAlertSetup = defineCall({
  name: 'alerts.setup',
  summary: 'The mail server without its password, who can be reached, and the alerts that failed',
  right,
  route: { method: 'GET', path },
  input: z.object({}),
  output: z.object({
    mailServer: mailServerFields.nullable(),
    reached: z.object({ byPush: z.int(), byEmail: z.int() }).describe('How many people'),
    withoutLead: z.array(z.string()).describe('Facilities where an unread urgent item would reach no lead'),
    failures: z.array(failureSchema).describe('Of the last week, unless a later alert got through'),
  }),
});

export const saveMailServer = defineCall({
  name: 'mailServer.save',
  summary: 'Turn email on, or change its server',
  right,
  route: { method: 'PUT', path: `${path}/mail-server` },
  input: mailServerFields.extend({
    password: z
      .string()
      .max(1000)
      .default('')
      .describe('Blank keeps the stored one, if the host, port, security and username stay the same'),
  }),
  output: mailServerFields,
});

export const removeMailServer = defineCall({
  name: 'mailServer.remove',
  summary: 'Turn email off, and forget its password',
  right,
  route: { method: 'DELETE', path: `${path}/mail-server` },
  input: z.object({}),
  output: z.object({}),
});

export const testMailServer = defineCall({
  name: 'mailServer.test',
  summary: 'Send a test email',
  right,
  route: { method: 'POST', path: `${path}/mail-server/test` },
  input: z.object({ recipient: mailbox }),
  output: z.object({}),
});
