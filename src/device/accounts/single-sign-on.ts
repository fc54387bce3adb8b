import { create } from 'zustand';
import { Problem, type ProblemDetails } from '../../domain/core/problem';
import type { WireRequest } from '../../domain/core/route';
import { resultOf, Unreachable } from '../network/api-client';
import { fieldOf } from '../network/transport';
import type { OpenAccount } from '../storage/account-database';
import { deviceIdOf } from '../storage/device-database';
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

type Left = Departure & { hint: string };
export type Returned = Departure & { account: OpenAccount };
export type HeldSignOn = NonNullable<ProblemDetails['signOn']> & { left: Left };

/** Someone who is back from the provider, and has not been let in. It is kept in memory only. */
export const useHeldSignOn = create<{ held: HeldSignOn | undefined }>(() => ({ held: undefined }));

async function textFrom({ transport }: Doorway, request: WireRequest, field: string): Promise<string | undefined> {
  const value = fieldOf(await transport(request), field);
  return typeof value === 'string' ? value : undefined;
}

/** Each is undefined when there is no provider, or the server cannot be reached. */
export const providerLabel = (doorway: Doorway): Promise<string | undefined> =>
  textFrom(doorway, { method: 'GET', path: '/api/auth/sso' }, 'label');

export function providerLogoutUrl(doorway: Doorway): Promise<string | undefined> {
  const [path, ticket] = ['/api/auth/sso/logout', useHeldSignOn.getState().held?.ticket] as const;
  return textFrom(doorway, ticket ? { method: 'POST', path, body: { ticket } } : { method: 'GET', path }, 'url');
}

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

async function enter(doorway: Doorway, path: string, fields: object, left: Left): Promise<Returned> {
  const body = { ...fields, deviceId: await deviceIdOf(doorway.device) };
  try {
    const account = await acceptGrant(doorway, await doorway.transport({ method: 'POST', path, body }), undefined);
    useHeldSignOn.setState({ held: undefined });
    rememberProvider(left.hint);
    return { ...left, account };
  } catch (error) {
    const signOn = error instanceof Problem && error.details.signOn;
    if (signOn) useHeldSignOn.setState({ held: { ...signOn, left } });
    throw error;
  }
}

export async function returnFromProvider(doorway: Doorway, query: string): Promise<Returned> {
  const stored = sessionStorage.getItem(UNDER_WAY);
  sessionStorage.removeItem(UNDER_WAY);
  if (!stored) throw new Problem('single-sign-on-failed');
  const { attempt, ...left } = JSON.parse(stored) as Left & { attempt: string };
  return enter(doorway, '/api/auth/sso/finish', { attempt, query }, left);
}

export function confirmSignOn(
  doorway: Doorway,
  { ticket, left }: HeldSignOn,
  proof: { username?: string; password?: string; code: string },
): Promise<Returned> {
  return enter(doorway, '/api/auth/sso/confirm', { ticket, ...proof }, left);
}
