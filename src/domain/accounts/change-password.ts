import { z } from 'zod';
import { defineCall } from '../core/call';
import { REQUIRED } from '../core/problem';
import { appRights } from '../core/rights';

export const changePassword = defineCall({
  name: 'account.changePassword',
  summary: "Change the caller's own password, and end their other sessions",
  right: appRights.use,
  route: { method: 'POST', path: '/api/auth/password' },
  input: z.object({
    currentPassword: z.string().min(1, REQUIRED).max(1000),
    password: z.string().max(1000),
    confirmPassword: z.string().max(1000).optional(),
  }),
  output: z.object({}),
});
