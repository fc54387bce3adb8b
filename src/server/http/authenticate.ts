import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { HEADERS } from '../../domain/sync/headers';
import { isTimeZone } from '../../domain/time/wall-time';
import type { Caller, Tokens } from '../accounts/tokens';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller;
  }
  interface FastifyContextConfig {
    /** Without this, an API route needs an access token. `queued` also takes a device's send token. */
    access?: 'public' | 'queued';
  }
}

export function bearerOf(request: FastifyRequest): string {
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!token) throw new Problem('sign-in-required');
  return token;
}

/** Runs before the body is read, for every API route that does not opt out. */
export function authenticateRequests(app: FastifyInstance, tokens: Tokens): void {
  app.decorateRequest('caller');
  app.addHook('onRequest', async (request, reply) => {
    const { url, config } = request.routeOptions;
    if (!url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    if (config.access === 'public') return;
    request.caller = await tokens.identify(bearerOf(request));
    if (request.caller.sendOnly && config.access !== 'queued') throw new Problem('sign-in-required');
  });
}

export function timeZoneOf(request: FastifyRequest): string {
  const zone = String(request.headers[HEADERS.timeZone] ?? 'UTC');
  if (zone === 'UTC' || isTimeZone(zone)) return zone;
  throw new Problem('bad-request', { detail: 'X-Time-Zone must name a time zone, such as America/Toronto.' });
}
