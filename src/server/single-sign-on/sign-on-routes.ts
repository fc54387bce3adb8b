import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import { sessionSchema } from '../../domain/core/sync-protocol';
import { readSettings } from '../../domain/organization/settings';
import { SIGN_IN_LIMIT } from '../accounts/auth-routes';
import { SqlStore } from '../database/sql-store';
import { documented } from '../http/openapi';
import type { Services } from '../services';
import { beginCodeFlow, finishCodeFlow, providerLogoutUrl } from './code-flow';
import { matchAccount } from './match-account';
import { readProvider, type Provider } from './provider';

const beginning = z.object({ hint: z.string().max(200).optional() });
const begun = z.object({ url: z.string(), attempt: z.string().describe('Keep it, and send it back to finish') });
const finishing = z.object({
  attempt: z.string().min(1).max(2000),
  query: z.string().max(8000).describe('The query string that the provider sent the browser back with'),
  deviceId: z.guid().optional(),
});

export function signOnRoutes(app: FastifyInstance, { database, tokens, now }: Services): void {
  const open = { access: 'public', rateLimit: SIGN_IN_LIMIT } as const;

  async function requireProvider(): Promise<Provider> {
    const provider = await database.read(readProvider);
    if (!provider) throw new Problem('not-found', { detail: 'Single sign-on is not set up.' });
    return provider;
  }

  app.get(
    '/api/auth/sso',
    documented(
      {
        summary: 'The name of the single sign-on provider, if any',
        output: z.object({ label: z.string().nullable() }),
      },
      { access: 'public' },
    ),
    async () => ({ label: (await database.read(readProvider))?.label ?? null }),
  );

  app.post(
    '/api/auth/sso/begin',
    documented({ summary: 'Begin single sign-on', body: beginning, output: begun }, open),
    async ({ body }) => beginCodeFlow(await requireProvider(), parseInput(beginning, body ?? {}).hint, now()),
  );

  app.post(
    '/api/auth/sso/finish',
    documented({ summary: 'Finish single sign-on', body: finishing, output: sessionSchema }, open),
    async ({ body, headers }) => {
      const { deviceId = null, ...returned } = parseInput(finishing, body);
      const identity = await finishCodeFlow(await requireProvider(), returned, now());
      const user = await database.write((sql) => matchAccount(sql, identity, now()));
      if (!user) throw new Problem('not-registered');
      return tokens.startSession(user, deviceId, { userAgent: headers['user-agent'], idp: 'oidc' });
    },
  );

  app.get(
    '/api/auth/sso/logout',
    documented(
      {
        summary: 'Where to send a browser to log out of the provider',
        output: z.object({ url: z.string().nullable() }),
      },
      open,
    ),
    async () => {
      const { logoutRedirect } = await database.read((sql) => readSettings(new SqlStore(sql)));
      return { url: await providerLogoutUrl(await requireProvider(), logoutRedirect) };
    },
  );
}
