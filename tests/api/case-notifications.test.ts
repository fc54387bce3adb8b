import { expect, test } from 'vitest';
import { infectionNote } from '../../src/domain/cases/describe-case';
import { notifiedWord } from '../../src/domain/cases/notified';
import { accepted, openWard } from './ward';

async function withCase(given = {}) {
  const ward = await openWard();
  const { id } = await ward.openCase(await ward.admit({ bedId: 1, admissionDate: '2026-02-01' }), given);
  const path = `/api/symptomDetails/${id}`;
  const edit = (changes, user = ward.nurse) => accepted(user.put(path, changes));
  return { ...ward, id, edit, read: () => accepted(ward.admin.get(path)) };
}

/** The documented field, the two separate ticks, and each claim with its author. */
const told = (served) => [
  [served.physicianNotified, served.doctorNotified, served.publicHealthNotified],
  served.notifications.map(({ name, by }) => `${name} ${by}`),
];

test('keeps who told the physician and who told public health', async () => {
  const { admin, edit, read } = await withCase();
  expect(told(await read())).toEqual([[false, false, false], []]);
  await edit({ doctorNotified: true, from: { doctorNotified: false } });
  expect(told(await edit({ publicHealthNotified: true, from: { publicHealthNotified: false } }, admin))).toEqual([
    [true, true, true],
    ['doctorNotified nurse', 'publicHealthNotified admin'],
  ]);
  expect(told(await edit({ doctorNotified: false, from: { doctorNotified: true } }))).toEqual([
    [true, false, true],
    ['publicHealthNotified admin'],
  ]);
});

test('a tick that names both becomes neither, and outlasts the separate ones', async () => {
  const { edit, read } = await withCase({ physicianNotified: true });
  const alone = [[true, false, false], ['physicianNotified admin']];
  expect(told(await read())).toEqual(alone);
  await edit({ ...(await read()), doctorNotified: true });
  expect(told(await read())[1]).toEqual(['doctorNotified nurse', 'physicianNotified admin']);
  expect(told(await edit({ doctorNotified: false }))).toEqual(alone);
});

test('a program reads back the physicianNotified that it wrote, and sending a case back claims nothing', async () => {
  const { edit, read } = await withCase({ doctorNotified: true });
  expect(told(await edit(await read()))).toEqual([[true, true, false], ['doctorNotified admin']]);
  expect(told(await edit({ ...(await read()), physicianNotified: false }))).toEqual([[false, false, false], []]);
  expect(told(await edit({ physicianNotified: true }))).toEqual([[true, false, false], ['physicianNotified nurse']]);
  expect(told(await edit({ physicianNotified: false }))).toEqual([[false, false, false], []]);
});

test("an entry from release 0.1.0 changes the tick that names both, and leaves a colleague's alone", async () => {
  const { admin, edit } = await withCase();
  await edit({ publicHealthNotified: true }, admin);
  expect(told(await edit({ physicianNotified: true, from: { physicianNotified: false } }))[1]).toEqual([
    'publicHealthNotified admin',
    'physicianNotified nurse',
  ]);
  expect(told(await edit({ physicianNotified: false, from: { physicianNotified: true } }))).toEqual([
    [true, false, true],
    ['publicHealthNotified admin'],
  ]);
});

test('the documented filter finds either, and the separate ones only their own', async () => {
  const { admin, admit, openCase, id: both } = await withCase({ physicianNotified: true });
  const { id: doctor } = await openCase(await admit({ patientId: '8' }), { doctorNotified: true });
  const { id: nobody } = await openCase(await admit({ patientId: '9' }));
  const found = async (filter) =>
    (await accepted(admin.post('/api/infection/search', filter))).content.map(({ id }) => id).toSorted();
  expect(new Set(await found({ physicianNotified: true }))).toEqual(new Set([both, doctor]));
  expect(await found({ physicianNotified: false })).toEqual([nobody]);
  expect(await found({ doctorNotified: true })).toEqual([doctor]);
  expect(await found({ publicHealthNotified: true })).toEqual([]);
});

test('a merge keeps each claim as it was made, and undoing it parts them', async () => {
  const { admin, openCase, id, read } = await withCase({ physicianNotified: true });
  const { client } = await read();
  const { id: otherId } = await openCase(client, { publicHealthNotified: true, allowDuplicate: true });
  await accepted(admin.post(`/api/infection/${id}/merge`, { otherId }));
  expect(told(await read())[0]).toEqual([true, false, true]);
  expect(told(await read())[1].toSorted()).toEqual(['physicianNotified admin', 'publicHealthNotified admin']);
  await accepted(admin.post(`/api/infection/${id}/unmerge`, { otherId }));
  expect(told(await read())).toEqual([[true, false, false], ['physicianNotified admin']]);
});

test("words never split the tick that names both, and a resident's note has nothing about staff", async () => {
  const { read } = await withCase({ physicianNotified: true, staffCaseNotified: true, staffIsolation: 'None' });
  const row = { ...(await read()), personType: 'Client' };
  const note = infectionNote(row, { dateFormat: 'DD-MM-YYYY', rulesEngineEnabled: true }, 'UTC');
  expect(note).toMatch(/^Notifications: Public Health\/Physician Notified, [^;]* by admin\.$/m);
  expect(note).not.toMatch(/staff/i);
  expect(
    ['physicianNotified', 'doctorNotified', 'publicHealthNotified', 'familyNotified'].map((name) =>
      notifiedWord(row, name),
    ),
  ).toEqual(['Yes', 'Not stated', 'Not stated', 'No']);
});
