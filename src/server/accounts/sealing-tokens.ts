import { hkdfSync } from 'node:crypto';
import { Problem } from '../../domain/core/problem';
import { seal, unseal, type Key } from '../../domain/sync/seal';

const PREFIX = 'sealing.';

export interface KeyHolder {
  username: string;
  deviceId: string;
  /** In hex. */
  dataKey: string;
}

export const isSealingToken = (token: string): boolean => token.startsWith(PREFIX);

/**
 * The app's send token. It carries the key of its entries, which only the server can take out of it. It rests on no
 * row but the secret that the install has had since its first start, so no restore or move can strand an entry.
 */
export class SealingTokens {
  private readonly key: Key;

  constructor(secret: Uint8Array) {
    this.key = new Uint8Array(hkdfSync('sha256', secret, '', 'sealing tokens', 32));
  }

  issue(holder: KeyHolder): string {
    return PREFIX + Buffer.from(seal(this.key, holder)).toString('base64url');
  }

  /** Undefined unless this install issued it. */
  read(token: string): KeyHolder | undefined {
    try {
      return unseal<KeyHolder>(this.key, Buffer.from(token.slice(PREFIX.length), 'base64url'));
    } catch {
      return undefined;
    }
  }

  require(token: string): KeyHolder {
    const holder = this.read(token);
    if (!holder) throw new Problem('sign-in-required');
    return holder;
  }
}
