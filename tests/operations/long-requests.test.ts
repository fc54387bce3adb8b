import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/domain/sync/files';
import { resident } from '../api/ward';
import { line, order } from '../labs/reading';
import { PASSWORD } from '../support/clinic';
import { message, pid } from '../support/hl7';
import { clinicOnDisk } from '../support/served';

test('a request that a task process answers is answered as the server itself would', async () => {
  const { server } = await clinicOnDisk();
  await server.start([]);
  const api = await server.api('admin', PASSWORD);
  const { accessToken } = await api('POST', '/api/auth/login', { username: 'admin', password: PASSWORD });
  const send = (method, path, body, more) => {
    const headers = { authorization: `Bearer ${accessToken}`, 'content-type': 'application/json', ...more };
    return fetch(server.url + path, { method, headers, body, duplex: 'half' });
  };

  const observation = { facId: 1, unitId: 1, workerType: 1, moment: 1, outcome: { outcome: 'Rub' } };
  const inChunks = (text) => Readable.from([text.slice(0, 9), text.slice(9)].map((part) => Buffer.from(part)));
  for (const count of [1000, 1]) {
    const body = inChunks(JSON.stringify(Array(count).fill(observation)));
    expect(await (await send('POST', '/api/handhygiene/observations', body)).json()).toHaveLength(count);
  }
  for (const encoding of ['gzip', 'identity']) {
    const list = await send('GET', '/api/hh/observations?size=2000', undefined, { 'accept-encoding': encoding });
    expect(list.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(list.headers.get('cache-control')).toBe('no-store');
    expect((await list.json()).content).toHaveLength(1001);
  }
  expect((await send('HEAD', '/api/hh/observations?size=2000')).status).toBe(200);

  for (const [body, detail] of [
    [JSON.stringify({ ids: Array(1_000_000).fill(1) }), 'A list or object holds more than 20,000 items.'],
    ['{}'.padEnd(9 * 2 ** 20), 'The body is larger than 4 MiB.'],
    [inChunks('{}'.padEnd(4 * 2 ** 20 + 2000)), 'The body is larger than 4 MiB.'],
  ])
    expect(await (await send('POST', '/api/infection/search', body)).json()).toMatchObject({ status: 413, detail });

  const bytes = Buffer.from('%PDF-1.4'.padEnd(2 ** 20, '0123456789'));
  const hash = await hashOf(bytes);
  expect(await (await send('PUT', `/api/files/${hash}`, bytes)).json()).toEqual({ hash, type: 'application/pdf' });

  await api('POST', '/api/clients', resident);
  const report = line('Report', `^application^pdf^Base64^${bytes.toString('base64')}`, { 2: 'ED' });
  const about = pid({ 3: resident.patientId, 5: `${resident.lastName}^${resident.firstName}`, 7: '' });
  const result = message(
    'ORU^R01',
    about,
    order('Urine culture', { 7: '20260309' }),
    line('Organism', 'E. coli'),
    report,
  );
  expect(await (await send('POST', '/api/integration/hl7', result)).text()).toContain('MSA|AA|');
  expect((await api('GET', '/api/labs')).totalElements).toBe(1);

  const behindProxy = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'ward.example' };
  const { url } = await (await send('POST', '/api/report/list/none', '{"data":[1]}', behindProxy)).json();
  expect(url).toMatch(/^https:\/\/ward\.example\/api\//);
  expect(await (await fetch(url.replace('https://ward.example', server.url))).text()).toMatch(/^%PDF/);
}, 120_000);
