import { expect, test } from 'vitest';
import { dose, patient } from '../support/records-system';
import { connected, TO_CHECK } from './records-system-ward';
import { accepted } from './ward';

const at = (reference) => ({ managingOrganization: reference && { reference } });
const linked = (type, id) => ({ link: [{ type, other: { reference: `Patient/${id}` } }] });
const replacedBy = (id) => ({ active: false, ...linked('replaced-by', id) });

async function home() {
  const ward = await connected();
  return {
    ...ward,
    send: (...patients) => ward.pull('residents', ...patients),
    roster: async () =>
      (await ward.standing('person'))
        .filter(({ mergedInto }) => !mergedInto)
        .map(({ lastName, externalId, status }) => `${lastName} ${externalId} ${status}`)
        .toSorted(),
  };
}

test('admits only its own Organization from a server that ignores the filter', async () => {
  const { send, system, roster, nurse, settle, toCheck } = await home();
  system.ignored = ['organization'];
  const tally = await send(
    patient('p2', '2', 'Ours', at(`${system.address}/Organization/lodge/_history/3`)),
    patient('p3', '3', 'Theirs', at('Organization/lodge-2')),
    patient('p4', '4', 'Unplaced', at(undefined)),
  );
  expect(tally.setAside).toEqual([{ reason: 'Of another Organization', count: 1 }]);
  expect(await roster()).toEqual(['Lovell p1 C', 'Ours p2 C']);
  expect(await toCheck()).toMatchObject([{ name: 'Ada Unplaced', action: 'admit' }]);
  expect((await accepted(nurse.get(TO_CHECK))).content).toEqual([]);
  await settle({ startDate: '2026-03-01' });
  await send();
  expect([await roster(), await toCheck()]).toEqual([['Lovell p1 C', 'Ours p2 C', 'Unplaced p4 C'], []]);
});

test.each([[['organization']], [[]]])(
  'asks about a resident who is of another Organization, when the server ignores %j',
  async (ignored) => {
    const { send, system, roster, settle, toCheck } = await home();
    system.ignored = ignored;
    await send(patient('p2', '2', 'Moved'));
    await send(patient('p2', '2', 'Moved', at('Organization/other')));
    expect(await toCheck()).toMatchObject([{ name: 'Ada Moved', action: 'discharge' }]);
    await settle({ startDate: '2026-03-10' });
    await send();
    expect([await roster(), await toCheck()]).toEqual([['Lovell p1 C', 'Moved p2 D'], []]);
  },
);

test('follows a resident to the record that replaced theirs, and pulls the doses of both', async () => {
  const { send, pull, roster, toCheck } = await home();
  await send();
  await send(patient('p1', '007', 'Lovell', replacedBy('p2')), patient('p2', '8', 'Lovell'));
  expect([await roster(), await toCheck()]).toEqual([['Lovell p2 C'], []]);
  expect(await pull('immunizations', dose('a', 'p1', '2024-10-01'), dose('b', 'p2', '2025-10-01'))).toMatchObject({
    created: 2,
  });
  expect(await send()).toMatchObject({ unchanged: 1, updated: 0 });
});

test('finds doses under the new record before the roster has been pulled, and doubles none that moved', async () => {
  const { pull, standing } = await home();
  await pull('immunizations', dose('a', 'p1', '2024-10-01'));
  const merged = [patient('p1', '007', 'Lovell', replacedBy('p2')), patient('p2', '8', 'Lovell')];
  await pull('immunizations', ...merged, dose('a', 'p2', '2024-10-02'), dose('b', 'p2', '2025-10-01'));
  expect((await standing('immunization')).map(({ date }) => date).toSorted()).toEqual(['2024-10-02', '2025-10-01']);
});

test.each([
  ['the old one says so', [patient('p1', '007', 'Lovell', replacedBy('p2'))]],
  ['the new one says so', [patient('p2', '8', 'Lovell', linked('replaces', 'p1'))]],
  [
    'an earlier pull discharged the old one',
    [patient('p1', '007', 'Lovell', { active: false }), patient('p1', '007', 'Lovell', replacedBy('p2'))],
  ],
])('merges two residents whose records were merged, when %s', async (_, changes) => {
  const { send, roster, toCheck } = await home();
  await send(patient('p2', '8', 'Lovell'));
  for (const change of changes) await send(change);
  expect([await roster(), await toCheck()]).toEqual([['Lovell p2 C'], []]);
});

