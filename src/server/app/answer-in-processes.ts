import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest, InjectOptions } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { feedRights } from '../../domain/labs/rights';
import { pullRequestSchema } from '../../domain/sync/sync-protocol';
import type { Database } from '../database/database';
import { askerOf, declaredLength, isPlainJson, MAX_STRANGERS_BYTES, SMALL_BODY_BYTES } from '../http/bodies';
import { bodyTooLarge, requireJsonWithinLimits } from '../http/json-limits';
import { changesToPull } from '../sync/pull';
import { Pool } from '../task-processes/pool';
import { RequestProcess } from '../task-processes/request-process';
import { laneOfLarge, laneOfSmall, PULL_PATH, type Lane } from './lanes';

const PROCESSES_IN_A_LANE = 2;
/** Keeps a body to some 12 MB a second, so that a sender on a fast link leaves the thread to others. */
const PAUSE_BETWEEN_PIECES_MS = 5;
const SHORT_PULL = 50;
/** A small home's first download is over before a process could start. */
const CHANGES_BEFORE_A_PROCESS = 10_000;
/** Messages have a process of their own. A body reaches that in one piece, so a large one goes as a batch. */
const [HL7_PATH, MOST_HL7_BYTES_AT_ONCE] = ['/api/integration/hl7', 2 ** 20];
const OF_ONE_CONNECTION = /^(connection|keep-alive|transfer-encoding|content-length|expect|date|x-ratelimit-.*)$/;

const passedOn = <Value>(headers: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_CONNECTION.test(name)));

/** As they arrive: joining them would hold the thread. */
async function piecesOf(payload: Readable, limit: number): Promise<{ pieces: Buffer[]; length: number }> {
  const [pieces, loose] = [[] as Buffer[], [] as Buffer[]];
  let [length, joined] = [0, 0];
  try {
    for await (const chunk of payload.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((length += chunk.length) > limit) break;
      loose.push(chunk);
      if (length - joined < MAX_STRANGERS_BYTES) continue;
      pieces.push(Buffer.concat(loose.splice(0)));
      joined = length;
      await setTimeout(PAUSE_BETWEEN_PIECES_MS);
    }
  } catch {
    throw new Problem('bad-request', { detail: 'The body was cut short.' });
  }
  if (length > limit) throw bodyTooLarge(limit);
  return { pieces: [...pieces, Buffer.concat(loose)], length };
}

/**
 * Hands each long request to a task process, which parses, answers, serialises and compresses it. The server's own
 * thread only checks who is asking, and passes bytes. Add it after authentication.
 */
export function answerLongRequestsInProcesses(app: FastifyInstance, database: Database): void {
  const poolOf = (lowPriority: boolean, restsAfterWrites: boolean): Pool<RequestProcess> =>
    new Pool(
      Array.from(
        { length: PROCESSES_IN_A_LANE },
        () => new RequestProcess({ location: database.location, restsAfterWrites }, lowPriority),
      ),
    );
  const pools = {
    lists: poolOf(false, false),
    pulls: poolOf(false, false),
    reports: poolOf(true, true),
    batches: poolOf(false, true),
  };
  app.addHook('onClose', async () => {
    await Promise.all(Object.values(pools).flatMap(({ workers }) => workers.map((worker) => worker.close())));
  });

  async function handOver(lane: Lane, request: FastifyRequest, reply: FastifyReply, body: Buffer[]): Promise<void> {
    const { url, ip, protocol, host } = request;
    const method = (request.method === 'HEAD' ? 'GET' : request.method) as InjectOptions['method'];
    const origin = { 'x-forwarded-for': ip, 'x-forwarded-proto': protocol, 'x-forwarded-host': host };
    const headers = { ...passedOn(request.headers), ...origin };
    const answer = await pools[lane].run(askerOf(request), async (worker) =>
      reply.raw.destroyed ? undefined : worker.answer({ method, url, headers }, body),
    );
    if (!answer) return void reply.hijack();
    const { status, pieces, length } = answer;
    await reply
      .status(status)
      .headers({ ...passedOn(answer.headers), 'content-length': length })
      .send(pieces.length === 1 ? pieces[0] : Readable.from(pieces));
  }

  let pulledHere = 0;
  async function laneOfPull({ caller, body }: FastifyRequest): Promise<Lane | undefined> {
    const asked = pullRequestSchema.safeParse(body ?? {}).data;
    const changes = asked ? await database.read((sql) => changesToPull(sql, caller.user, asked)) : 0;
    if (!asked || Math.min(changes, asked.limit) <= SHORT_PULL) return undefined;
    if (pools.pulls.workers.some(({ isRunning }) => isRunning)) return 'pulls';
    if ((pulledHere += changes) <= CHANGES_BEFORE_A_PROCESS) return undefined;
    pulledHere = 0;
    return 'pulls';
  }

  app.addHook('preParsing', async (request, reply, payload) => {
    const [{ url, bodyLimit }, declared] = [request.routeOptions, declaredLength(request)];
    const mayBeLarge = declared > SMALL_BODY_BYTES || request.headers['transfer-encoding'] !== undefined;
    if (!mayBeLarge || bodyLimit <= MAX_STRANGERS_BYTES || declared > bodyLimit) return payload;
    if (url === HL7_PATH && (declared <= MOST_HL7_BYTES_AT_ONCE || !can(request.caller.user, feedRights.send)))
      return payload;
    const { pieces, length } = await piecesOf(payload, bodyLimit);
    if (length <= SMALL_BODY_BYTES) return Readable.from(pieces);
    // A body whose start is already over a limit needs no process to refuse it.
    if (isPlainJson(request)) requireJsonWithinLimits(String(pieces[0]));
    await handOver(laneOfLarge(request), request, reply, pieces);
    return payload;
  });

  app.addHook('preHandler', async (request, reply) => {
    const { routeOptions, body } = request;
    const lane = await (routeOptions.url === PULL_PATH ? laneOfPull(request) : laneOfSmall(request, database));
    if (lane) await handOver(lane, request, reply, body === undefined ? [] : [Buffer.from(JSON.stringify(body))]);
  });
}
