import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { instant } from '../../domain/core/fields';
import { parseInput } from '../../domain/core/parse-input';
import { invalid, Problem, REQUIRED } from '../../domain/core/problem';
import { renameKeys, type Route } from '../../domain/core/route';
import { PUT_FILE } from '../../domain/sync/files';
import { HEADERS } from '../../domain/sync/headers';
import { CLOCK_TOLERANCE_MS } from '../../domain/sync/sync-protocol';
import { DAY_MS } from '../../domain/time/instants';
import { noteContact } from '../accounts/devices';
import type { Spelling } from '../adapters/spellings';
import { occasionAt, once, type ServerOccasion } from '../commits/executor';
import { takeInForReview } from '../commits/take-in';
import type { Sql } from '../database/tables';
import { sendProblem } from './problem-replies';
import { spellProblem } from './read-input';
import type { Services } from './services';

const OLDEST_BELIEVABLE_MS = 366 * DAY_MS;

const count = z.coerce.number().int().min(0).max(1e9);
const deviceTime = instant.optional();

export const entryHeaders = z.object({
  [HEADERS.entryId]: z.string().min(1).max(128).optional(),
  [HEADERS.attempt]: count.min(1).default(1),
  [HEADERS.commandVersion]: count.min(1).default(1),
  [HEADERS.enteredAt]: deviceTime,
  [HEADERS.sentAt]: deviceTime,
  [HEADERS.builtOn]: z.string().default(''),
  [HEADERS.seenLineage]: z.string().max(16).optional(),
  [HEADERS.namesAsOf]: deviceTime,
  [HEADERS.pending]: count.optional(),
});

function occasionOf({ caller }: FastifyRequest, headers: z.infer<typeof entryHeaders>, now: string): ServerOccasion {
  const occasion = occasionAt(caller.user, now);
  if (!caller.sendOnly) return occasion;
  const enteredAt = headers[HEADERS.enteredAt] ?? now;
  const age = Date.parse(now) - Date.parse(enteredAt);
  const skew = Date.parse(now) - Date.parse(headers[HEADERS.sentAt] ?? now);
  const revisions = [...headers[HEADERS.builtOn].matchAll(/([^,=]+)=(\d+)/g)];
  return {
    ...occasion,
    queued: true,
    enteredAt,
    clockSuspect: Math.abs(skew) > CLOCK_TOLERANCE_MS || age < -CLOCK_TOLERANCE_MS || age > OLDEST_BELIEVABLE_MS,
    builtOn: new Map(revisions.map(([, key = '', revision]) => [key, Number(revision)])),
    seenLineage: headers[HEADERS.seenLineage],
    namesAsOf: headers[HEADERS.namesAsOf],
  };
}

interface Submission {
  route: Route;
  version: number;
  toWire: Spelling['toWire'];
  /** What the request says, to catch an Idempotency-Key that is reused for something else. */
  content: [name: string, sent: Record<string, unknown>];
  /** Runs before the write lock is taken. */
  rehearse?: ((occasion: ServerOccasion) => Promise<void>) | undefined;
  work: (sql: Sql, occasion: ServerOccasion) => Promise<{ commitNumber: number; reply: () => Promise<unknown> }>;
}

/** Runs a write request at most once, and answers as its caller's token allows. */
export async function submit(
  { database, now }: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  { route, version, toWire, content, rehearse, work }: Submission,
): Promise<unknown> {
  const { user, deviceId, sendOnly, cutOff } = request.caller;
  const { username } = user;
  const headers = parseInput(entryHeaders, request.headers);
  const [id, attempt, pending] = [headers[HEADERS.entryId], headers[HEADERS.attempt], headers[HEADERS.pending]];
  if (sendOnly && !id) throw invalid({ [HEADERS.entryId]: REQUIRED });
  if (headers[HEADERS.commandVersion] > version) throw new Problem('newer-command');
  const fingerprint = createHash('sha256').update(JSON.stringify(content)).digest('base64url');
  const occasion = occasionOf(request, headers, now());
  if (!cutOff) await rehearse?.(occasion);

  const outcome = await database.write(async (sql) => {
    const entry = id ? { id, attempt, username, deviceId, fingerprint } : undefined;
    // A file changes no record, and a held entry may name it, so it is stored as usual.
    if (cutOff && entry && content[0] !== PUT_FILE) {
      await takeInForReview(sql, entry, ...content, occasion);
      return { applied: true, reply: undefined } as const;
    }
    const result = await once(sql, entry, async () => {
      const done = await work(sql, occasion);
      // A send token lies unprotected on a tablet, so its answers hold no record data.
      return sendOnly ? { ...done, reply: () => Promise.resolve(undefined) } : done;
    });
    if (deviceId !== null && pending !== undefined) {
      await noteContact(sql, { username, deviceId, pending: pending + Number(!result.applied) }, occasion.receivedAt);
    }
    return result;
  });

  // Fastify would send a bare string as plain text.
  if (outcome.applied && typeof outcome.reply === 'string')
    return reply.type('application/json').send(JSON.stringify(outcome.reply));
  if (outcome.applied) return sendOnly ? { receipt: id } : renameKeys(outcome.reply, toWire);
  const { type, status, code, title } = outcome.problem;
  return sendProblem(
    reply,
    sendOnly ? { type, status, code, title, entryId: id } : spellProblem(outcome.problem, route, toWire),
  );
}
