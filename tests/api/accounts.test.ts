import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { saveUser } from '../support/clinic';
import { accepted, errorsOf, openWard, REQUIRED, verdict } from './ward';

const newUser = { username: 'Robin', password: 'long enough', facilities: [1], roles: presets.observer };
const signIn = (ward, username, password) => verdict(ward.anonymous.post('/api/auth/login', { username, password }));
const idOf = async ({ admin }, username) =>
  (await accepted(admin.get(`/api/users?username=${username}`))).content[0].id;

/** Manages accounts in facility 1, and is otherwise an observer. */
async function clerkOf({ database, tokens, clientWith }) {
  const clerk = {
    username: 'clerk',
    name: 'Test clerk',
    roles: [...presets.observer, 'ROLE_UAM_ADMIN'],
    facilityIds: [1],
  };
  await database.write((sql) => saveUser(sql, clerk));
  return clientWith(async () => (await tokens.startSession(clerk, null)).accessToken);
}

test("adds a user under the organisation's prefix, who can then sign in", async () => {
  const ward = await openWard();
  await accepted(ward.admin.put('/api/organization/settings', { usernamePrefix: 'th' }));
  const made = await accepted(
    ward.admin.post('/api/users/', { ...newUser, firstName: 'Robin', email: { email: 'Robin@Example.org' } }),
  );
  expect(made).toEqual({
    id: made.id,
    username: 'th.robin',
    firstName: 'Robin',
    lastName: '',
    email: 'robin@example.org',
    status: true,
    facilities: [1],
    roles: presets.observer,
    manageable: true,
  });
  expect((await ward.anonymous.post('/api/auth/login', { username: 'th.robin', password: 'long enough' })).status).toBe(
    200,
  );
  expect((await accepted(ward.admin.post('/api/users', { ...newUser, username: 'th.jay' }))).username).toBe('th.jay');
  expect(JSON.stringify(await ward.rowsOf('audit'))).not.toMatch(/long enough|scrypt/);
});

test.each([
  [{ username: '' }, { username: 'This field is required.' }],
  [{ username: 'abc' }, { username: 'Username must be at least 4 characters.' }],
  [{ password: '1234567' }, { password: 'Password must contain at least 8 characters.' }],
  [{ password: 'x'.repeat(65) }, { password: 'Password must contain at most 64 characters.' }],
  [{ confirmPassword: 'another one' }, { confirmPassword: 'Passwords must match.' }],
  [
    { facilities: [], roles: [] },
    { facilities: REQUIRED, roles: REQUIRED },
  ],
])('refuses %j', async (changes, errors) => {
  expect(await errorsOf((await openWard()).admin.post('/api/users', { ...newUser, ...changes }))).toEqual(errors);
});

test('refuses a username or an email that is taken, whatever its case', async () => {
  const { admin } = await openWard();
  await accepted(admin.post('/api/users', { ...newUser, email: 'r@example.org' }));
  for (const clash of [{ username: 'ROBIN' }, { username: 'other', email: 'R@example.org' }]) {
    const { status, body } = await admin.post('/api/users', { ...newUser, ...clash });
    expect([status, body.title]).toEqual([409, 'Username and Email must be unique.']);
  }
});

test('filters and pages the list, and exports all of it', async () => {
  const ward = await openWard();
  await accepted(ward.admin.put(`/api/users/${await idOf(ward, 'viewer')}`, { status: false }));
  const names = async (search) =>
    (await accepted(ward.admin.get(`/api/users?${search}`))).content.map((each) => each.username);
  expect(await names('status=false')).toEqual(['viewer']);
  expect(await names('username=NUR')).toEqual(['nurse']);
  expect(await names('roles=HCI_ADMIN,ROLE_READ_ONLY_USER')).toEqual(['admin', 'viewer']);
  expect(await names('size=2&page=2')).toEqual(['nurse', 'observer']);
  expect(await names('size=2&export=true')).toHaveLength(6);
  const { tables } = await accepted(ward.admin.get('/api/users/export?status=false'));
  expect(tables[0].rows).toEqual([['viewer', null, 'Test', 'viewer', 'Inactive', 'Test Lodge', 'Viewer']]);
});

