import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Problem, type ProblemJson } from '../../domain/core/problem';

export function sendProblem(reply: FastifyReply, problem: ProblemJson & { entryId?: string }): FastifyReply {
  if (problem.retryAfterSeconds) reply.header('retry-after', problem.retryAfterSeconds);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}

function asProblem(error: FastifyError): Problem {
  if (error instanceof Problem) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return new Problem('too-large');
  if (status === 415) return new Problem('unsupported-media-type');
  if (status === 429) return new Problem('too-many-requests');
  return status < 500 ? new Problem('bad-request', { detail: error.message }) : new Problem('internal');
}

export function replyWithProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const problem = asProblem(error);
  if (problem.code === 'internal') {
    // An error's message can quote a record, so only its kind and its stack frames are logged.
    const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
    request.log.error(
      { route: request.routeOptions.url, error: error.name, code: error.code, frames },
      'request failed',
    );
  }
  return sendProblem(reply, problem.toJSON());
}
