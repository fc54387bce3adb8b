import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { PASSWORD, saveUser, users } from '../support/clinic';
import { accepted, errorsOf, openWard, REQUIRED, verdict } from './ward';

const MINUTE = 60;
const DAY = 86_400;

async function frontDesk() {
  const ward = await openWard();
  const { anonymous, clientWith, clock } = ward;
  return {
    ...ward,
    signIn: (fields = {}) => anonymous.post('/api/auth/login/', { username: 'nurse', password: PASSWORD, ...fields }),
    refresh: ({ refreshToken }) => anonymous.post('/api/auth/refresh/', { refreshToken }),
    use: ({ accessToken }) => verdict(clientWith(() => accessToken).get('/api/clients')),
    pass: (seconds) => (clock.now = new Date(Date.parse(clock.now) + seconds * 1000).toISOString()),
  };
}

describe('signing in', () => {
  test('gives a working token that names the user, roles, organisation and sites', async () => {
    const { signIn, use } = await frontDesk();
    const session = await accepted(signIn({ username: ' Nurse ' }));
    expect(session).toEqual({
      accessToken: expect.any(String),
      refreshToken: expect.any(String),
      tokenType: 'Bearer',
      expiresIn: 15 * MINUTE,
      user: users.nurse,
    });
    expect(decodeJwt(session.accessToken)).toMatchObject({
      username: 'nurse',
      roles: users.nurse.roles,
      org: 'Test Homes',
      idp: 'password',
      default_sites: [1],
    });
    expect(await use(session)).toBe('200');
  });

  test('gives a device the same data key each time, and another account a different one', async () => {
    const { signIn } = await frontDesk();
    const deviceId = crypto.randomUUID();
    const keyOf = async (username) => (await accepted(signIn({ username, deviceId }))).device.dataKey;
    const key = await keyOf('nurse');
    expect(key).toMatch(/^[0-9a-f]{64}$/);
    expect(await keyOf('nurse')).toBe(key);
    expect(await keyOf('colleague')).not.toBe(key);
  });

  test('answers a wrong password and an unknown name alike', async () => {
    const { signIn } = await frontDesk();
    const wrong = await signIn({ password: 'a guess' });
    expect([wrong.status, wrong.body.code]).toEqual([401, 'sign-in-failed']);
    expect((await signIn({ username: 'nobody' })).body).toEqual(wrong.body);
  });

  test('names missing fields', async () => {
    const { signIn } = await frontDesk();
    expect(await errorsOf(signIn({ username: '', password: undefined }))).toEqual({
      username: REQUIRED,
      password: REQUIRED,
    });
  });

  test('turns away an account with neither user role', async () => {
    const { signIn, database } = await frontDesk();
    await database.write((sql) => saveUser(sql, { ...users.nurse, roles: ['ROLE_NURSE'] }));
    expect(await verdict(signIn())).toBe('403 forbidden');
  });

  test('makes one name at one address wait after five failures, longer each time, until it succeeds', async () => {
    const { signIn, pass, app } = await frontDesk();
    const guess = () => verdict(signIn({ password: 'a guess' }));
    const guesses = await Promise.all(Array.from({ length: 6 }, guess));
    // They arrive together, so any of the six may be the one that waits.
    expect(guesses.toSorted((a, b) => a.localeCompare(b))).toEqual([
      ...Array(5).fill('401 sign-in-failed'),
      '429 too-many-requests',
    ]);
    expect(await signIn()).toMatchObject({ status: 429, headers: { 'retry-after': '30' } });
    expect(await verdict(signIn({ username: 'colleague' }))).toBe('200');
    const payload = { username: 'nurse', password: PASSWORD };
    expect(
      (await app.inject({ method: 'POST', url: '/api/auth/login', payload, remoteAddress: '127.0.0.2' })).statusCode,
    ).toBe(200);

    pass(30);
    expect(await guess()).toBe('401 sign-in-failed');
    expect((await signIn()).body.retryAfterSeconds).toBe(60);
    pass(60);
    expect(await verdict(signIn())).toBe('200');
    expect(await guess()).toBe('401 sign-in-failed');
  });

  test('takes 300 requests a minute from one address', async () => {
    const { anonymous } = await frontDesk();
    const verdicts = await Promise.all(
      Array.from({ length: 301 }, () => verdict(anonymous.post('/api/auth/login', {}))),
    );
    expect(verdicts.filter((each) => each !== '422 invalid')).toEqual(['429 too-many-requests']);
  });

  test('stores no password and no usable token', async () => {
    const { signIn, rowsOf } = await frontDesk();
    await signIn({ username: PASSWORD });
    const { refreshToken, device } = await accepted(signIn({ deviceId: crypto.randomUUID() }));
    const stored = JSON.stringify(await Promise.all(['accounts', 'tokens', 'sign_in_failures', 'audit'].map(rowsOf)));
    for (const secret of [PASSWORD, refreshToken, device.sendToken]) expect(stored).not.toContain(secret);
  });
});

describe('a session', () => {
  test('needs a fresh access token after 15 minutes', async () => {
    const { signIn, use, refresh, pass } = await frontDesk();
    const session = await accepted(signIn());
    pass(15 * MINUTE - 1);
    expect(await use(session)).toBe('200');
    pass(1);
    expect(await use(session)).toBe('401 sign-in-required');
    expect(await use(await accepted(refresh(session)))).toBe('200');
  });

  test('ends 30 days after its last refresh', async () => {
    const { signIn, refresh, pass } = await frontDesk();
    const session = await accepted(signIn());
    for (const [days, expected] of [
      [29, '200'],
      [29, '200'],
      [30, '401 sign-in-required'],
    ] as const) {
      pass(days * DAY);
      expect(await verdict(refresh(session))).toBe(expected);
    }
  });

  test('ends at once on sign-out, and leaves the account’s other sessions', async () => {
    const { signIn, use, refresh, anonymous } = await frontDesk();
    const [session, other] = [await accepted(signIn()), await accepted(signIn())];
    expect(await accepted(anonymous.post('/api/auth/logout/', { refreshToken: session.refreshToken }))).toEqual({});
    expect([await use(session), await verdict(refresh(session))]).toEqual(Array(2).fill('401 sign-in-required'));
    expect(await use(other)).toBe('200');
  });

  test('ends at once when its account is switched off', async () => {
    const { signIn, use, refresh, database } = await frontDesk();
    const session = await accepted(signIn());
    await database.write((sql) => sql.updateTable('accounts').set({ active: 0 }).execute());
    expect([await use(session), await verdict(refresh(session))]).toEqual(Array(2).fill('401 sign-in-required'));
    expect(await verdict(signIn())).toBe('401 sign-in-failed');
  });

  test('takes no other kind of token, and none from another server', async () => {
    const { signIn, use, refresh } = await frontDesk();
    const { refreshToken, device } = await accepted(signIn({ deviceId: crypto.randomUUID() }));
    expect(await use({ accessToken: refreshToken })).toBe('401 sign-in-required');
    expect(await verdict(refresh({ refreshToken: device.sendToken }))).toBe('401 sign-in-required');
    expect(await use(await (await openWard()).tokens.startSession(users.nurse, null))).toBe('401 sign-in-required');
  });
});
