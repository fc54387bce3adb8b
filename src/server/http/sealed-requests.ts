import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { HEADERS } from '../../domain/sync/headers';
import { unsealBytes, type Key } from '../../domain/sync/seal';
import { checkSeal, openBody, SEALED_TYPE } from '../../domain/sync/sealed-request';

function opened({ headers, method, url, body }: FastifyRequest, key: Key): string | Buffer | undefined {
  const id = String(headers[HEADERS.entryId]);
  try {
    checkSeal(key, id, { method, path: url, seal: String(headers[HEADERS.seal]) });
    if (body === undefined && method === 'DELETE') return undefined;
    // A file's path names its digest, so its bytes need no id.
    return url.startsWith('/api/files/')
      ? Buffer.from(unsealBytes(key, body as Buffer))
      : openBody(key, id, body as Buffer);
  } catch {
    throw new Problem('seal-broken');
  }
}

/** Opens a tablet's sealed entry, so that its route sees the request that any client would send. */
export function openSealedRequests(app: FastifyInstance, readJson: (text: string) => unknown): void {
  app.addContentTypeParser(SEALED_TYPE, { parseAs: 'buffer' }, (request, body, done) =>
    request.headers[HEADERS.seal] && request.caller?.sealingKey
      ? done(null, body)
      : done(new Problem('unsupported-media-type')),
  );
  app.addHook('preValidation', async (request) => {
    const key = request.caller?.sealingKey;
    const needsSeal = request.caller?.sealedOnly && request.routeOptions.url !== '/api/sync/check-in';
    if (!key || !(needsSeal || request.headers[HEADERS.seal])) return;
    const content = opened(request, key);
    request.body = typeof content === 'string' ? readJson(content) : content;
  });
}
