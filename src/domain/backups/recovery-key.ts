import { z } from 'zod';
import { defineCall } from '../core/call';
import { setupRights } from '../core/rights';

export const ENDING_LENGTH = 6;

/** Tells one key from another. These characters are only the key's checksum. */
export const endingOf = (key: string): string => key.slice(-ENDING_LENGTH);

/** Typing the ending back shows that someone has a copy. */
export function whyNotConfirmed(key: string, typed: string): string | undefined {
  const ending = typed.replace(/\s/g, '').toUpperCase();
  if (endingOf(ending) === endingOf(key)) return undefined;
  return ending ? 'That is not how this key ends' : 'Save or print the key, then type its ending';
}

export const recoveryKeyField = z.string().max(1000).describe('An age identity: AGE-SECRET-KEY-1…');
export const proposedKey = z.object({ recoveryKey: recoveryKeyField });

const backups = z.object({
  recoveryKey: z
    .object({
      endsIn: z.string(),
      keptBy: z.string().describe('A username'),
      keptByName: z.string(),
      keptAt: z.string(),
    })
    .nullable()
    .describe('Null until an administrator has kept one'),
});

export const getBackups = defineCall({
  name: 'backups.get',
  summary: 'Which recovery key opens new backups',
  right: setupRights.manage,
  route: { method: 'GET', path: '/api/backups' },
  input: z.object({}),
  output: backups,
});

export const proposeRecoveryKey = defineCall({
  name: 'recoveryKey.propose',
  summary: 'Make a recovery key to save. It is not stored or used until it is sent back as kept',
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/backups/recovery-key' },
  input: z.object({}),
  output: proposedKey,
});

export const keepRecoveryKey = defineCall({
  name: 'recoveryKey.keep',
  summary: 'Encrypt backups to this recovery key from now on',
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/backups/recovery-key' },
  input: proposedKey,
  output: backups,
});
