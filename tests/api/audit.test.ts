import { expect, test } from 'vitest';
import { PASSWORD } from '../support/clinic';
import { accepted, giCase, keyed, openWard, resident } from './ward';

/** `trail()` gives the rows written since the clinic was set up. */
async function auditedWard() {
  const ward = await openWard();
  const before = (await ward.rowsOf('audit')).length;
  return { ...ward, trail: async () => (await ward.rowsOf('audit')).slice(before) };
}

test('records who changed a record, with what it was before and after', async () => {
  const { admit, nurse, trail, clock } = await auditedWard();
  const { id } = await admit();
  await accepted(nurse.put(`/api/clients/${id}`, { lastName: 'King' }));
  const rows = await trail();
  expect(rows).toMatchObject([
    { username: 'admin', action: 'person.create', kind: 'person', record_id: id, before: null, at: clock.now },
    { username: 'admin', action: 'person.create', kind: 'stay', person_id: id },
    { username: 'nurse', action: 'person.update', kind: 'person', record_id: id },
  ]);
  expect([JSON.parse(rows[2].before).lastName, JSON.parse(rows[2].after).lastName]).toEqual(['Lovell', 'King']);
});

test('records each record of a queued command, with both its times', async () => {
  const { admit, queuedBy, trail, clock } = await auditedWard();
  const bedside = '2026-03-09T10:00:00.000Z';
  const body = { ...giCase((await admit()).id), precautions: [{ precautionId: 1, startDate: bedside }] };
  await accepted(queuedBy('nurse').post('/api/infection', body, keyed('entry', { 'x-entered-at': bedside })));
  const common = { username: 'nurse', action: 'case.create', at: clock.now, entered_at: bedside };
  expect((await trail()).slice(2)).toMatchObject([
    { ...common, kind: 'case' },
    { ...common, kind: 'precaution' },
  ]);
});

test('adds nothing for a repeat or a refusal', async () => {
  const { nurse, trail } = await auditedWard();
  for (const key of ['first', 'first', 'duplicate']) await nurse.post('/api/clients', resident, keyed(key));
  expect((await trail()).map(({ kind }) => kind)).toEqual(['person', 'stay']);
});

test('records sign-ins and failures, but not a name that is no account', async () => {
  const { anonymous, trail } = await auditedWard();
  for (const [username, password] of [
    ['nurse', 'a guess'],
    ['nobody', 'a guess'],
    ['nurse', PASSWORD],
  ]) {
    await anonymous.post('/api/auth/login', { username, password });
  }
  expect(await trail()).toMatchObject([
    { username: 'nurse', action: 'account.signInFailed' },
    { username: 'nurse', action: 'account.signIn' },
  ]);
});
