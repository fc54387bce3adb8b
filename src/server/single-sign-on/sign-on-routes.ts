import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '../../domain/core/parse-input';
import { check, Problem, REQUIRED } from '../../domain/core/problem';
import { sessionSchema } from '../../domain/sync/sync-protocol';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { arrivalFields, credentials, SIGN_IN_LIMIT } from '../sign-in/sign-in';
import { beginCodeFlow, finishCodeFlow } from './code-flow';
import { providerLogoutUrl } from './logout';
import { readProvider, type Provider } from './provider';
import { openStage } from './seals';
import { signOn, type Ticket } from './sign-on';

const labelled = z.object({ label: z.string().nullable() });
const beginning = z.object({ hint: z.string().max(200).optional() });
const begun = z.object({ url: z.string(), attempt: z.string().describe('Keep it, and send it back to finish') });
const finishing = z.object({
  attempt: z.string().min(1).max(2000),
  query: z.string().max(8000).describe('The query string that the provider sent the browser back with'),
  ...arrivalFields,
});
const ticketed = z.object({ ticket: z.string().min(1).max(60_000).describe('From `signOn` in the refusal') });
const confirming = credentials.partial().extend(ticketed.shape);
const logoutAddress = z.object({ url: z.string().nullable() });

export function signOnRoutes(app: FastifyInstance, services: Services): void {
  const { database, now } = services;
  const open = (summary: string, output: z.ZodType, body?: z.ZodType): ReturnType<typeof documented> =>
    documented({ summary, body, output }, { access: 'public', rateLimit: SIGN_IN_LIMIT });

  async function requireProvider(): Promise<Provider> {
    const provider = await database.read(readProvider);
    if (!provider) throw new Problem('not-found', { detail: 'Single sign-on is not set up.' });
    return provider;
  }

  app.get(
    '/api/auth/sso',
    documented({ summary: 'The name of the single sign-on provider, if any', output: labelled }, { access: 'public' }),
    async () => ({ label: (await database.read(readProvider))?.label ?? null }),
  );

  app.post('/api/auth/sso/begin', open('Begin single sign-on', begun, beginning), async ({ body }) =>
    beginCodeFlow(await requireProvider(), parseInput(beginning, body ?? {}).hint, now()),
  );

  app.post('/api/auth/sso/finish', open('Finish single sign-on', sessionSchema, finishing), async (request) => {
    const { attempt, query, ...fields } = parseInput(finishing, request.body);
    const provider = await requireProvider();
    const identity = await finishCodeFlow(provider, { attempt, query }, now());
    return signOn(services, provider, identity, { ...fields, request });
  });

  app.post(
    '/api/auth/sso/confirm',
    open('Give single sign-on the password or code that it asked for', sessionSchema, confirming),
    async (request) => {
      const { ticket, username, password, ...fields } = parseInput(confirming, request.body);
      const provider = await requireProvider();
      const { identity, needs } = await openStage<Ticket>(provider, 'ticket', ticket, now());
      if (!needs) throw new Problem('not-registered');
      // Even once the account is linked, so that a used ticket opens nothing by itself.
      check(needs === 'code' ? { code: !fields.code && REQUIRED } : { password: !password && REQUIRED });
      return signOn(services, provider, identity, { ...fields, request }, { username, password });
    },
  );

  app.get(
    '/api/auth/sso/logout',
    open('Where to send a browser to log out of the provider', logoutAddress),
    async () => ({ url: await providerLogoutUrl(database, await requireProvider(), undefined) }),
  );

  app.post(
    '/api/auth/sso/logout',
    open('Where someone who was not let in can log out of the provider', logoutAddress, ticketed),
    async ({ body }) => {
      const provider = await requireProvider();
      const { identity } = await openStage<Ticket>(provider, 'ticket', parseInput(ticketed, body).ticket, now());
      return { url: await providerLogoutUrl(database, provider, identity.idToken) };
    },
  );
}
