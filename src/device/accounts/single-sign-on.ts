import { Problem } from '../../domain/core/problem';
import type { OpenAccount } from '../storage/account-database';
import { deviceIdOf } from '../storage/device-database';
import { resultOf, Unreachable } from '../sync/api-client';
import { fieldOf } from '../transport';
import { providerHint, rememberProvider } from './provider-hint';
import { acceptGrant } from './sign-in';
import type { Doorway } from './unlock';

const UNDER_WAY = 'wardlight-sign-on';
const BEEN_THERE = 'wardlight-been-to-provider';

/** Where the tab was, and whose screen that was, if it had locked. */
export interface Departure {
  path: string;
  lastUsername: string | undefined;
}

async function textFrom({ transport }: Doorway, path: string, field: string): Promise<string | undefined> {
  const value = fieldOf(await transport({ method: 'GET', path }), field);
  return typeof value === 'string' ? value : undefined;
}

/** Each is undefined when there is no provider, or the server cannot be reached. */
export const providerLabel = (doorway: Doorway): Promise<string | undefined> =>
  textFrom(doorway, '/api/auth/sso', 'label');
export const providerLogoutUrl = (doorway: Doorway): Promise<string | undefined> =>
  textFrom(doorway, '/api/auth/sso/logout', 'url');

/**
 * Whether a visit goes straight to the provider. Once in a tab at most, so that Back reaches the password form,
 * and never on a device where someone could unlock with a password or a PIN.
 */
export async function goesStraightToProvider({ device }: Doorway): Promise<boolean> {
  if (providerHint() === undefined || sessionStorage.getItem(BEEN_THERE)) return false;
  return (await device.accounts.toArray()).every(({ keyByPassword, pin }) => !keyByPassword && !pin);
}

export async function goToProvider({ transport }: Doorway, departure: Departure): Promise<void> {
  const hint = providerHint() ?? '';
  const answer = await transport({ method: 'POST', path: '/api/auth/sso/begin', body: { hint } });
  const { url, attempt } = resultOf(answer) as { url?: string; attempt?: string };
  if (!url || !attempt) throw new Unreachable();
  sessionStorage.setItem(UNDER_WAY, JSON.stringify({ ...departure, attempt, hint }));
  sessionStorage.setItem(BEEN_THERE, 'yes');
  location.assign(url);
}

export async function returnFromProvider(
  doorway: Doorway,
  query: string,
): Promise<Departure & { account: OpenAccount }> {
  const stored = sessionStorage.getItem(UNDER_WAY);
  sessionStorage.removeItem(UNDER_WAY);
  if (!stored) throw new Problem('single-sign-on-failed');
  const { attempt, hint, ...departure } = JSON.parse(stored) as Departure & { attempt: string; hint: string };
  const body = { attempt, query, deviceId: await deviceIdOf(doorway.device) };
  const answer = await doorway.transport({ method: 'POST', path: '/api/auth/sso/finish', body });
  const account = await acceptGrant(doorway, answer, undefined);
  rememberProvider(hint);
  return { ...departure, account };
}
