import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { MAX_FILE_BYTES } from '../../domain/sync/files';
import { SEAL_BYTES, SEALED_TYPE } from '../../domain/sync/sealed-request';
import { bodyTooLarge, inUnits, MAX_JSON_BYTES, readJson } from './json-limits';

/** For any address that needs no sign-in, or has nothing at it. */
export const MAX_STRANGERS_BYTES = 64 * 2 ** 10;
/** Anything up to this is parsed, validated and saved in a few milliseconds. */
export const SMALL_BODY_BYTES = 8 * 2 ** 10;
/** A tablet's seal makes a body a little longer than its JSON. */
const ROOM_FOR_A_SEAL = 1024;
const JSON_BODY_LIMIT = MAX_JSON_BYTES + ROOM_FOR_A_SEAL;
const MAX_BYTES_UNDER_WAY = 64 * 2 ** 20;

export const declaredLength = ({ headers }: FastifyRequest): number => Number(headers['content-length'] ?? 0);

/** Routes that take files or messages ignore the declared type, and have other limits. */
export const isPlainJson = ({ headers, routeOptions }: FastifyRequest): boolean =>
  routeOptions.bodyLimit === JSON_BODY_LIMIT && (headers['content-type'] ?? '').startsWith('application/json');

/** A route that takes a ticket in place of a token has only its caller's address to go by. */
export const askerOf = (request: FastifyRequest): string =>
  request.caller ? `account ${request.caller.user.username}` : `address ${request.ip}`;

function limitBytesUnderWay(app: FastifyInstance): void {
  const underWay = new Map<string, number>();
  const add = (asker: string, bytes: number): void => {
    const total = (underWay.get(asker) ?? 0) + bytes;
    if (total > 0) underWay.set(asker, total);
    else underWay.delete(asker);
  };
  app.addHook('preParsing', (request, reply, payload, done) => {
    const length = declaredLength(request);
    if (length <= MAX_STRANGERS_BYTES || length > request.routeOptions.bodyLimit || reply.raw.destroyed)
      return done(null, payload);
    const asker = askerOf(request);
    if ((underWay.get(asker) ?? 0) + length > MAX_BYTES_UNDER_WAY) {
      const detail = `One account may have ${inUnits(MAX_BYTES_UNDER_WAY)} of requests under way at a time.`;
      return done(new Problem('too-many-requests', { detail, retryAfterSeconds: 1 }));
    }
    add(asker, length);
    reply.raw.once('close', () => add(asker, -length));
    done(null, payload);
  });
}

/** Bodies are JSON unless a scope says otherwise, and only someone who is signed in may send a large one. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (route.url.startsWith('/api/') && route.config?.access !== 'public') route.bodyLimit ??= JSON_BODY_LIMIT;
  });
  limitBytesUnderWay(app);
  app.removeAllContentTypeParsers();
  // Many clients declare JSON on every call, with or without a body.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_: FastifyRequest, body: string) =>
    body === '' ? undefined : readJson(body),
  );
}

/** For a scope of its own. A public route in it must check its ticket on request, before the body is read. */
export function readBodiesAsFiles(scope: FastifyInstance): void {
  scope.addHook('onRoute', (route) => {
    if (route.method === 'PUT' || route.method === 'POST') route.bodyLimit = MAX_FILE_BYTES + SEAL_BYTES;
  });
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, ({ headers }, body, done) =>
    body.length > MAX_FILE_BYTES && headers['content-type'] !== SEALED_TYPE
      ? done(bodyTooLarge(MAX_FILE_BYTES))
      : done(null, body),
  );
}
