import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Server } from '../../e2e/support/server';
import { openDataFolder } from '../../src/server/data-folder';
import { PASSWORD, setUpClinic } from './clinic';
import { TestDevice } from './test-device';

/** The clinic in a folder, or at `url`, with the built command line to serve it. */
export async function clinicOnDisk(url) {
  const scratch = mkdtempSync(join(tmpdir(), 'wardlight-test-'));
  const database = await openDataFolder(join(scratch, 'data'), url);
  await setUpClinic(database);
  await database.close();
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  function newServer(env = url ? { DATABASE_URL: url } : {}) {
    const server = Object.assign(new Server(join(scratch, 'data')), { env });
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  }
  return { scratch, server: newServer(), newServer };
}

/** Real device code whose requests go over HTTP, to whichever address `choose` gives. */
export function deviceOverHttp(username, choose) {
  async function post(path, body) {
    const headers = { 'content-type': 'application/json' };
    return (await fetch(choose() + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }
  const startSession = (_, deviceId) => post('/api/auth/login', { username, password: PASSWORD, deviceId });
  const clock = {
    get now() {
      return new Date().toISOString();
    },
  };
  const device = new TestDevice({ clock, tokens: { startSession } }, username);
  device.network = async ({ method, path, body, headers }) => {
    const init = {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
    };
    return fetch(choose() + path, init)
      .then(async (response) => ({ status: response.status, json: await response.json() }))
      .catch(() => undefined);
  };
  return device;
}
