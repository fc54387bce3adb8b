import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Provider } from 'oidc-provider';

export const CLIENT = { clientId: 'wardlight', clientSecret: 'a-secret-only-for-tests' };

const signingKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
const page = (body) => `<!doctype html><html lang="en"><title>Test provider</title>${body}</html>`;

/**
 * A real OpenID Connect provider on loopback. `people` maps a login to its claims, and may be changed at any time.
 * It draws its own pages, because the library's fetch fonts from the internet.
 */
export async function startProvider({ appAddress, people, afterLogout = `${appAddress}/login`, configuration = {} }) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [`${appAddress}/token`],
        post_logout_redirect_uris: [afterLogout],
        token_endpoint_auth_method: configuration.clientAuthMethods?.[0] ?? 'client_secret_basic',
      },
    ],
    jwks: { keys: [signingKey] },
    cookies: { keys: ['test'] },
    claims: { email: ['email', 'email_verified'] },
    pkce: { required: () => true },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    async loadExistingGrant({ oidc }) {
      const grant = new oidc.provider.Grant({ clientId: oidc.client.clientId, accountId: oidc.session.accountId });
      grant.addOIDCScope('openid email');
      await grant.save();
      return grant;
    },
    renderError: (context, { error }) => (context.body = page(error)),
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: {
        logoutSource: (context, form) =>
          (context.body = page(`${form}<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`)),
        postLogoutSuccessSource: (context) => (context.body = page('Signed out')),
      },
    },
    ...configuration,
  });

  async function interact(request, response) {
    if (request.method === 'GET') {
      response.setHeader('content-type', 'text/html');
      response.end(page('<form method="post"><label>Login <input name="login"></label><button>Next</button></form>'));
      return;
    }
    const accountId = new URLSearchParams(await text(request)).get('login');
    const result = accountId ? { login: { accountId, ts: people[accountId]?.signedInAt } } : { error: 'access_denied' };
    await provider.interactionFinished(request, response, result);
  }

  const serve = provider.callback();
  const visited = [];
  server.on('request', (request, response) => {
    visited.push(new URL(request.url, issuer));
    void (request.url.startsWith('/interaction/') ? interact : serve)(request, response);
  });

  return {
    issuer,
    visited,
    stop() {
      server.close();
      server.closeAllConnections();
    },

    /** Does what a browser would with the address, as this person. Resolves to the query that it comes back with. */
    async visit(url, login) {
      const cookies = new Map();
      let next = new URL(url);
      while (next.origin === issuer) {
        const response = await fetch(next, {
          redirect: 'manual',
          headers: { cookie: [...cookies.values()].join('; ') },
          ...(next.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams({ login }) }),
        });
        for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
        if (!response.headers.has('location')) throw new Error(await response.text());
        next = new URL(response.headers.get('location'), issuer);
      }
      return next.search;
    },
  };
}