test.each([
  ['another name', [patient('p2', '8', 'Stranger')], 'another name'],
  ['a record that is not there', [], 'cannot be read'],
  [
    'itself, by a loop',
    [patient('p2', '8', 'Lovell', { ...replacedBy('p1'), ...at('Organization/x') })],
    'cannot be read',
  ],
])('changes nobody whose record is replaced by %s', async (_, others, reason) => {
  const { send, roster, toCheck } = await home();
  await send();
  await send(patient('p1', '007', 'Lovell', replacedBy('p2')), ...others);
  expect(await roster()).toEqual(['Lovell p1 C']);
  expect(await toCheck()).toMatchObject([{ reason: expect.stringContaining(reason) }]);
});

test.each(['seealso', 'refer'])('admits one resident for two records linked by %s', async (type) => {
  const { send, pull, roster } = await home();
  await send(patient('p2', '8', 'Lovell', linked(type, 'p1')));
  expect(await roster()).toEqual(['Lovell p1 C']);
  expect(await pull('immunizations', dose('b', 'p2', '2025-10-01'))).toMatchObject({ created: 1 });
});

test('discharges an inactive patient, and asks before taking them back', async () => {
  const { send, roster, settle } = await home();
  await send(patient('p1', '007', 'Lovell', { active: false }));
  await send(patient('p1', '007', 'Lovell', { active: true }));
  expect(await roster()).toEqual(['Lovell p1 D']);
  await settle({ startDate: '2026-03-10' });
  expect(await roster()).toEqual(['Lovell p1 C']);
});

test("dates a death by the facility's day, and names what it could not read", async () => {
  const { send, standing, roster, toCheck } = await home();
  await send(
    patient('p1', '007', 'Lovell', { deceasedDateTime: '2026-03-06T03:00:00Z' }),
    patient('p2', '2', 'Born', { birthDate: '1938' }),
    patient('p3', '3', 'Died', { deceasedDateTime: '2026-02' }),
    patient('p4', '4', 'Modified', { modifierExtension: [{ url: 'urn:x:test-patient' }] }),
    patient('p5', '5', '', { name: [{ text: 'Only Text' }] }),
  );
  expect((await standing('person')).flatMap(({ dateOfDeath }) => dateOfDeath ?? [])).toEqual(['2026-03-05']);
  expect(await roster()).toEqual(['Born p2 C', 'Died p3 D', 'Lovell p1 D']);
  expect((await toCheck()).map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    expect.stringMatching(/^Ada Born: .*"1938"/),
    expect.stringMatching(/^Ada Died: .*no whole date/),
    expect.stringMatching(/^Ada Modified: .*urn:x:test-patient/),
    'Only Text: Its first name is required. Its last name is required.',
  ]);
});

test('refuses to guess which of several Organizations an only facility is', async () => {
  const { admin, database, system, run, roster } = await home();
  await database.write((sql) => sql.deleteFrom('record_facility').where('id', '!=', '1').execute());
  await accepted(admin.put('/api/integration/records-system', system.connection));
  await system.put(patient('p2', '2', 'Theirs', at('Organization/other')));
  expect((await run({ entity: 'facilityResidents' })).error).toMatch(/Say which Organization.*lodge, other/);
  expect(await roster()).toHaveLength(1);
});

test('asks before moving a resident from another facility', async () => {
  const { admin, admit, send, settle, standing } = await home();
  await accepted(admin.put('/api/organization/settings', { recordsIntegrationEnabled: false }));
  const { id } = await admit({ facId: 2, unitId: 3, patientId: '2', lastName: 'Mover', admissionDate: '2026-01-01' });
  await accepted(admin.put('/api/organization/settings', { recordsIntegrationEnabled: true }));
  await send(patient('p2', '2', 'Mover'));
  await settle({ startDate: '2026-03-08' });
  expect(await send()).toMatchObject({ created: 0, toCheck: 0 });
  expect(await standing('person')).toContainEqual(expect.objectContaining({ id, facilityId: 1, status: 'C' }));
});
