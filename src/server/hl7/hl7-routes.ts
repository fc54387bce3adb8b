import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Problem } from '../../domain/core/problem';
import { requireRight } from '../../domain/core/rights';
import { feedRights } from '../../domain/labs/rights';
import { documented } from '../http/openapi';
import { replyWithProblem } from '../http/problem-replies';
import type { Services } from '../http/services';
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from './message/message';
import { takeMessages } from './take-messages';

/** The body is the message itself, under whichever media type its sender likes. */
export function hl7Route(app: FastifyInstance, { runTask, now }: Services): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  const summary = 'Take HL7 v2 messages as text, and answer with an acknowledgement of each once it is stored';
  app.post<{ Body: Buffer | undefined }>(
    '/api/integration/hl7',
    {
      ...documented({ summary, output: z.string() }),
      bodyLimit: MAX_MESSAGE_BYTES,
      // Before the body, so that only a feed can make the server hold one of this size.
      preParsing: async ({ caller }) => requireRight(caller.user, feedRights.send),
      errorHandler: (error, request, reply) => {
        const isTooLarge = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE';
        const problem = isTooLarge ? new Problem('too-large', { detail: MESSAGE_LIMIT }) : error;
        void replyWithProblem(problem, request, reply);
      },
    },
    async ({ caller: { user }, body }, reply) => {
      const facilityId = user.facilityIds.length === 1 ? user.facilityIds[0] : undefined;
      const answers = await runTask(takeMessages, { bytes: body ?? Buffer.alloc(0), user, now: now(), facilityId });
      return reply.type('x-application/hl7-v2+er7; charset=utf-8').send(answers.join(''));
    },
  );
}
