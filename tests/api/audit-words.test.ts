import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { presets } from '../../src/domain/accounts/presets';
import { recordTypes } from '../../src/domain/catalogue';
import { isShown } from '../../src/server/audit-trail/value-words';
import { eventWords, fieldWords } from '../../src/server/audit-trail/words';
import { accepted, openWard } from './ward';

function sourceIn(folder) {
  const root = new URL(`../../src/${folder}/`, import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'));
  return files.map((name) => readFileSync(new URL(name, root), 'utf8')).join('\n');
}

test('every event that the server writes has words', () => {
  const [server, domain] = [sourceIn('server'), sourceIn('domain')];
  const declared = new Map(
    [...(domain + server).matchAll(/const (\w+) = define\w+\(\{[^}]*?name: '([\w.]+)'/g)].map(([, id, name]) => [
      id,
      name,
    ]),
  );
  const actions = (server.match(/.*(?:\baction\b|_FAILED =|await store\(|auditCall\(|keepService\().*/g) ?? []).flatMap(
    (line) => [
      ...[...line.matchAll(/'([a-z]\w+\.[a-z]\w+)'/g)].map(([, action]) => action),
      ...[...line.matchAll(/(\w+)\.name\b/g)].flatMap(([, id]) => declared.get(id) ?? []),
    ],
  );
  expect(actions).toEqual(expect.arrayContaining(['account.resetPassword', 'languageModel.save', 'hl7.dismiss']));
  expect(actions.filter((action) => !eventWords.has(action))).toEqual([]);
});

test('every field that is shown has words', () => {
  const fieldsIn = (schema) =>
    typeof schema === 'object' && schema
      ? Object.entries(schema).flatMap(([key, part]) =>
          key === 'properties'
            ? Object.entries(part).flatMap(([field, inner]) => (isShown(field) ? [field, ...fieldsIn(inner)] : []))
            : fieldsIn(part),
        )
      : [];
  const schemas = [...recordTypes.values()].map(({ schema }) => z.toJSONSchema(schema, { io: 'input' }));
  const labels = [...new Set(fieldsIn(schemas).map(fieldWords))];
  expect(labels).toEqual(expect.arrayContaining(['Facilities', 'Patient ID', 'Units', 'Address 1', 'Medication']));
  expect(labels.filter((label) => /\b[Ii]ds?\b|[^aeiou]ys\b|[a-z][A-Z\d]|^.$|\b(Ppe|Adt|Fac)\b/.test(label))).toEqual(
    [],
  );
});

async function changesBy(ward, call) {
  const latest = async () => (await accepted(ward.admin.post('/api/audit/search', { kind: 'change' }))).content;
  const [last] = await latest();
  await accepted(call());
  return (await latest())
    .filter(({ id }) => Number(id) > Number(last.id))
    .flatMap(({ about, changes }) => changes.map(({ field, before, after }) => [about, field, before, after]));
}

test('a change to a list shows only what changed', async () => {
  const ward = await openWard();
  const { admin } = ward;
  const [first, second] = await accepted(admin.get('/api/lists/routes'));
  const about = 'Routes · Pick list';
  expect(await changesBy(ward, () => admin.post('/api/lists/routes', { displayText: 'By pump' }))).toEqual([
    [about, 'Entries added', '', 'By pump'],
  ]);
  expect(await changesBy(ward, () => admin.put(`/api/lists/routes/${first.id}`, { displayText: 'Swallowed' }))).toEqual(
    [[about, 'Entries, Swallowed, Name', first.displayText, 'Swallowed']],
  );
  expect(await changesBy(ward, () => admin.post(`/api/lists/routes/${first.id}/move`, { direction: 'down' }))).toEqual([
    [about, 'Entries, order', `Swallowed, ${second.displayText}`, `${second.displayText}, Swallowed`],
  ]);
  expect(await changesBy(ward, () => admin.post('/api/lists/sites/1/move', { direction: 'down' }))).toEqual([
    ['GI · Infection site', 'Place in list', '1', '2'],
    ['Respiratory · Infection site', 'Place in list', '2', '1'],
  ]);
});

test("so does a change to an account's roles and facilities, a checklist or a room", async () => {
  const ward = await openWard();
  const { admin } = ward;
  const [{ id }] = (await accepted(admin.get('/api/users?username=nurse'))).content;
  const roles = [...presets.nurse.filter((role) => role !== 'ROLE_LAB_RESULTS'), 'CC_READ'];
  expect(await changesBy(ward, () => admin.put(`/api/users/${id}`, { roles, facilities: [1, 2] }))).toEqual([
    [null, 'Facilities', 'Test Lodge', 'Test Lodge, Test Harbour'],
    [null, 'Roles added', '', 'Compliance'],
    [null, 'Roles', 'Lab results', 'Removed'],
  ]);
  const outbreak = await ward.declare();
  const checklist = outbreak.checklist.filter(({ text }) => text !== 'Collect specimens');
  expect(await changesBy(ward, () => admin.put(`/api/outbreak/${outbreak.id}/checklist`, checklist))).toEqual([
    ['Outbreak', 'Checklist', expect.stringMatching(/^Collect specimens[^,]*$/), 'Removed'],
  ]);
  expect(await changesBy(ward, () => admin.put('/api/organization/units/1/rooms/1', { displayText: '111' }))).toEqual([
    ['East · Unit', 'Rooms, 111, Name', '101', '111'],
  ]);
});

test("names a PPE step, an observation's outcome and an account's status as their screens do", async () => {
  const ward = await openWard();
  const { admin } = ward;
  const audit = { facId: 1, unitId: 1, workerTypeId: 1, auditTypeId: 1, answers: { 1: 'Rub', 2: 'Yes', 3: 'Yes' } };
  const made = { id: crypto.randomUUID(), ...audit };
  expect(await changesBy(ward, () => admin.post('/api/ppe/audit', made))).toContainEqual([
    'PPE audit',
    'Answers',
    '',
    expect.stringContaining('Putting on: Gown: Yes'),
  ]);
  const edit = { id: made.id, answers: { 2: 'No' }, seconds: { 1: 20 } };
  expect(await changesBy(ward, () => admin.put('/api/ppe/audit', edit))).toEqual([
    ['PPE audit', 'Answers, Putting on: Gown', 'Yes', 'No'],
    ['PPE audit', 'Seconds, Putting on: Hand hygiene', '', '20'],
  ]);
  const [seen] = await ward.observe([{ outcome: { outcome: 'Rub', seconds: 20 } }]);
  const missed = { outcome: { outcome: 'Missed' } };
  expect(await changesBy(ward, () => admin.put(`/api/handhygiene/observations/${seen.id}`, missed))).toEqual([
    ['Hand hygiene observation', 'Outcome', 'Rub, 20 s', 'Missed'],
  ]);
  const [{ id }] = (await accepted(admin.get('/api/users?username=nurse'))).content;
  expect(await changesBy(ward, () => admin.put(`/api/users/${id}`, { status: false }))).toEqual([
    [null, 'Status', 'Active', 'Inactive'],
  ]);
});

test('words an acknowledgement and the carrier that it records, with no id or code', async () => {
  const ward = await openWard();
  const lab = await ward.addLab(await ward.admit(), { resistance: ['esbl'] });
  const answer = { resultId: lab.id, carrier: { carriage: 'colonised' } };
  const changes = await changesBy(ward, () => ward.admin.post('/api/inbox/acknowledgements', answer));
  expect(changes).toContainEqual(['Ada Lovell · Acknowledgement', 'Actions', '', 'Recorded as a carrier']);
  expect(changes.join()).toMatch(/Kind: Resistant organism.*Resistance: ESBL; Carriage: Colonised/);
  expect(changes.join()).not.toMatch(/[\da-f-]{36}|\dT\d/);
});
