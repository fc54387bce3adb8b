import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '../../domain/core/parse-input';
import { sessionSchema } from '../../domain/sync/sync-protocol';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { admit, checkPassword, credentials, SIGN_IN_LIMIT } from '../sign-in/sign-in';
import { providerLogoutUrl } from '../single-sign-on/logout';
import { readProvider } from '../single-sign-on/provider';

const refreshRequest = z.object({ refreshToken: z.string().min(1).max(200) });
const loggedOut = z.object({
  providerLogoutUrl: z.string().optional().describe('After single sign-on: where to send the browser next'),
});

export function authRoutes(app: FastifyInstance, services: Services): void {
  app.post(
    '/api/auth/login',
    documented(
      { summary: 'Sign in', body: credentials, output: sessionSchema },
      { access: 'public', rateLimit: SIGN_IN_LIMIT },
    ),
    async (request) => {
      const { username, password, ...fields } = parseInput(credentials, request.body);
      const arrival = { ...fields, request };
      return admit(services, await checkPassword(services, { username, password }, arrival), arrival);
    },
  );

  app.post(
    '/api/auth/refresh',
    documented(
      { summary: 'Get a new access token', body: refreshRequest, output: sessionSchema },
      { access: 'public' },
    ),
    ({ body }) => services.tokens.refresh(parseInput(refreshRequest, body).refreshToken),
  );

  app.post(
    '/api/auth/logout',
    documented({ summary: 'End a session', body: refreshRequest, output: loggedOut }, { access: 'public' }),
    async ({ body }) => {
      const idToken = await services.tokens.endSession(parseInput(refreshRequest, body).refreshToken);
      const provider = idToken && (await services.database.read(readProvider));
      // The session here is over, whether or not the provider answers.
      const url = provider && (await providerLogoutUrl(services.database, provider, idToken).catch(() => null));
      return url ? { providerLogoutUrl: url } : {};
    },
  );
}
