import { finished } from 'node:stream/promises';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { parseInput } from '../../domain/core/parse-input';
import { HEADERS } from '../../domain/sync/headers';
import { findReceipt, findRefusal, saveRefusal } from '../commits/receipts';
import type { Database } from '../database/database';
import { declaredLength } from './bodies';
import { bodyTooLarge, OverLimit } from './json-limits';
import { replyWithProblem, sendProblem } from './problem-replies';
import { entryHeaders } from './submissions';

const MOST_SKIPPED_BYTES = 64 * 2 ** 20;

/** A client that is cut off while it sends sees a network fault, and not the answer. Nothing of this is kept. */
async function skipBody(request: FastifyRequest): Promise<void> {
  const length = declaredLength(request);
  if (request.caller && length > 0 && length <= MOST_SKIPPED_BYTES && !request.raw.readableEnded)
    await finished(request.raw.resume()).catch(() => undefined);
}

/** A tablet sends an entry until an answer names it, and sends it again if a pull does not know that answer. */
async function refuseEntry(
  database: Database,
  refusal: OverLimit,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { [HEADERS.entryId]: id = '', [HEADERS.attempt]: attempt } = parseInput(entryHeaders, request.headers);
  const { user, deviceId } = request.caller;
  const [entry, problem] = [{ id, attempt, username: user.username, deviceId, fingerprint: '' }, refusal.toJSON()];
  const isApplied = await database.write(async (sql) => {
    if (await findReceipt(sql, entry)) return true;
    if (!(await findRefusal(sql, entry))) await saveRefusal(sql, entry, problem);
    return false;
  });
  return isApplied
    ? reply.status(200).send({ receipt: entry.id })
    : sendProblem(reply, { ...problem, entryId: entry.id });
}

/** Answers every error with a problem, which for a request that is over a limit names that limit. */
export function answerErrors(app: FastifyInstance, database: Database): void {
  app.setErrorHandler(async (thrown: FastifyError, request, reply) => {
    const error = thrown.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? bodyTooLarge(request.routeOptions.bodyLimit) : thrown;
    if (!(error instanceof OverLimit)) return replyWithProblem(error, request, reply);
    await skipBody(request);
    if (!request.caller?.sendOnly || !request.headers[HEADERS.entryId]) return replyWithProblem(error, request, reply);
    return refuseEntry(database, error, request, reply).catch((failure: FastifyError) =>
      replyWithProblem(failure, request, reply),
    );
  });
}
