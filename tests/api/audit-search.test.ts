import { expect, test } from 'vitest';
import { saveUser } from '../support/clinic';
import { accepted, openWard } from './ward';

async function wardWithHistory() {
  const ward = await openWard();
  const ada = await ward.admit();
  await ward.admit({ firstName: 'Bea', lastName: 'Other', patientId: '8' });
  ward.clock.now = '2026-03-12T03:00:00.000Z';
  await accepted(ward.nurse.put(`/api/clients/${ada.id}`, { city: 'Elora', middleName: '=1+1' }));
  const search = async (filter, client = ward.admin) =>
    (await accepted(client.post('/api/audit/search', filter))).content;
  return { ...ward, ada, search };
}

test('finds changes by person, user and date, with before and after', async () => {
  const { search } = await wardWithHistory();
  expect((await search({ person: 'lovell' })).map((row) => row.action)).toEqual([
    'person.update',
    'person.create',
    'person.create',
  ]);
  expect(await search({ person: 'nobody' })).toEqual([]);
  expect(await search({ username: '%' })).toEqual([]);
  const edits = await search({ username: 'NURS' });
  expect(edits).toMatchObject([{ about: 'Ada Lovell', what: 'Edit a resident or staff member' }]);
  expect(edits[0].changes).toEqual([
    { field: 'Middle name', before: '', after: '=1+1' },
    { field: 'City', before: '', after: 'Elora' },
  ]);
  // 03:00 UTC on the 12th is still the 11th in Toronto.
  expect(await search({ from: '2026-03-11', to: '2026-03-11' })).toEqual(edits);
  expect(await search({ from: '2026-03-12' })).toEqual([]);
});

test("keeps a device's offline views, exports and prints once, at their own time", async () => {
  const { ada, queuedBy, search, clock } = await wardWithHistory();
  const at = '2026-03-11T09:00:00.000Z';
  const activity = [
    { action: 'record.view', detail: 'Residents', personIds: [ada.id] },
    { action: 'report.export', detail: 'Hand Hygiene Compliance (pdf)', personIds: [] },
    { action: 'page.print', detail: '/hh', personIds: [] },
  ].map((event) => ({ ...event, id: crypto.randomUUID(), at }));
  for (let round = 0; round < 2; round++)
    await accepted(queuedBy('nurse').post('/api/sync/check-in', { activity, pending: 0 }));
  expect(await search({ kind: 'view' })).toMatchObject([
    { username: 'nurse', about: 'Ada Lovell', enteredAt: at, at: clock.now },
  ]);
  expect((await search({ kind: 'output' })).map((row) => row.what)).toEqual([
    'Printed: /hh',
    'Exported: Hand Hygiene Compliance (pdf)',
  ]);
});

test('counts what an API client reads as a view', async () => {
  const { ada, as, search } = await wardWithHistory();
  await accepted(as('viewer').get(`/api/clients/${ada.id}`));
  expect(await search({ kind: 'view' })).toMatchObject([{ username: 'viewer', about: 'Ada Lovell' }]);
});

test('shows an auditor who is not a nurse that a record changed, but not whose or how', async () => {
  const { database, tokens, clientWith, search } = await wardWithHistory();
  const auditor = {
    username: 'auditor',
    name: 'Test auditor',
    roles: ['ROLE_READ_ONLY_USER', 'HCI_AUDIT_ADMIN'],
    facilityIds: [1],
  };
  await database.write((sql) => saveUser(sql, auditor));
  const client = clientWith(async () => (await tokens.startSession(auditor, null)).accessToken);
  expect(await search({ username: 'nurse' }, client)).toMatchObject([
    { action: 'person.update', about: null, changes: [] },
  ]);
});

test('exports every matching event', async () => {
  const { admin } = await wardWithHistory();
  const { tables } = await accepted(admin.post('/api/audit/export', { username: 'nurse' }));
  const when = { date: '2026-03-11', time: '23:00' };
  expect(tables[0].rows).toEqual([
    [when, when, 'nurse', 'Edit a resident or staff member', 'Ada Lovell', '', 'Middle name: =1+1; City: Elora'],
  ]);
});

test('cannot be changed or emptied, even by the server', async () => {
  const { database } = await wardWithHistory();
  await expect(database.write((sql) => sql.deleteFrom('audit').execute())).rejects.toThrow('append-only');
  await expect(database.write((sql) => sql.updateTable('audit').set({ username: 'x' }).execute())).rejects.toThrow(
    'append-only',
  );
});

test('names places and dates as screens do, and logs an export made through the API', async () => {
  const { admin, admit, search } = await wardWithHistory();
  await admit({ lastName: 'Placed', patientId: '9', bedId: 3, dateOfBirth: '1940-02-01' });
  expect((await search({ person: 'placed' }))[1].changes).toEqual(
    expect.arrayContaining([
      { field: 'Bed', before: '', after: '102-A' },
      { field: 'Date of birth', before: '', after: '01-02-1940' },
    ]),
  );
  await accepted(admin.get('/api/hh/observations/export'));
  expect(await search({ kind: 'output' })).toMatchObject([{ username: 'admin', action: 'report.export' }]);
});

test("keeps another facility's accounts out of an auditor's trail", async () => {
  const { admin, database, tokens, clientWith, search } = await wardWithHistory();
  for (const facility of [1, 2]) {
    await accepted(
      admin.post('/api/users', {
        username: `user${facility}`,
        password: 'long enough',
        facilities: [facility],
        roles: ['ROLE_USER'],
      }),
    );
  }
  const auditor = {
    username: 'auditor',
    name: 'Test auditor',
    roles: ['ROLE_USER', 'HCI_AUDIT_ADMIN'],
    facilityIds: [1],
  };
  await database.write((sql) => saveUser(sql, auditor));
  const rows = await search(
    { size: 500 },
    clientWith(async () => (await tokens.startSession(auditor, null)).accessToken),
  );
  expect(rows.filter((row) => row.action === 'account.create').map((row) => row.what)).toEqual([
    'Added the account: user1',
  ]);
});
