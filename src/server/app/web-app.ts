import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { HEADERS } from '../../domain/sync/headers';

/** Serves the built app. Any address that is not a file or an API call is one of the app's own routes. */
export async function serveWebApp(app: FastifyInstance, root: string | undefined): Promise<void> {
  if (root) {
    await app.register(fastifyStatic, {
      root,
      cacheControl: false,
      setHeaders(reply, path) {
        const namedByContent = path.startsWith(`${root}${sep}assets${sep}`);
        reply.header(HEADERS.appFile, '1');
        reply.header('cache-control', namedByContent ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/api(\/|$)|\.\w+$/.test(path);
    if (root && isPage) return reply.sendFile('index.html');
    throw new Problem('not-found', { detail: 'There is nothing at this address.' });
  });
}
