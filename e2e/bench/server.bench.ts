import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { v7 } from 'uuid';
import { WebSocket } from 'ws';
import { addDays } from '../../src/domain/time/calendar';
import { Tokens } from '../../src/server/accounts/tokens';
import { connect } from '../../src/server/database/database';
import { demoAdmin } from '../../src/server/demo/accounts';
import { expect, test } from '../support/fixtures';
import { childrenOf } from '../support/processes';
import { dataSets, today } from './data-sets';
import { budget, compare, medians } from './results';
import { memoryOf, serveCopy } from './served';

const SECONDS = 3;
const agent = new Agent({ keepAlive: true });

function post(url, token, body, more) {
  return new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...more };
    request(url, { method: 'POST', agent, headers }, (response) => {
      let text = '';
      response
        .on('data', (chunk) => (text += chunk))
        .on('end', () => (response.statusCode === 200 ? resolve(text) : reject(new Error(text))));
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

async function perSecond(workers) {
  const end = performance.now() + SECONDS * 1000;
  let done = 0;
  await Promise.all(
    workers.map(async (work) => {
      for (; performance.now() < end; done++) await work();
    }),
  );
  return done / SECONDS;
}

test('the server', async ({ scratch }) => {
  const server = await serveCopy((await dataSets()).chain, scratch);
  const database = await connect(join(server.folder, 'wardlight.sqlite'));
  const tokens = await Tokens.open(database, () => new Date().toISOString());
  const grants = await Promise.all(
    Array.from({ length: 500 }, () => tokens.startSession(demoAdmin, crypto.randomUUID())),
  );
  await database.close();
  const observe = ({ device }) =>
    post(
      `${server.url}/api/handhygiene/observations`,
      device.sendToken,
      [{ id: v7(), facId: 1, unitId: 1, workerType: 1, moment: 1, outcome: { outcome: 'Rub' } }],
      { 'idempotency-key': v7(), 'x-pending': '0' },
    );

  const sockets = [];
  let cursor = null;
  const pull = async ({ accessToken }) =>
    JSON.parse(await post(`${server.url}/api/sync/pull`, accessToken, { cursor, limit: 1 }));
  const first = await pull(grants[0]);
  cursor = { ...first.cursor, position: first.headPosition };
  for (const grant of grants) {
    const { ticket } = JSON.parse(await post(`${server.url}/api/sync/ticket`, grant.accessToken, {}));
    sockets.push(new WebSocket(`${server.url.replace('http', 'ws')}/api/sync/socket?jwt=${ticket}`));
    await once(sockets.at(-1), 'open');
  }
  await observe(grants[0]);
  expect((await Promise.all(grants.map(pull))).every(({ changes }) => changes.length === 1)).toBe(true);
  budget(
    'Server memory, with 500 devices connected and pulling',
    [server.pid, ...childrenOf(server.pid)].reduce((sum, pid) => sum + memoryOf(pid), 0),
    300,
    'MB',
  );
  for (const socket of sockets) socket.terminate();

  const api = await server.api();
  async function slowCommand(reporting) {
    const [waits, state] = [[], { done: false }];
    const reports = (async () => {
      while (reporting && !state.done) await api('GET', `/api/hh/compliance?start=${addDays(today, -365)}`);
    })();
    while (waits.length < 200) {
      await setTimeout(10);
      const started = performance.now();
      await observe(grants[0]);
      waits.push(performance.now() - started);
    }
    state.done = true;
    await reports;
    return waits.toSorted((a, b) => a - b)[189];
  }
  const { during, alone } = await medians({ alone: () => slowCommand(false), during: () => slowCommand(true) });
  compare(
    10,
    '95th percentile of a command during a chain-wide report, against with none',
    [during, alone],
    'at most',
    2,
  );

  const bare = new Sqlite(join(scratch, 'bare.sqlite'));
  bare.exec('pragma journal_mode = wal; pragma synchronous = full; create table rows (body text)');
  const insert = bare.prepare('insert into rows values (?)');
  const rates = await medians({
    commands: () => perSecond(grants.slice(0, 50).map((grant) => () => observe(grant))),
    commits: () => perSecond([() => insert.run('x'.repeat(500))]),
  });
  compare(
    9,
    'Commands a second through HTTP from 50 devices, against bare SQLite commits',
    [rates.commands, rates.commits],
    'at least',
    0.25,
    { unit: 'a second' },
  );
  bare.close();
  await server.stop();
});
