import { describe, expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../src/server/app/app';
import { PASSWORD, saveUser, users } from '../support/clinic';
import { accepted, openWard } from './ward';

const WRONG = '401 sign-in-failed';
const WAIT = '429 too-many-requests';
const TABLET = '0b6f6c52-7f3e-4c5e-9d55-3d1f1c1a0001';

async function lobby() {
  const ward = await openWard();
  let visitors = 0;
  /** From an address that has not been seen, unless one is given. */
  async function signIn(fields = {}, remoteAddress = `192.0.2.${++visitors}`, app = ward.app) {
    const payload = { username: 'nurse', password: PASSWORD, ...fields };
    const response = await app.inject({ method: 'POST', url: '/api/auth/login', payload, remoteAddress });
    return response.statusCode === 200 ? '200' : `${response.statusCode} ${response.json().code}`;
  }
  const guess = (fields, ...rest) => signIn({ password: 'a guess', ...fields }, ...rest);
  return {
    ...ward,
    signIn,
    guess,
    guesses: async (count, each = () => guess()) => (await Promise.all(Array.from({ length: count }, each))).toSorted(),
    pass: (seconds) => (ward.clock.now = new Date(Date.parse(ward.clock.now) + seconds * 1000).toISOString()),
    trail: async () =>
      (await ward.rowsOf('audit'))
        .filter(({ kind }) => !kind)
        .map(({ username, action, detail }) => [username, action, detail]),
  };
}

const tenThenWait = (count) => [...Array(10).fill(WRONG), ...Array(count - 10).fill(WAIT)];

describe('guesses from many addresses', () => {
  test.each(['nurse', 'nobody'])('at "%s" get ten tries, all at once too, and then longer waits', async (username) => {
    const { guess, guesses, pass, signIn } = await lobby();
    const onNewDevice = () => guess({ username, deviceId: crypto.randomUUID() });
    expect(await guesses(25, onNewDevice)).toEqual(tenThenWait(25));
    expect(await signIn({ username })).toBe(WAIT);
    expect(await signIn({ username: 'colleague' })).toBe('200');
    for (const seconds of [30, 60]) {
      pass(seconds - 1);
      expect(await onNewDevice()).toBe(WAIT);
      pass(1);
      expect(await guesses(3, onNewDevice)).toEqual([WRONG, WAIT, WAIT]);
    }
  });

  test('are counted together by two servers', async () => {
    const { guess, guesses, database, clock, app } = await lobby();
    const other = await buildApp({ database, now: () => clock.now });
    onTestFinished(() => other.close());
    expect(await guesses(14, (_, at) => guess({}, undefined, at % 2 ? app : other))).toEqual(tenThenWait(14));
  });

  test('do not lock her out of her tablet, or a feed out of its address, and gain nothing when she signs in', async () => {
    const { guess, guesses, signIn, pass } = await lobby();
    expect(await signIn({ deviceId: TABLET }, '198.51.100.1')).toBe('200');
    expect(await signIn({}, '198.51.100.2')).toBe('200');
    // A stranger on the home's own Wi-Fi shares the tablet's address.
    expect(await guesses(6, () => guess({}, '198.51.100.1'))).toEqual([...Array(5).fill(WRONG), WAIT]);
    expect(await guesses(11)).toEqual(tenThenWait(11));
    expect(await signIn({ deviceId: TABLET }, '198.51.100.1')).toBe('200');
    expect(await signIn({ deviceId: TABLET })).toBe('200');
    expect(await signIn({}, '198.51.100.2')).toBe('200');
    expect(await guess()).toBe(WAIT);
    pass(30);
    expect(await signIn()).toBe('200');
    expect(await guesses(2)).toEqual([WRONG, WAIT]);
  });

  test("get five tries with her tablet's id", async () => {
    const { guess, guesses, signIn } = await lobby();
    await signIn({ deviceId: TABLET });
    expect(await guesses(6, () => guess({ deviceId: TABLET }))).toEqual([...Array(5).fill(WRONG), WAIT]);
  });

  test('are not confused with many correct sign-ins at once', async () => {
    const { guesses, signIn } = await lobby();
    expect(await guesses(12, () => signIn())).toEqual(Array(12).fill('200'));
  });

  test('are forgotten when an administrator resets the password', async () => {
    const { guesses, signIn, admin, rowsOf } = await lobby();
    await guesses(10);
    const { id } = (await rowsOf('accounts')).find(({ username }) => username === 'nurse');
    await accepted(admin.put(`/api/users/${id}/password`, { password: 'a brand new password' }));
    expect(await signIn({ password: 'a brand new password' })).toBe('200');
  });
});

describe('the audit trail', () => {
  const failed = (detail) => ['nurse', 'account.signInFailed', detail];

  test('has tries at a deactivated account, which is answered like any wrong password', async () => {
    const { signIn, guess, database, trail } = await lobby();
    await database.write((sql) => sql.updateTable('accounts').set({ active: 0 }).execute());
    expect([await signIn(), await guess()]).toEqual([WRONG, WRONG]);
    expect(await trail()).toEqual([
      failed('The account is deactivated, and the password was right'),
      failed('The account is deactivated, and the password was wrong'),
    ]);
  });

  test('has a refusal, and no sign-in, for a revoked device and for an account with no role', async () => {
    const { signIn, database, tokens, trail } = await lobby();
    await tokens.startSession(users.nurse, TABLET);
    await database.write((sql) => sql.updateTable('devices').set({ revoked: '2026-03-10T14:00:00.000Z' }).execute());
    expect(await signIn({ deviceId: TABLET })).toBe('403 device-revoked');
    await database.write((sql) => saveUser(sql, { ...users.nurse, roles: ['ROLE_NURSE'] }));
    expect(await signIn()).toBe('403 forbidden');
    expect(await trail()).toEqual([
      failed(`The device ${TABLET} is revoked`),
      failed('The account has no role that may sign in'),
    ]);
  });
});
