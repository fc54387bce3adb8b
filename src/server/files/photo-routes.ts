import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalid } from '../../domain/core/problem';
import { requireRight } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { personRecord } from '../../domain/people/person';
import { personRowSchema } from '../../domain/people/person-row';
import { updatePerson } from '../../domain/people/update-person';
import { fileTypeOf, hashOf } from '../../domain/sync/files';
import { perform } from '../commits/executor';
import { readFile, storeFile } from '../database/files';
import { queryContext, seenIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import { bearerOf } from '../http/authenticate';
import { documented } from '../http/openapi';
import { spellerFor } from '../http/read-input';
import type { Services } from '../http/services';
import { submit } from '../http/submissions';

const route = { method: 'POST', path: '/api/clients/photo/:id' } as const;

type PhotoCall = { Params: { id: string }; Querystring: { access_token?: unknown }; Body: Buffer | undefined };

/** The body itself, or the first file of a form. */
async function uploadedBytes({ headers, body = Buffer.alloc(0) }: FastifyRequest<PhotoCall>): Promise<Uint8Array> {
  const type = headers['content-type'] ?? '';
  if (!type.startsWith('multipart/form-data')) return body;
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } })
    .formData()
    .catch(() => []);
  const file = [...form].map(([, value]) => value).find((value) => typeof value !== 'string');
  return Buffer.from((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
}

/** A person's photo for API clients. The app sends and reads photos as files. Register it beside `fileRoutes`. */
export function photoRoutes(app: FastifyInstance, services: Services): void {
  const { database, tokens } = services;
  const summary = "Set a person's photo: a JPEG, PNG or WebP, as the body or in a multipart form";
  app.post<PhotoCall>(route.path, documented({ summary, output: personRowSchema }), async (request, reply) => {
    requireRight(request.caller.user, updatePerson.right);
    const bytes = await uploadedBytes(request);
    const [hash, type, { id }] = [await hashOf(bytes), fileTypeOf(bytes), request.params];
    if (!type?.startsWith('image/')) throw invalid({ photo: 'Use a JPEG, PNG or WebP image' });
    return submit(services, request, reply, {
      route,
      version: 1,
      toWire: spellerFor(request, updatePerson.name),
      content: [updatePerson.name, { id, photo: hash }],
      async work(sql, occasion) {
        const context = queryContext(new SqlStore(sql), occasion.user, occasion.receivedAt);
        found(await context.store.get(personRecord, id));
        await storeFile(sql, hash, { type, bytes });
        const { input, commitNumber } = await perform(sql, updatePerson, { id, photo: hash }, occasion);
        return { commitNumber, reply: () => updatePerson.reply(input, context) };
      },
    });
  });

  app.post(
    '/api/files/photo-ticket',
    documented({
      summary: 'A five-minute ticket for the `access_token` of a photo',
      output: z.object({ ticket: z.string() }),
    }),
    async ({ caller }) => ({ ticket: await tokens.issuePhotoTicket(caller) }),
  );

  const schema = { summary: "A person's photo, with a bearer token or with a photo ticket as `access_token`" };
  app.get<PhotoCall>(route.path, { schema, config: { access: 'public' } }, async (request, reply) => {
    const ticket = request.query.access_token;
    const caller = typeof ticket === 'string' ? undefined : await tokens.identify(bearerOf(request));
    const user =
      caller && !caller.sendOnly
        ? caller.user
        : await tokens.photoTicketHolder(typeof ticket === 'string' ? ticket : '');
    const { type, bytes } = await database.read(async (sql) => {
      const { photo } = found(await seenIn(sql, user).get(personRecord, request.params.id));
      return found(await readFile(sql, photo ?? '', user));
    });
    return reply.type(type).send(bytes);
  });
}
