import { randomBytes } from 'node:crypto';
import { getProvider, providerFields, removeProvider, saveProvider } from '../../domain/accounts/single-sign-on';
import { check, invalid, REQUIRED } from '../../domain/core/problem';
import { auditCall } from '../database/audit';
import { replaceMeta } from '../database/meta';
import { serveCall, type ServedCall } from '../http/call-routes';
import { connectTo, readProvider } from './provider';

/** Each reply goes through `providerFields`, which leaves the secrets out. */
export const providerCalls: ServedCall[] = [
  serveCall(getProvider, async (_, { database }) => {
    const stored = await database.read(readProvider);
    return { provider: stored ? providerFields.parse(stored) : null };
  }),

  serveCall(saveProvider, async (input, { database, user, now }) => {
    const stored = await database.read(readProvider);
    // Pointing at another issuer must not be a way to have the stored secret sent there.
    const kept = stored?.issuer === input.issuer && stored.clientId === input.clientId ? stored.clientSecret : '';
    const provider = {
      ...input,
      clientSecret: input.clientSecret || kept,
      attemptKey: randomBytes(32).toString('hex'),
    };
    check({ clientSecret: !provider.clientSecret && REQUIRED });
    const { configuration } = await connectTo(provider).catch(() => {
      throw invalid({ issuer: 'No OpenID Connect provider answered under this name. Check the address.' });
    });
    check({
      issuer:
        configuration.serverMetadata().issuer.includes('{tenantid}') &&
        "This address is for every Microsoft customer. Put your own directory's tenant ID in it.",
    });
    await database.write(async (sql) => {
      await replaceMeta(sql, 'single-sign-on', JSON.stringify(provider));
      await auditCall(sql, { user, now }, saveProvider.name);
    });
    return { provider: providerFields.parse(provider) };
  }),

  serveCall(removeProvider, async (_, { database, user, now }) => {
    await database.write(async (sql) => {
      await replaceMeta(sql, 'single-sign-on', undefined);
      await auditCall(sql, { user, now }, removeProvider.name);
    });
    return { provider: null };
  }),
];
