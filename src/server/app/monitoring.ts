import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Problem } from '../../domain/core/problem';
import { headCommit } from '../commits/feed';
import type { Sql } from '../database/tables';
import type { Services } from '../http/services';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** An address proves nothing: behind a proxy on the same machine, every caller can seem to be local. */
function requireToken({ headers }: FastifyRequest): void {
  const token = process.env.WARDLIGHT_METRICS_TOKEN;
  if (!token || !timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`)))
    throw new Problem('forbidden', { detail: "Metrics need the server's WARDLIGHT_METRICS_TOKEN as a bearer token." });
}

async function unsentEntries(sql: Sql): Promise<number> {
  const total = sql.selectFrom('devices').select((row) => row.fn.sum('pending').as('sum'));
  return Number((await total.executeTakeFirst())?.sum);
}

async function waitingMessages(sql: Sql): Promise<number> {
  return (await sql.selectFrom('hl7_messages').select('number').where('state', '=', 'waiting').execute()).length;
}

async function lastBackup(sql: Sql): Promise<number> {
  const done = sql.selectFrom('jobs').select('created').where('type', '=', 'backup').where('status', '=', 'COMPLETED');
  return Date.parse((await done.orderBy('created', 'desc').executeTakeFirst())?.created ?? '1970') / 1000;
}

const gauges: [name: string, help: string, read: (sql: Sql) => Promise<number>][] = [
  ['commits', 'Commits in the change feed', async (sql) => (await headCommit(sql)).number],
  ['unsent_entries', 'Entries that tablets last said they had yet to send', unsentEntries],
  ['hl7_waiting_messages', 'Messages that wait for review', waitingMessages],
  ['last_backup_timestamp_seconds', 'When the latest scheduled backup that succeeded began', lastBackup],
];

/** A request is known here by its route's pattern alone, because an address can hold a name. */
export function monitor(app: FastifyInstance, { database }: Services): void {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: 'wardlight_request_seconds',
    help: 'Time to answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers,
  });
  const sockets = new Gauge({ name: 'wardlight_connected_devices', help: 'Open websockets', registers });
  const stored = gauges.map(([name, help, read]) => ({
    gauge: new Gauge({ name: `wardlight_${name}`, help, registers }),
    read,
  }));

  app.addHook('onResponse', ({ method, routeOptions, log }, { statusCode: status, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? 'none', status };
    durations.observe(labels, elapsedTime / 1000);
    log[status >= 400 ? 'info' : 'debug']({ ...labels, ms: Math.round(elapsedTime) }, 'request');
    done();
  });

  app.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    requireToken(request);
    sockets.set(app.websocketServer.clients.size);
    // The rest matters most while the database is down.
    await database
      .read(async (sql) => {
        for (const { gauge, read } of stored) gauge.set(await read(sql));
      })
      .catch(() => undefined);
    return reply.type(register.contentType).send(await register.metrics());
  });
}
