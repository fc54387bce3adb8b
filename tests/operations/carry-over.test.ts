import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { restore } from '../../src/server/backups/restore';
import { accepted, resident, verdict } from '../api/ward';
import { PASSWORD } from '../support/clinic';
import { codeAt } from '../support/one-time-codes';
import { clinicOnDisk } from '../support/served';
import { serving } from './install';

const newFolder = async () => (await clinicOnDisk()).server.folder;

async function change({ rowsOf }, admin, username, fields, part = '') {
  const { id } = (await rowsOf('accounts')).find((row) => row.username === username);
  await accepted(admin('PUT', `/api/users/${id}${part}`, fields));
}

const eventsIn = async ({ rowsOf }) =>
  (await rowsOf('audit'))
    .filter(({ kind, action }) => !kind && action !== 'backup.restore')
    .map(({ at, username, action, person_id }) => `${at} ${username} ${action} ${person_id}`)
    .toSorted();

test('later views, exports and sign-ins stay in the trail once, through any order of restores', async () => {
  const folder = await newFolder();
  const [first, second, before] = await serving(folder, async (served) => {
    const admin = await served.as('admin');
    const { id } = await accepted(admin('POST', '/api/clients', resident));
    const backups = [];
    for (const path of [`/api/clients/${id}`, '/api/users/export']) {
      backups.push(await served.newBackup());
      await served.as('nurse');
      await accepted(admin('GET', path));
    }
    return [...backups, await eventsIn(served)];
  });
  expect(before.join()).toMatch(/record\.view.*report\.export/);
  expect(await restore(first, folder)).toMatchObject({ events: 4, isAccessCarried: true });
  for (const backup of [second, first, first]) await restore(backup, folder);
  await serving(folder, async (served) => {
    expect(await eventsIn(served)).toEqual(before);
    expect(
      (await served.rowsOf('audit')).filter(({ action, kind }) => action === 'backup.restore' && !kind),
    ).toHaveLength(4);
  });
});

test('an account that was reactivated after the backup stays active, so its tablet keeps the work to resend', async () => {
  const folder = await newFolder();
  const [backup, sendToken] = await serving(folder, async (served) => {
    const admin = await served.as('admin');
    await change(served, admin, 'nurse', { status: false });
    const made = await served.newBackup();
    await change(served, admin, 'nurse', { status: true });
    const { accessToken } = await accepted(served.signIn('nurse', { deviceId: crypto.randomUUID() }));
    return [made, (await accepted(served.client(accessToken)('POST', '/api/sync/sealing-token', {}))).sendToken];
  });
  await restore(backup, folder);
  await serving(folder, async ({ client }) => {
    const checkIn = client(sendToken)('POST', '/api/sync/check-in', { activity: [], pending: 0 });
    expect(await accepted(checkIn)).toEqual({ cutOff: false });
  });
});

test('access that was taken away after the backup stays away', async () => {
  const folder = await newFolder();
  const [known, newer] = [crypto.randomUUID(), crypto.randomUUID()];
  const [backup, sendToken] = await serving(folder, async (served) => {
    const admin = await served.as('admin');
    const { device } = await accepted(served.signIn('observer', { deviceId: known }));
    const made = await served.newBackup();
    await accepted(served.signIn('observer', { deviceId: newer }));
    for (const id of [known, newer]) await accepted(admin('POST', `/api/devices/${id}/revocation`, {}));
    await change(served, admin, 'nurse', { status: false });
    await change(served, admin, 'colleague', { roles: [...presets.nurse, 'ROLE_READ_ONLY_USER', 'HCI_ADMIN'] });
    await change(served, admin, 'outsider', { password: 'a newer password' }, '/password');
    const { secret } = await accepted(admin('POST', '/api/auth/second-factor/begin', { password: PASSWORD }));
    await accepted(admin('POST', '/api/auth/second-factor/confirm', { code: codeAt(secret, new Date()) }));
    return [made, device.sendToken];
  });
  await restore(backup, folder);
  await serving(folder, async ({ signIn, client }) => {
    for (const username of ['nurse', 'outsider']) expect(await verdict(signIn(username))).toBe('401 sign-in-failed');
    await accepted(signIn('outsider', { password: 'a newer password' }));
    expect(await verdict(signIn('admin'))).toBe('401 code-required');
    expect(new Set((await accepted(signIn('colleague'))).user.roles)).toEqual(
      new Set([...presets.nurse, 'ROLE_READ_ONLY_USER']),
    );
    for (const deviceId of [known, newer])
      expect(await verdict(signIn('observer', { deviceId }))).toContain('device-revoked');
    const checkIn = client(sendToken)('POST', '/api/sync/check-in', { activity: [], pending: 0 });
    expect(await accepted(checkIn)).toMatchObject({ cutOff: true });
  });
});

test('leaves an administrator, when the only active one is newer than the backup', async () => {
  const folder = await newFolder();
  const backup = await serving(folder, async (served) => {
    const [admin, made] = [await served.as('admin'), await served.newBackup()];
    const successor = { username: 'successor', password: PASSWORD, roles: presets.administrator, facIds: [1, 2] };
    await accepted(admin('POST', '/api/users', successor));
    await change(served, await served.as('successor'), 'admin', { status: false });
    return made;
  });
  expect((await restore(backup, folder)).spared).toEqual(['admin']);
  await serving(folder, ({ as }) => as('admin'));
});

test('older data, as on a standby, undoes nothing in a newer backup', async () => {
  const [folder, standby] = [await newFolder(), await newFolder()];
  const [older, newer] = await serving(folder, async (served) => {
    const admin = await served.as('admin');
    await change(served, admin, 'nurse', { status: false });
    const made = await served.newBackup();
    await change(served, admin, 'nurse', { status: true });
    return [made, await served.newBackup()];
  });
  await restore(older, standby, () => Promise.resolve(PASSWORD));
  await restore(newer, standby);
  expect(await serving(standby, ({ signIn }) => verdict(signIn('nurse')))).toBe('200');
});
