import { expect, test } from 'vitest';
import { PASSWORD } from '../support/clinic';
import { accepted, errorsOf, keyed, observation, openWard, verdict } from './ward';

const NEW = 'a newer password';

async function signedIn() {
  const ward = await openWard();
  const signIn = (password, deviceId) =>
    ward.anonymous.post('/api/auth/login', { username: 'nurse', password, deviceId });
  const here = await accepted(signIn(PASSWORD));
  const change = (fields) =>
    ward
      .clientWith(() => here.accessToken)
      .post('/api/auth/password', { currentPassword: PASSWORD, password: NEW, ...fields });
  return { ...ward, signIn, here, change };
}

test("changes the password and ends the account's other sessions, but still takes their unsent work", async () => {
  const { signIn, here, change, anonymous, clientWith, rowsOf } = await signedIn();
  const elsewhere = await accepted(signIn(PASSWORD, crypto.randomUUID()));
  await accepted(change());

  const refresh = ({ refreshToken }) => verdict(anonymous.post('/api/auth/refresh', { refreshToken }));
  expect([await refresh(here), await refresh(elsewhere)]).toEqual(['200', '401 sign-in-required']);
  await accepted(
    clientWith(() => elsewhere.device.sendToken).post('/api/handhygiene/observations', [observation], keyed()),
  );
  expect([await verdict(signIn(PASSWORD)), await verdict(signIn(NEW))]).toEqual(['401 sign-in-failed', '200']);
  expect((await rowsOf('audit')).filter(({ action }) => action === 'account.changePassword')).toMatchObject([
    { username: 'nurse', before: null, after: null },
  ]);
});

test('holds the new password to the rules', async () => {
  const { change } = await signedIn();
  expect(await errorsOf(change({ password: '1234567', confirmPassword: 'other' }))).toEqual({
    password: 'Password must contain at least 8 characters.',
    confirmPassword: 'Passwords must match.',
  });
});

test('needs the current password, and makes the sixth guess wait', async () => {
  const { change } = await signedIn();
  for (let guess = 0; guess < 5; guess++) {
    expect(await errorsOf(change({ currentPassword: 'a guess' }))).toEqual({
      currentPassword: 'This is not your current password.',
    });
  }
  expect(await verdict(change())).toBe('429 too-many-requests');
});
