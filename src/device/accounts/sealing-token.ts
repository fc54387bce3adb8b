import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';
import { seal, type Key } from '../../domain/sync/seal';
import { ApiClient, Unreachable } from '../network/api-client';
import { sealEarlierEntries } from '../outbox/seal-entry';
import type { OpenAccount } from '../storage/account-database';
import type { Doorway } from './unlock';

export const SEALING_PATH = '/api/sync/sealing-token';

export function sealingIn(result: unknown): { sendToken: string; dataKey: Key } {
  const { sendToken, dataKey } = result as { sendToken?: unknown; dataKey?: unknown };
  if (typeof sendToken !== 'string' || typeof dataKey !== 'string') throw new Unreachable();
  return { sendToken, dataKey: hexToBytes(dataKey) };
}

/** An account that last signed in under release 0.1.0 holds a token that would send anything. This trades it in. */
export async function renewSendToken({ device, transport }: Doorway, account: OpenAccount): Promise<void> {
  if ((await device.accounts.get(account.username))?.seals) return;
  await sealEarlierEntries(account);
  const result = await new ApiClient(account, transport).post(SEALING_PATH, { dataKey: bytesToHex(account.dataKey) });
  const sendToken = seal(account.deviceKey, sealingIn(result).sendToken);
  await device.accounts.update(account.username, { sendToken, seals: true });
}
