import { z } from 'zod';
import { defineCall } from '../core/call';
import { recordId } from '../core/fields';
import { accountRights } from './rights';

const signOnLink = z.object({
  issuer: z.string(),
  subject: z.string(),
  name: z.string().nullable().describe('What the provider called them when the link was made'),
  proof: z.enum(['email', 'password']).describe('A verified address, or the password of the account'),
  linked: z.string().nullable(),
});

export type SignOnLink = z.infer<typeof signOnLink>;

export const getSignInMethods = defineCall({
  name: 'account.signInMethods',
  summary: "A user's second factor, and their link to the single sign-on provider",
  right: accountRights.update,
  route: { method: 'GET', path: '/api/users/:id/sign-in' },
  input: z.object({ id: recordId }),
  output: z.object({ secondFactor: z.boolean(), link: signOnLink.nullable() }),
});

export const unlinkAccount = defineCall({
  name: 'singleSignOn.unlink',
  summary: "Undo a user's link to the single sign-on provider, and end the sessions that came by it",
  right: accountRights.update,
  route: { method: 'DELETE', path: '/api/users/:id/single-sign-on' },
  input: z.object({ id: recordId }),
  output: z.object({}),
});
