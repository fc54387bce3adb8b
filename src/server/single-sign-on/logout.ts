import { decodeJwt } from 'jose';
import { returnAddresses } from '../../domain/accounts/single-sign-on';
import type { Database } from '../database/database';
import { settingsIn } from '../database/query-context';
import { connectTo, type Provider } from './provider';

/** Where to send a browser to end the provider's own session. Null if it has no way to. */
export async function providerLogoutUrl(
  database: Database,
  provider: Provider,
  heldToken: string | undefined,
): Promise<string | null> {
  const { logoutRedirect } = await database.read(settingsIn);
  const { configuration, dialect } = await connectTo(provider);
  const server = configuration.serverMetadata();
  // A session can outlast a change of provider, and the new one must not be shown the old one's token.
  const idToken = heldToken && decodeJwt(heldToken).iss === server.issuer ? heldToken : undefined;
  const endpoint = dialect.logoutEndpoint(server);
  const parameters = dialect.logoutParameters({
    returnTo: returnAddresses(provider.appAddress, logoutRedirect).logOut,
    idToken,
    claims: idToken ? decodeJwt(idToken) : {},
  });
  if (!endpoint || !parameters) return null;
  const url = new URL(endpoint);
  // The browser is sent there with the token, so it must be as safe an address as the issuer's.
  if (url.protocol !== 'https:' && url.protocol !== new URL(provider.issuer).protocol) return null;
  for (const [name, value] of Object.entries({ client_id: provider.clientId, ...parameters }))
    url.searchParams.set(name, value);
  return url.href;
}
