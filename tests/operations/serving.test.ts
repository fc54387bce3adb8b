import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PASSWORD } from '../support/clinic';
import { clinicOnDisk } from '../support/served';

test('logs no name, gives metrics, backs up on schedule, names a bad setting, and answers a request before it stops', async () => {
  const { server } = await clinicOnDisk();
  await server.start(['--log-level', 'debug'], 'pipe');
  const api = await server.api('admin', PASSWORD);
  await api('GET', '/api/clients?lastName=Secretname');
  await api('POST', '/api/clients', { firstName: 'Secretname' }).catch(() => undefined);
  await fetch(`${server.url}/api/Secretname`);
  expect(await api('GET', '/api/ready')).toEqual({ ready: true });

  const metrics = async (headers) => (await fetch(`${server.url}/metrics`, { headers })).text();
  expect(await metrics()).toContain(
    'wardlight_request_seconds_count{method="GET",route="/api/clients",status="200"} 1',
  );
  expect(await metrics({ 'x-forwarded-for': '192.0.2.1' })).toContain('forbidden');
  const folder = join(server.folder, 'backups');
  await expect
    .poll(() => existsSync(folder) && readdirSync(folder).join(), { timeout: 30_000 })
    .toMatch(/^wardlight-scheduled[^,]*sqlite$/);

  await expect(server.run('serve', '--port', new URL(server.url).port)).rejects.toThrow('is in use');
  await expect(server.run('serve', '--backup-keep', 'all')).rejects.toThrow('--backup-keep takes a number');

  const slow = request(`${server.url}/api/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect.poll(() => server.log).toContain('stopping');
  await setTimeout(200);
  const [response] = await once(slow.end(JSON.stringify({ username: 'nurse', password: PASSWORD })), 'response');
  expect(await json(response)).toHaveProperty('accessToken');
  await stopped;

  expect(server.log).not.toContain('Secretname');
  expect(
    server.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ route: '/api/clients', status: 422 }));
});
