import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWK } from 'jose';
import { readJsonMeta } from '../../database/meta';
import type { Sql } from '../../database/tables';

/** SMART asks a client for both, and a server for either. */
const ALGORITHMS = ['RS384', 'ES384'];

export interface SigningKey {
  alg: string;
  kid: string;
  publicKey: JWK;
  privateKey: JWK;
}

export async function readKeys(sql: Sql): Promise<SigningKey[]> {
  return (await readJsonMeta<SigningKey[]>(sql, 'records-system-keys')) ?? [];
}

export function newKeys(): Promise<SigningKey[]> {
  return Promise.all(
    ALGORITHMS.map(async (alg) => {
      const pair = await generateKeyPair(alg, { extractable: true });
      const [publicKey, privateKey] = [await exportJWK(pair.publicKey), await exportJWK(pair.privateKey)];
      return { alg, kid: await calculateJwkThumbprint(publicKey), publicKey, privateKey };
    }),
  );
}

export function publicKeySet(keys: readonly SigningKey[]): { keys: Record<string, unknown>[] } {
  return { keys: keys.map(({ alg, kid, publicKey }) => ({ ...publicKey, alg, kid, use: 'sig' })) };
}
