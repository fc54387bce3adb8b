import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Command } from '../../domain/core/command';
import { instant } from '../../domain/core/fields';
import { HEADERS } from '../../domain/core/headers';
import { parseInput } from '../../domain/core/parse-input';
import { invalid, Problem, REQUIRED } from '../../domain/core/problem';
import { renameKeys, spellingOf } from '../../domain/core/route';
import type { Services } from '../services';
import { execute, type Submission } from '../sync/executor';
import { timeZoneOf } from './authenticate';
import { declaredSchema } from './openapi';
import { sendProblem } from './problem-replies';
import { inputReader, spellProblem } from './read-input';

const count = z.coerce.number().int().min(1).max(1e9).default(1);

const commandHeaders = z.object({
  [HEADERS.entryId]: z.string().min(1).max(128).optional(),
  [HEADERS.attempt]: count,
  [HEADERS.commandVersion]: count,
  [HEADERS.enteredAt]: instant.optional(),
});

function submissionOf(request: FastifyRequest, command: Command, input: Submission['input'], now: string): Submission {
  const { user, deviceId, sendOnly } = request.caller;
  const headers = parseInput(commandHeaders, request.headers);
  const id = headers[HEADERS.entryId];
  if (sendOnly && !id) throw invalid({ [HEADERS.entryId]: REQUIRED });
  if (headers[HEADERS.commandVersion] > command.version) throw new Problem('newer-command');
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([command.name, input]))
    .digest('base64url');
  return {
    command,
    input,
    timeZone: timeZoneOf(request),
    occasion: { user, queued: sendOnly, receivedAt: now, enteredAt: (sendOnly && headers[HEADERS.enteredAt]) || now },
    entry: id ? { id, attempt: headers[HEADERS.attempt], username: user.username, deviceId, fingerprint } : undefined,
  };
}

export function commandRoute(app: FastifyInstance, { database, now }: Services, command: Command): void {
  const { route } = command;
  const readInput = inputReader(route, command.input);
  const { toWire } = spellingOf(route);
  app.route({
    method: route.method,
    url: route.path,
    schema: declaredSchema(command),
    config: command.onlineOnly ? {} : { access: 'queued' },
    async handler(request, reply) {
      const submission = submissionOf(request, command, readInput(request), now());
      const outcome = await database.write((sql) => execute(sql, submission));
      if (!request.caller.sendOnly) {
        return outcome.applied
          ? renameKeys(outcome.reply, toWire)
          : sendProblem(reply, spellProblem(outcome.problem, route));
      }
      // A send token is kept under the weaker device key, so its answers hold no record data.
      const entryId = submission.entry?.id;
      if (outcome.applied) return { receipt: entryId };
      const { type, status, code, title } = outcome.problem;
      return sendProblem(reply, { type, status, code, title, entryId });
    },
  });
}
