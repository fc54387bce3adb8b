import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Server } from '../../e2e/support/server';
import { httpTransport } from '../../src/device/network/transport';
import { openDataFolder } from '../../src/server/backups/open-data-folder';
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
  async function inject({ url, payload, headers }) {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(payload),
    };
    const response = await fetch(choose() + url, init);
    const answer = await response.json();
    return { statusCode: response.status, headers: Object.fromEntries(response.headers), json: () => answer };
  }
  const startSession = async (_, deviceId) =>
    (await inject({ url: '/api/auth/login', payload: { username, password: PASSWORD, deviceId } })).json();
  const clock = {
    get now() {
      return new Date().toISOString();
    },
  };
  const device = new TestDevice({ clock, app: { inject }, tokens: { startSession } }, username);
  device.network = ({ headers, ...request }) => httpTransport(`${choose()}/api`, 60_000)(request, headers);
  return device;
}
