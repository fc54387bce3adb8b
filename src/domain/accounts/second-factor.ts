import { z } from 'zod';
import { defineCall } from '../core/call';
import { recordId, requiredText } from '../core/fields';
import { REQUIRED } from '../core/problem';
import { appRights } from '../core/rights';
import { accountRights } from './rights';

const path = '/api/auth/second-factor';
const password = z.string().min(1, REQUIRED).max(1000);
const code = requiredText(100);

export const getSecondFactor = defineCall({
  name: 'secondFactor.get',
  summary: 'Whether the caller has a second factor',
  right: appRights.use,
  route: { method: 'GET', path },
  input: z.object({}),
  output: z.object({ enabled: z.boolean(), recoveryCodesLeft: z.int() }),
});

export const beginSecondFactor = defineCall({
  name: 'secondFactor.begin',
  summary: 'Make a TOTP secret for the caller. It is shown this once, and counts only when it is confirmed',
  right: appRights.use,
  route: { method: 'POST', path: `${path}/begin` },
  input: z.object({ password }),
  output: z.object({ secret: z.string().describe('Base 32'), uri: z.string().describe('For a QR code') }),
});

export const confirmSecondFactor = defineCall({
  name: 'secondFactor.turnOn',
  summary: "Turn the caller's second factor on with its first code, and end their other sessions",
  right: appRights.use,
  route: { method: 'POST', path: `${path}/confirm` },
  input: z.object({ code }),
  output: z.object({ recoveryCodes: z.array(z.string()).describe('Each works once. They are not shown again') }),
});

export const turnOffSecondFactor = defineCall({
  name: 'secondFactor.turnOff',
  summary: "Turn the caller's second factor off",
  right: appRights.use,
  route: { method: 'POST', path: `${path}/turn-off` },
  input: z.object({ password, code: code.describe('From the app, or a recovery code') }),
  output: z.object({}),
});

export const resetSecondFactor = defineCall({
  name: 'secondFactor.reset',
  summary: "Remove another user's second factor, and end their sessions",
  right: accountRights.update,
  route: { method: 'DELETE', path: '/api/users/:id/second-factor' },
  input: z.object({ id: recordId }),
  output: z.object({}),
});
