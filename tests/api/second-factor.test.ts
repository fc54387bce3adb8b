import { describe, expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { stepOf } from '../../src/server/sign-in/codes';
import { PASSWORD } from '../support/clinic';
import { codeAt } from '../support/one-time-codes';
import { accepted, errorsOf, openWard, signedInAs, verdict } from './ward';

const PATH = '/api/auth/second-factor';
const [ASKED, WRONG] = ['401 code-required', '401 wrong-code'];

async function enrolling() {
  const ward = await openWard();
  const { anonymous, clientWith, clock } = ward;
  const signIn = (fields) => anonymous.post('/api/auth/login', { username: 'admin', password: PASSWORD, ...fields });
  const { accessToken } = await accepted(signIn());
  const own = clientWith(() => accessToken);
  const { secret, uri } = await accepted(own.post(`${PATH}/begin`, { password: PASSWORD }));
  return {
    ...ward,
    own,
    secret,
    uri,
    signIn,
    code: (seconds = 0) => codeAt(secret, Date.parse(clock.now) + seconds * 1000),
    pass: (seconds) => (clock.now = new Date(Date.parse(clock.now) + seconds * 1000).toISOString()),
    actions: async () => (await ward.rowsOf('audit')).filter(({ kind }) => !kind).map(({ action }) => action),
  };
}

async function enrolled() {
  const ward = await enrolling();
  const { recoveryCodes } = await accepted(ward.own.post(`${PATH}/confirm`, { code: ward.code() }));
  ward.pass(120);
  return { ...ward, recoveryCodes };
}

// RFC 6238, appendix B, for SHA-1: the key is "12345678901234567890". A code of six digits is the last six.
test.each([
  [59, 0x1, '94287082'],
  [1_111_111_109, 0x23523ec, '07081804'],
  [1_111_111_111, 0x23523ed, '14050471'],
  [1_234_567_890, 0x273ef07, '89005924'],
  [2_000_000_000, 0x3f940aa, '69279037'],
  [20_000_000_000, 0x27bc86aa, '65353130'],
])("takes the standard's code at %i seconds", (seconds, step, code) => {
  const [secret, at] = ['GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', new Date(seconds * 1000).toISOString()];
  expect(stepOf(code.slice(2), secret, at, 0)).toBe(step);
  expect(codeAt(secret, at)).toBe(code.slice(2));
});

describe('turning it on', () => {
  test('needs the password and a first code, and then ends other sessions', async () => {
    const { own, uri, secret, signIn, code, anonymous } = await enrolling();
    expect(secret).toMatch(/^[A-Z2-7]{32}$/);
    expect(uri).toMatch(/^otpauth:\/\/totp\/Wardlight:admin%20at%20Test%20Homes\?/);
    expect(Object.fromEntries(new URL(uri).searchParams)).toMatchObject({ secret, digits: '6', period: '30' });
    expect(await errorsOf(own.post(`${PATH}/begin`, { password: 'a guess' }))).toHaveProperty('password');
    expect(await errorsOf(own.post(`${PATH}/confirm`, { code: code(300) }))).toHaveProperty('code');
    expect(await accepted(own.get(PATH))).toEqual({ enabled: false, recoveryCodesLeft: 0 });
    const { refreshToken } = await accepted(signIn());

    await accepted(own.post(`${PATH}/confirm`, { code: code() }));
    expect(await accepted(own.get(PATH))).toEqual({ enabled: true, recoveryCodesLeft: 10 });
    expect(await verdict(anonymous.post('/api/auth/refresh', { refreshToken }))).toBe('401 sign-in-required');
    expect(await verdict(signIn({ code: code() }))).toBe(WRONG);
  });

  test('cannot replace one that is on', async () => {
    const { own, code } = await enrolled();
    expect(await verdict(own.post(`${PATH}/begin`, { password: PASSWORD }))).toBe('409 conflict');
    expect(await verdict(own.post(`${PATH}/confirm`, { code: code() }))).toBe('409 conflict');
  });

  test('leaves the secret and the recovery codes in no later reply, feed or audit entry', async () => {
    const { own, secret, recoveryCodes, signIn, rowsOf } = await enrolled();
    const replies = [
      await accepted(signIn({ code: recoveryCodes[0] })),
      ...(await Promise.all([PATH, '/api/users', '/api/users/export'].map((path) => accepted(own.get(path))))),
      await accepted(own.post('/api/sync/pull', {})),
    ];
    const shown = JSON.stringify([replies, await rowsOf('audit')]);
    const stored = JSON.stringify(await rowsOf('second_factors'));
    expect(shown).not.toContain(secret);
    for (const code of recoveryCodes)
      expect((shown + stored).replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
  });
});

describe('signing in', () => {
  test('asks for the code only after the right password, on a known device too', async () => {
    const { signIn, code } = await enrolled();
    const deviceId = crypto.randomUUID();
    expect(await verdict(signIn({ password: 'a guess', code: code() }))).toBe('401 sign-in-failed');
    expect(await verdict(signIn({ code: ' ' }))).toBe(ASKED);
    expect(await verdict(signIn({ code: '１２３４５６' }))).toBe(WRONG);
    expect(await verdict(signIn({ deviceId, code: code().replace(/^.../, '$& ') }))).toBe('200');
    expect(await verdict(signIn({ deviceId }))).toBe(ASKED);
    expect(await verdict(signIn({ username: 'nurse' }))).toBe('200');
  });

  test('allows one step of drift, and no code twice or after a later one', async () => {
    const { signIn, code } = await enrolled();
    const verdicts = [];
    for (const seconds of [-60, 60, -30, -30, 30, 0]) verdicts.push(await verdict(signIn({ code: code(seconds) })));
    expect(verdicts).toEqual([WRONG, WRONG, '200', WRONG, '200', WRONG]);
  });

  test('lets in one of two requests that bring the same code at once', async () => {
    const { signIn, code, recoveryCodes } = await enrolled();
    for (const same of [code(), recoveryCodes[0]]) {
      const verdicts = await Promise.all([1, 2].map(() => verdict(signIn({ code: same }))));
      expect(verdicts.toSorted()).toEqual(['200', WRONG]);
    }
  });

  test('takes a recovery code however it is typed, and says so in the audit trail', async () => {
    const { signIn, own, recoveryCodes, actions } = await enrolled();
    expect(new Set(recoveryCodes).size).toBe(10);
    expect(
      await verdict(signIn({ code: recoveryCodes[3].replaceAll('O', '0').toLowerCase().replaceAll('-', '') })),
    ).toBe('200');
    expect(await accepted(own.get(PATH))).toEqual({ enabled: true, recoveryCodesLeft: 9 });
    expect((await actions()).slice(1)).toEqual([
      'secondFactor.turnOn',
      'secondFactor.recoveryCodeUsed',
      'account.signIn',
    ]);
  });

  test('slows guesses at the code from any address, though each brings the right password', async () => {
    const { app, code, actions } = await enrolled();
    const statuses = [];
    for (let at = 0; at < 11; at++) {
      const payload = { username: 'admin', password: PASSWORD, code: code(at < 10 ? 600 : 0) };
      const request = { method: 'POST', url: '/api/auth/login', payload, remoteAddress: `192.0.2.${at}` };
      statuses.push((await app.inject(request)).statusCode);
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
    expect((await actions()).filter((action) => action === 'account.signInFailed')).toHaveLength(10);
  });
});

describe('turning it off', () => {
  test('needs both the password and a code', async () => {
    const { own, code, signIn, actions } = await enrolled();
    const turnOff = (fields) => own.post(`${PATH}/turn-off`, { password: PASSWORD, code: code(), ...fields });
    expect(await errorsOf(turnOff({ password: 'a guess' }))).toHaveProperty('password');
    expect(await errorsOf(turnOff({ code: code(600) }))).toHaveProperty('code');
    expect(await errorsOf(turnOff({ code: undefined }))).toHaveProperty('code');
    expect(await verdict(signIn())).toBe(ASKED);
    await accepted(turnOff());
    expect((await actions()).slice(2)).toEqual([...Array(2).fill('secondFactor.changeFailed'), 'secondFactor.turnOff']);
    expect(await verdict(signIn())).toBe('200');
  });

  test('is open to another administrator, but not to its owner or a weaker account, or by a new password', async () => {
    const ward = await enrolled();
    const { own, signIn, rowsOf } = ward;
    const { id } = (await rowsOf('accounts')).find(({ username }) => username === 'admin');
    const reset = (client) => verdict(client.delete(`/api/users/${id}/second-factor`));
    expect(await reset(own)).toBe('409 conflict');
    expect(await reset(await signedInAs(ward, ['ROLE_USER', 'ROLE_UAM_ADMIN']))).toBe('403 forbidden');
    const other = await signedInAs(ward, presets.administrator, [1, 2]);
    await accepted(other.put(`/api/users/${id}/password`, { password: PASSWORD }));
    expect(await verdict(signIn())).toBe(ASKED);

    const { accessToken } = await accepted(signIn({ code: ward.code() }));
    expect(await reset(other)).toBe('200');
    expect((await rowsOf('audit')).at(-1)).toMatchObject({
      username: 'someone',
      action: 'secondFactor.reset',
      detail: 'admin',
    });
    expect(await verdict(ward.clientWith(() => accessToken).get(PATH))).toBe('401 sign-in-required');
    expect(await verdict(signIn())).toBe('200');
  });
});
