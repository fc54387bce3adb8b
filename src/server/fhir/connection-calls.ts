import type { FastifyInstance } from 'fastify';
import { serviceAddress } from '../../domain/core/fields';
import { check, invalid, REQUIRED } from '../../domain/core/problem';
import {
  connectionFields,
  getConnection,
  keySetSchema,
  makeKeys,
  PUBLIC_KEYS_PATH,
  removeConnection,
  saveConnection,
} from '../../domain/integration/records-system';
import { auditCall } from '../database/audit';
import { replaceJsonMeta, replaceMeta, settleMeta } from '../database/meta';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { FhirClient } from './client/client';
import { readConnection, type Connection } from './client/connection';
import { newKeys, publicKeySet, readKeys, type SigningKey } from './client/keys';

function store(connection: Omit<Connection, 'keys'> | undefined, action: string, context: CallContext): Promise<void> {
  return context.database.write(async (sql) => {
    await replaceJsonMeta(sql, 'records-system', connection);
    await replaceMeta(sql, 'sync:not-before', undefined);
    if (!connection) await replaceMeta(sql, 'records-system-keys', undefined);
    await auditCall(sql, context, action);
  });
}

/** They are made before the connection is, since the records system must know them to answer its test. */
async function settledKeys({ database, user, now }: CallContext): Promise<SigningKey[]> {
  const stored = await database.read(readKeys);
  if (stored.length > 0) return stored;
  const made = await newKeys();
  return database.write(async (sql) => {
    await settleMeta(sql, 'records-system-keys', JSON.stringify(made));
    await auditCall(sql, { user, now }, makeKeys.name);
    return readKeys(sql);
  });
}

export function publicKeysRoute(app: FastifyInstance, { database }: Pick<Services, 'database'>): void {
  const summary = 'The public keys with which Wardlight signs in to the records system';
  app.get(PUBLIC_KEYS_PATH, documented({ summary, output: keySetSchema }, { access: 'public' }), async () =>
    publicKeySet(await database.read(readKeys)),
  );
}

/** Each reply goes through `connectionFields`, which leaves the secret out. */
export const connectionCalls: ServedCall[] = [
  serveCall(getConnection, async (_, { database }) => ({
    connection: connectionFields.safeParse(await database.read(readConnection)).data ?? null,
  })),

  serveCall(saveConnection, async (input, context) => {
    const stored = await context.database.read(readConnection);
    // Pointing at another address must not be a way to have the stored secret sent there.
    const isSame =
      stored?.address === input.address && stored.tokenAddress === input.tokenAddress && stored.signIn === input.signIn;
    const hasSecret = input.signIn === 'bearer' || input.signIn === 'client';
    const connection = { ...input, secret: hasSecret ? input.secret || (isSame ? stored.secret : '') : '' };
    const getsTokens = input.signIn === 'client' || input.signIn === 'key';
    check({
      tokenAddress:
        getsTokens &&
        input.tokenAddress &&
        serviceAddress('https://records.example/token').safeParse(input.tokenAddress).error?.issues[0]?.message,
      applicationId: getsTokens && !input.applicationId && REQUIRED,
      secret: hasSecret && !connection.secret && REQUIRED,
    });
    await new FhirClient({ ...connection, keys: input.signIn === 'key' ? await settledKeys(context) : [] })
      .pages('Patient', { identifier: 'connection-test' })
      .next()
      .catch((error: Error) => {
        throw invalid({ address: error.message });
      });
    await store(connection, saveConnection.name, context);
    return { connection: connectionFields.parse(connection) };
  }),

  serveCall(makeKeys, async (_, context) => publicKeySet(await settledKeys(context))),

  serveCall(removeConnection, async (_, context) => {
    await store(undefined, removeConnection.name, context);
    return { connection: null };
  }),
];