test('lets nobody grant a role or a facility that they lack, or take over a stronger account', async () => {
  const ward = await openWard();
  const clerk = await clerkOf(ward);
  const offered = (await accepted(clerk.get('/api/users/roles'))).map((each) => each.role);
  expect(offered).toContain('ROLE_HH_OBSERVER');
  expect(offered).not.toContain('ROLE_NURSE');
  const { id } = await accepted(clerk.post('/api/users', newUser));
  for (const call of [
    clerk.post('/api/users', { ...newUser, username: 'second', roles: presets.nurse }),
    clerk.put(`/api/users/${id}`, { facilities: [1, 2] }),
    clerk.put(`/api/users/${await idOf(ward, 'clerk')}`, { roles: presets.administrator }),
    clerk.put(`/api/users/${await idOf(ward, 'admin')}/password`, { password: 'mine from now on' }),
    clerk.put(`/api/users/${await idOf(ward, 'nurse')}`, { email: 'clerk@example.org' }),
  ]) {
    expect(await verdict(call)).toBe('403 forbidden');
  }
  expect(await verdict(clerk.put(`/api/users/${await idOf(ward, 'outsider')}`, { status: false }))).toBe(
    '404 not-found',
  );
});

test('never gives an administrator more facilities than were chosen', async () => {
  const ward = await openWard();
  const { admin } = ward;
  const refused = { facilities: expect.stringContaining('works in every facility') };
  expect(await errorsOf(admin.post('/api/users', { ...newUser, roles: presets.administrator }))).toEqual(refused);
  const nurse = `/api/users/${await idOf(ward, 'nurse')}`;
  expect(await errorsOf(admin.put(nurse, { roles: presets.administrator }))).toEqual(refused);
  await accepted(admin.put(nurse, { roles: [...presets.administrator, 'ROLE_READ_ONLY_USER'] }));
  expect(await errorsOf(admin.put(nurse, { roles: presets.administrator }))).toEqual(refused);
  await accepted(admin.put(nurse, { roles: presets.administrator, facilities: [2, 1] }));
  expect(await errorsOf(admin.put(nurse, { facilities: [1] }))).toEqual(refused);

  // The way that the refusal offers.
  await ward.admit({ facId: 2, unitId: 3 });
  const roles = presets.administrator.filter((role) => role !== 'HCI_ADMIN');
  expect(await accepted(admin.put(nurse, { roles, facilities: [1] }))).toMatchObject({ facilities: [1] });
  expect((await accepted(ward.nurse.get('/api/clients'))).content).toEqual([]);
});

test('shows an administrator who was stored with one facility in all, and lets them be edited', async () => {
  const ward = await openWard();
  const stored = { username: 'early', name: 'Test early', roles: presets.administrator, facilityIds: [1] };
  await ward.database.write((sql) => saveUser(sql, stored));
  const path = `/api/users/${await idOf(ward, 'early')}`;
  const served = await accepted(ward.admin.put(path, { lastName: 'Renamed' }));
  expect(served.facilities).toEqual([1, 2]);
  await accepted(ward.admin.put(path, served));
});

test('keeps the last administrator in', async () => {
  const ward = await openWard();
  const path = `/api/users/${await idOf(ward, 'admin')}`;
  for (const change of [
    { status: false },
    { roles: presets.lead },
    { roles: presets.administrator.filter((role) => role !== 'ROLE_NURSE') },
    { roles: [...presets.administrator, 'ROLE_READ_ONLY_USER'] },
  ]) {
    expect(await verdict(ward.admin.put(path, change))).toBe('409 last-administrator');
  }
  await accepted(ward.admin.post('/api/users', { ...newUser, facilities: [1, 2], roles: presets.administrator }));
  expect((await accepted(ward.admin.put(path, { status: false }))).status).toBe(false);
});

test("ends a deactivated user's access at once, and reactivating does not revive their old session", async () => {
  const ward = await openWard();
  const { id } = await accepted(ward.admin.post('/api/users', newUser));
  const { accessToken, refreshToken } = await accepted(ward.anonymous.post('/api/auth/login', newUser));
  const robin = ward.clientWith(() => accessToken);
  await accepted(robin.get('/api/hh/observations'));
  await accepted(ward.admin.put(`/api/users/${id}`, { status: false }));
  expect(await verdict(robin.get('/api/hh/observations'))).toBe('401 sign-in-required');
  expect(await signIn(ward, 'robin', newUser.password)).toBe('401 sign-in-failed');
  await accepted(ward.admin.put(`/api/users/${id}`, { status: true }));
  expect(await verdict(ward.anonymous.post('/api/auth/refresh', { refreshToken }))).toBe('401 sign-in-required');
});

test('resets a password, which ends the old one and its sessions', async () => {
  const ward = await openWard();
  const { id } = await accepted(ward.admin.post('/api/users', newUser));
  const { refreshToken } = await accepted(ward.anonymous.post('/api/auth/login', newUser));
  await accepted(ward.admin.put(`/api/users/${id}/password`, { password: 'a new password' }));
  expect(await signIn(ward, 'robin', newUser.password)).toBe('401 sign-in-failed');
  expect(await verdict(ward.anonymous.post('/api/auth/refresh', { refreshToken }))).toBe('401 sign-in-required');
  await accepted(ward.anonymous.post('/api/auth/login', { username: 'robin', password: 'a new password' }));
});
