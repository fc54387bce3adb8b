import { describe, expect, test } from 'vitest';
import { queries } from '../../src/domain/all-handlers';
import { users } from '../support/clinic';
import { accepted, errorsOf, giCase, keyed, observation, openWard, REQUIRED, resident, verdict } from './ward';

const OBSERVE = '/api/handhygiene/observations';

describe('an Idempotency-Key', () => {
  test('makes repeats, even at once, apply once and get the same answer', async () => {
    const { nurse, count } = await openWard();
    const send = () => accepted(nurse.post(OBSERVE, [observation], keyed('one')));
    const [first, second] = await Promise.all([send(), send()]);
    expect([second, await send()]).toEqual([first, first]);
    expect(await count('/api/hh/observations')).toBe(1);
  });

  test('cannot be reused for a different request', async () => {
    const { nurse, count } = await openWard();
    await accepted(nurse.post(OBSERVE, [observation], keyed('one')));
    expect(await verdict(nurse.post(OBSERVE, [{ ...observation, moment: 2 }], keyed('one')))).toBe('422 key-reused');
    expect(await verdict(nurse.post('/api/clients', resident, keyed('one')))).toBe('422 key-reused');
    expect(await count('/api/hh/observations')).toBe(1);
  });

  test('belongs to one account', async () => {
    const { as, count } = await openWard();
    for (const name of ['nurse', 'colleague']) await accepted(as(name).post(OBSERVE, [observation], keyed('one')));
    expect(await count('/api/hh/observations')).toBe(2);
  });

  test('keeps a refusal for its attempt, lets the next attempt succeed, and then answers every attempt with the success', async () => {
    const { nurse, admit } = await openWard();
    const id = crypto.randomUUID();
    const attempt = (number) => nurse.post('/api/infection', giCase(id), keyed('one', { 'x-attempt': number }));
    expect(await verdict(attempt('1'))).toBe('404 not-found');
    await admit({ id });
    expect(await verdict(attempt('1'))).toBe('404 not-found');
    const opened = await accepted(attempt('2'));
    expect([await accepted(attempt('1')), await accepted(attempt('3'))]).toEqual([opened, opened]);
  });

  test('holds at most 128 characters', async () => {
    const { nurse } = await openWard();
    expect(await errorsOf(nurse.post(OBSERVE, [observation], keyed('k'.repeat(129))))).toEqual({
      'idempotency-key': 'Use at most 128 characters',
    });
  });

  test('is not spent by a command from a newer version, which is told to wait', async () => {
    const { nurse } = await openWard();
    expect(await verdict(nurse.post(OBSERVE, [observation], keyed('one', { 'x-command-version': '99' })))).toBe(
      '503 newer-command',
    );
    expect(await verdict(nurse.post(OBSERVE, [observation], keyed('one')))).toBe('200');
  });
});

describe('a send token', () => {
  test('gets only a receipt, however often it repeats an entry', async () => {
    const { queuedBy, count } = await openWard();
    const send = () => accepted(queuedBy('nurse').post('/api/clients', resident, keyed('entry')));
    expect([await send(), await send()]).toEqual([{ receipt: 'entry' }, { receipt: 'entry' }]);
    expect(await count('/api/clients')).toBe(1);
  });

  test('cannot read the answer that the same key got with an access token', async () => {
    const { queuedBy, nurse } = await openWard();
    await accepted(nurse.post('/api/clients', resident, keyed('entry')));
    expect(await accepted(queuedBy('nurse').post('/api/clients', resident, keyed('entry')))).toEqual({
      receipt: 'entry',
    });
  });

  test('gets only the code of a refusal, with none of the values in conflict', async () => {
    const { queuedBy, admit } = await openWard();
    const { id } = await admit();
    const { body } = await queuedBy('nurse').put(
      `/api/clients/${id}`,
      { lastName: 'King', from: { lastName: 'Old' } },
      keyed('entry'),
    );
    expect(body).toEqual({
      type: 'urn:wardlight:problem:conflict',
      status: 409,
      code: 'conflict',
      title: expect.any(String),
      entryId: 'entry',
    });
  });

  test('needs a key, and the account’s own rights', async () => {
    const { queuedBy } = await openWard();
    expect(await errorsOf(queuedBy('nurse').post(OBSERVE, [observation]))).toEqual({ 'idempotency-key': REQUIRED });
    expect(await verdict(queuedBy('observer').post('/api/clients', resident, keyed()))).toBe('403 forbidden');
  });

  test('opens no query, feed, ticket or online-only command', async () => {
    const tablet = (await openWard()).queuedBy('admin');
    const paths = [
      '/api/sync/pull',
      '/api/sync/query',
      '/api/sync/ticket',
      '/api/organization',
      '/api/organization/facilities',
    ];
    const routes = [
      ...[...queries.values()].map(({ route }) => route),
      ...paths.map((path) => ({ method: 'POST', path })),
    ];
    for (const { method, path } of routes) {
      expect([path, await verdict(tablet[method.toLowerCase()](path, undefined, keyed()))]).toEqual([
        path,
        '401 sign-in-required',
      ]);
    }
  });

  test('outlives sign-out and any wait; once its account is inactive, what it sends is only held for review', async () => {
    const { tokens, clientWith, anonymous, clock, database, rowsOf } = await openWard();
    const { device, refreshToken } = await tokens.startSession(users.nurse, crypto.randomUUID());
    const send = () => verdict(clientWith(() => device.sendToken).post(OBSERVE, [observation], keyed()));
    await accepted(anonymous.post('/api/auth/logout', { refreshToken }));
    clock.now = '2027-03-10T15:00:00.000Z';
    expect(await send()).toBe('200');
    await database.write((sql) => sql.updateTable('accounts').set({ active: 0 }).execute());
    expect(await send()).toBe('200');
    expect([(await rowsOf('record_observation')).length, (await rowsOf('held_entries')).length]).toEqual([1, 1]);
  });

  test('keeps the bedside time beside the arrival time, which no other caller can do', async () => {
    const { queuedBy, nurse, admin, clock } = await openWard();
    const bedside = '2026-03-08T20:00:00.000Z';
    for (const client of [queuedBy('nurse'), nurse]) {
      await accepted(client.post(OBSERVE, [observation], keyed(undefined, { 'x-entered-at': bedside })));
    }
    expect((await admin.get('/api/hh/observations')).body.content).toMatchObject([
      { created: clock.now, received: clock.now },
      { created: bedside, received: clock.now, collectionDate: Date.parse(bedside) },
    ]);
  });

  test('is refused a bedside time that no calendar here holds', async () => {
    const tablet = (await openWard()).queuedBy('nurse');
    const headers = keyed('entry', { 'x-entered-at': '0001-01-01T00:00:00.000Z' });
    expect(await verdict(tablet.post(OBSERVE, [observation], headers))).toBe('422 invalid');
  });
});
