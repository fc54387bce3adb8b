import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { requireRight } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { ImportError } from '../../domain/imports/import-error';
import { documented } from '../http/openapi';
import type { Services } from '../services';
import { acknowledge } from './acknowledge';
import { messagesIn } from './messages-in';

const MOST_IN_A_REQUEST = 1000;

/** The body is the message itself, under whichever media type its sender likes. */
export function hl7Route(app: FastifyInstance, { database, now }: Services): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  const summary = 'Take HL7 v2 messages as text, and answer with an acknowledgement of each once it is stored';
  app.post<{ Body: Buffer | undefined }>(
    '/api/integration/hl7',
    documented({ summary, output: z.string() }),
    async (request, reply) => {
      const { user } = request.caller;
      requireRight(user, 'feed.send');
      const messages = await Promise.resolve(request.body ?? Buffer.alloc(0))
        .then(messagesIn)
        .catch((error: unknown) => (error instanceof ImportError ? [] : Promise.reject(error as Error)));
      if (messages.length === 0)
        throw new Problem('bad-request', { detail: 'The body must be an HL7 v2 message, which begins with MSH.' });
      if (messages.length > MOST_IN_A_REQUEST)
        throw new Problem('too-large', { detail: `Send at most ${MOST_IN_A_REQUEST} messages at a time.` });
      const facilityId = user.facilityIds.length === 1 ? user.facilityIds[0] : undefined;
      let answer = '';
      for (const message of messages)
        answer += await acknowledge(database, message, () => Promise.resolve({ user, now: now(), facilityId }));
      return reply.type('x-application/hl7-v2+er7; charset=utf-8').send(answer);
    },
  );
}
