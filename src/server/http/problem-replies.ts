import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Problem, type ProblemJson } from '../../domain/core/problem';
import { isDiskFull, logFailure } from '../system/failures';

export function sendProblem(reply: FastifyReply, problem: ProblemJson & { entryId?: string }): FastifyReply {
  if (problem.retryAfterSeconds) reply.header('retry-after', problem.retryAfterSeconds);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}

function asProblem(error: FastifyError | Problem): Problem {
  if (error instanceof Problem) return error;
  if (isDiskFull(error)) return new Problem('disk-full');
  const status = error.statusCode ?? 500;
  if (status === 415) return new Problem('unsupported-media-type');
  return status < 500 ? new Problem('bad-request', { detail: error.message }) : new Problem('internal');
}

export function replyWithProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const problem = asProblem(error);
  // A tablet that goes out of range in the middle of an answer is no fault of the server's.
  const hasLeft = error.code === 'ERR_STREAM_PREMATURE_CLOSE' && request.socket.destroyed;
  if (!(error instanceof Problem) && !hasLeft && problem.toJSON().status >= 500)
    logFailure(request.log, error, request.routeOptions.url);
  return sendProblem(reply, problem.toJSON());
}
