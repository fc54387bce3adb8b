import { z } from 'zod';
import { defineCall } from '../core/call';
import { requiredText } from '../core/fields';
import { safeAddress } from '../core/safe-address';
import { singleSignOnRights } from './rights';

/** No standard names the parameter that tells a broker which of its providers to use. */
export const HINT_PARAMETERS = ['kc_idp_hint', 'domain_hint', 'idp', 'identity_provider', 'connection'] as const;

export const providerFields = z.object({
  label: requiredText(60).describe('Follows "Continue with" on the sign-in screen'),
  issuer: safeAddress,
  clientId: requiredText(500),
  appAddress: safeAddress.describe('Where people open Wardlight'),
  alwaysAsk: z.boolean().default(true).describe('Whether the provider must check who it is at every sign-in'),
  hintParameter: z.enum(HINT_PARAMETERS).default('kc_idp_hint'),
});

export type ProviderFields = z.infer<typeof providerFields>;

/** The two addresses that must be registered with the provider. */
export function returnAddresses(
  appAddress: string,
  logoutRedirect: string | null,
): Record<'signIn' | 'logOut', string> {
  return {
    signIn: new URL('/token', appAddress).href,
    logOut: logoutRedirect ?? new URL('/login', appAddress).href,
  };
}

const path = '/api/organization/single-sign-on';
const output = z.object({ provider: providerFields.nullable() });

export const getProvider = defineCall({
  name: 'singleSignOn.get',
  summary: 'The single sign-on provider, without its secret',
  right: singleSignOnRights.manage,
  route: { method: 'GET', path },
  input: z.object({}),
  output,
});

export const saveProvider = defineCall({
  name: 'singleSignOn.save',
  summary: 'Turn single sign-on on, or change its provider',
  right: singleSignOnRights.manage,
  route: { method: 'PUT', path },
  input: providerFields.extend({
    clientSecret: z.string().trim().max(2000).default('').describe('Blank keeps the stored one'),
  }),
  output,
});

export const removeProvider = defineCall({
  name: 'singleSignOn.remove',
  summary: 'Turn single sign-on off, and forget its secret',
  right: singleSignOnRights.manage,
  route: { method: 'DELETE', path },
  input: z.object({}),
  output,
});
