import { serviceAddress } from '../../domain/core/fields';
import { check, invalid, REQUIRED } from '../../domain/core/problem';
import {
  connectionFields,
  getConnection,
  removeConnection,
  saveConnection,
} from '../../domain/integration/records-system';
import { audit } from '../audit';
import { replaceMeta } from '../database/meta';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { FhirClient, readConnection, type Connection } from './client';

async function store(
  connection: Connection | undefined,
  action: string,
  { database, user, now }: CallContext,
): Promise<void> {
  await database.write(async (sql) => {
    await replaceMeta(sql, 'records-system', connection && JSON.stringify(connection));
    await audit(sql, { username: user.username, action, at: now() });
  });
}

/** Each reply goes through `connectionFields`, which leaves the secret out. */
export const connectionCalls: ServedCall[] = [
  serveCall(getConnection, async (_, { database }) => ({
    connection: connectionFields.safeParse(await database.read(readConnection)).data ?? null,
  })),

  serveCall(saveConnection, async (input, context) => {
    const stored = await context.database.read(readConnection);
    // Pointing at another address must not be a way to have the stored secret sent there.
    const isSame = stored?.address === input.address && stored.tokenAddress === input.tokenAddress;
    const connection = { ...input, secret: input.secret || (isSame ? stored.secret : '') };
    const isClient = input.signIn === 'client';
    check({
      tokenAddress:
        isClient &&
        serviceAddress('https://records.example/token').safeParse(input.tokenAddress ?? '').error?.issues[0]?.message,
      applicationId: isClient && !input.applicationId && REQUIRED,
      secret: input.signIn !== 'none' && !connection.secret && REQUIRED,
    });
    await new FhirClient(connection)
      .search('Patient', { identifier: 'connection-test' })
      .next()
      .catch((error: Error) => {
        throw invalid({ address: error.message });
      });
    await store(connection, saveConnection.name, context);
    return { connection: connectionFields.parse(connection) };
  }),

  serveCall(removeConnection, async (_, context) => {
    await store(undefined, removeConnection.name, context);
    return { connection: null };
  }),
];
