import { createHash } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';

/** RFC 6238 as every authenticator app takes it: HMAC-SHA-1, six digits, 30 seconds. Secrets are in base 32. */
const PERIOD_SECONDS = 30;
const RECOVERY_CODES = 10;

export const newSecret = (): string => new Secret({ size: 20 }).base32;

/** What the QR code holds. */
export const setUpUri = (secret: string, username: string, organization: string): string =>
  new TOTP({ secret, issuer: 'Wardlight', label: `${username} at ${organization.replaceAll(':', '')}` }).toString();

/** Apps show a code in groups, and people type it so. */
const bare = (code: string): string => code.replaceAll(/[\s-]/g, '').toUpperCase();

/** The time step that this is the code of: now, or one either side for a slow hand or clock, and after `lastStep`. */
export function stepOf(code: string, secret: string, now: string, lastStep: number): number | undefined {
  const token = bare(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret, period: PERIOD_SECONDS });
  const timestamp = Date.parse(now);
  const drift = totp.validate({ token, timestamp, window: 1, afterCounter: lastStep });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** 80 random bits each, so a quick hash is enough to store them by. */
export const newRecoveryCodes = (): string[] =>
  Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32.replaceAll(/.{4}(?=.)/g, '$&-'));

/** Base 32 has no 0 or 1, so whoever types one has misread O or I. */
export const recoveryHash = (code: string): string =>
  createHash('sha256').update(bare(code).replaceAll('0', 'O').replaceAll('1', 'I')).digest('base64url');
