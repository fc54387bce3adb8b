import { randomBytes } from 'node:crypto';
import { getProvider, providerFields, removeProvider, saveProvider } from '../../domain/accounts/single-sign-on';
import { check, invalid, REQUIRED } from '../../domain/core/problem';
import { keepService, serveCall, type ServedCall } from '../http/call-routes';
import { connectTo, readProvider } from './provider';

/** Each reply goes through `providerFields`, which leaves the secrets out. */
export const providerCalls: ServedCall[] = [
  serveCall(getProvider, async (_, { database }) => {
    const stored = await database.read(readProvider);
    return { provider: stored ? providerFields.parse(stored) : null };
  }),

  serveCall(saveProvider, async (input, context) => {
    const stored = await context.database.read(readProvider);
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
    await keepService('single-sign-on', provider, saveProvider.name, context);
    return { provider: providerFields.parse(provider) };
  }),

  serveCall(removeProvider, async (_, context) => {
    await keepService('single-sign-on', undefined, removeProvider.name, context);
    return { provider: null };
  }),
];
