import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { invalid } from '../../domain/core/problem';
import { fileRights, requireRight } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { fileTypeOf, hashOf, PUT_FILE } from '../../domain/sync/files';
import { hasHadRight } from '../accounts/earlier-rights';
import { appendCommit } from '../commits/feed';
import { audit } from '../database/audit';
import { readFile, storeFile } from '../database/files';
import { readBodiesAsFiles } from '../http/bodies';
import { documented } from '../http/openapi';
import { spellerFor } from '../http/read-input';
import type { Services } from '../http/services';
import { submit } from '../http/submissions';

const route = { method: 'PUT', path: '/api/files/:hash' } as const;

type FileCall = { Params: { hash: string }; Body: Buffer | undefined };

/** Register it in a scope of its own: it reads every body as bytes. */
export function fileRoutes(app: FastifyInstance, services: Services): void {
  readBodiesAsFiles(app);

  const summary = 'Upload a JPEG, PNG, WebP or PDF under the SHA-256 of its bytes';
  const output = z.object({ hash: z.string(), type: z.string() });
  app.put<FileCall>(route.path, documented({ summary, output }, { access: 'queued' }), async (request, reply) => {
    const { params, body: bytes = Buffer.alloc(0) } = request;
    const [hash, type] = [await hashOf(bytes), fileTypeOf(bytes)];
    return submit(services, request, reply, {
      route,
      version: 1,
      toWire: spellerFor(request, PUT_FILE),
      content: [PUT_FILE, { named: params.hash, hash }],
      async work(sql, { user, receivedAt: at, enteredAt }) {
        // Work that is taken in for review may name a photo from before its author lost the right.
        const hadRight = request.caller.cutOff && (await hasHadRight(sql, user, fileRights.upload, enteredAt));
        if (!hadRight) requireRight(user, fileRights.upload);
        if (hash !== params.hash) throw invalid({ hash: 'This is not the SHA-256 of the bytes that arrived' });
        if (!type) throw invalid({ body: 'Use a JPEG, PNG, WebP or PDF file' });
        await storeFile(sql, hash, { type, bytes });
        await audit(sql, { username: user.username, action: PUT_FILE, at, enteredAt });
        return { commitNumber: await appendCommit(sql, []), reply: () => Promise.resolve({ hash, type }) };
      },
    });
  });

  const schema = { summary: 'The bytes of a file that a record which the caller may see names' };
  app.get<FileCall>(route.path, { schema }, async ({ params, caller }, reply) => {
    const { type, bytes } = found(await services.database.read((sql) => readFile(sql, params.hash, caller.user)));
    return reply.type(type).send(bytes);
  });
}
