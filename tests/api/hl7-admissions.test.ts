import { expect, test } from 'vitest';
import { adt, message, pid } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted, verdict } from './ward';

const admission = adt('A01', '20260301', { 3: 'E^101^A' });

test('keeps the census through an admission, a move, a correction, a discharge and its cancellation', async () => {
  const { send, stays, standing, rowsOf } = await openFeed();
  expect(await send(`\ufeff${admission.replaceAll('\r', '\n')}\n`)).toBe('AA|1|OK');
  await send(adt('A02', '20260303', { 3: 'West^201^A' }));
  await send(adt('A08', '20260304', {}, { 5: 'O\\T\\Hare^Ada' }));
  await send(adt('A03', '20260309', { 45: '20260305' }, { 5: 'O\\T\\Hare^Ada' }));
  expect(await stays()).toEqual(['admit 03-01 1', 'move 03-03 4', 'discharge 03-05 null']);
  await send(adt('A13', '20260306', {}, { 5: 'O\\T\\Hare^Ada' }));
  expect(await standing('person')).toMatchObject([
    { patientId: '007', lastName: 'O&Hare', dateOfBirth: '1938-03-25', status: 'C', bedId: 4 },
  ]);

  const commits = (await rowsOf('commits')).length;
  expect(await send(admission.replace('090000', '093000'))).toBe('AA|1|OK');
  expect(await rowsOf('commits')).toHaveLength(commits);
});

test('gives a cancelled admission no day, records a death, and merges two records', async () => {
  const { send, stays, standing } = await openFeed();
  await send(adt('A04', '20260301', { 3: 'East^101^A' }));
  await send(adt('A11', '20260302'));
  expect(await stays()).toEqual(['admit 03-01 1', 'discharge 03-01 null']);
  await send(adt('A01', '20260303', { 3: 'East^101^A' }, { 3: '8' }));
  await send(message('ADT^A40', pid({ 3: '8' }), 'MRG|007'));
  await send(adt('A03', '20260305', { 36: '20' }));
  const [kept, merged] = (await standing('person')).toSorted((a, b) => b.patientId - a.patientId);
  expect([kept.dateOfDeath, merged.mergedInto]).toEqual(['2026-03-05', kept.id]);
});

test('keeps a message whose bed is unknown or taken for review, with nothing of it applied', async () => {
  const { send, waiting, standing, admin, as } = await openFeed();
  await send(admission);
  expect(await send(adt('A01', '20260302', { 3: 'East^101^A' }, { 3: '8', 5: 'Second^Bo' }))).toBe(
    'AA|1|Stored for review',
  );
  await send(adt('A02', '20260303', { 3: 'East^999^A' }, { 5: 'Renamed^Ada' }));
  const [taken, unknown] = await waiting();
  expect([taken.reason, unknown.reason]).toEqual(['This bed is occupied.', 'There is no bed "East, 999, A".']);
  expect(await standing('person')).toMatchObject([{ lastName: 'Lovell' }]);
  await accepted(admin.post(`${HL7}/waiting/${taken.id}`, { withoutBed: true }));
  await send(adt('A02', '20260303', { 3: 'East^102^A' }));
  expect((await admin.post(`${HL7}/waiting/${unknown.id}`, { withoutBed: true })).body.detail).toContain(
    'A later message',
  );
  await accepted(admin.post(`${HL7}/waiting/${unknown.id}`, { dismiss: true }));
  expect([await waiting(), (await standing('person')).length]).toEqual([[], 2]);
  expect(await verdict(as('nurse').post(HL7, admission, { 'content-type': 'text/plain' }))).toBe('403 forbidden');
});

test('an admission that names no facility waits until one is chosen', async () => {
  const { send, standing, waiting, admin } = await openFeed();
  await send(adt('A01', '20260301').replace('Test Lodge', 'Elsewhere'));
  const [{ id, needs }] = await waiting();
  await accepted(admin.post(`${HL7}/waiting/${id}`, { facId: 2 }));
  expect([needs, await standing('person')]).toMatchObject(['facility', [{ facilityId: 2 }]]);
});
