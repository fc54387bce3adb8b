import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { signIn } from '../../src/device/accounts/sign-in';
import { DeviceDatabase } from '../../src/device/storage/device-database';
import { unseal } from '../../src/domain/sync/seal';
import { PASSWORD } from '../support/clinic';
import { offline, TestDevice } from '../support/test-device';

export const folderOf = (version) => join(import.meta.dirname, version);
export const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));
export const frozen = (version, name) => gunzipSync(readFileSync(join(folderOf(version), `${name}.gz`)));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wardlight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The administrator's tablet over this storage, opened with the password as the app opens it. */
export async function tabletOver(storage, server, { connected }) {
  const tablet = new TestDevice(server, 'admin');
  const device = new DeviceDatabase(storage);
  const transport = connected ? tablet.transport : offline;
  const doorway = { device, apiBase: '/api', transport, now: () => Date.now() };
  const account = await signIn(doorway, 'admin', PASSWORD);
  tablet.use(account, unseal(account.deviceKey, (await device.accounts.get('admin')).sendToken));
  return tablet;
}
