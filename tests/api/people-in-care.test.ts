import { expect, test } from 'vitest';
import { accepted, openWard, resolution, verdict } from './ward';

const list = async (client, search = '') => (await accepted(client.get(`/api/infection/people?${search}`))).content;

test('a resident is listed with their open cases and the precautions in force now', async () => {
  const ward = await openWard();
  const ada = await ward.admit();
  await ward.admit({ firstName: 'Bea', patientId: '008' });
  const [contact, droplet] = ['Contact', 'Droplet'];
  const { precautions: kinds } = (await accepted(ward.admin.get('/api/precautions')))['_embedded'];
  const precaution = (name, startDate, endDate) => ({
    precautionId: kinds.find(({ displayText }) => displayText === name).id,
    startDate,
    endDate,
  });
  // The clock reads 15:00 UTC on 10 March.
  await ward.openCase(ada, {
    precautions: [
      precaution(droplet, '2026-03-05T15:00:00Z', '2026-03-10T14:00:00Z'),
      precaution(droplet, '2026-03-11T15:00:00Z'),
    ],
  });
  const ended = await ward.openUti(ada, undefined, { precautions: [precaution(contact, '2026-03-05T15:00:00Z')] });
  await accepted(ward.admin.post(`/api/infection/${ended.id}/resolve`, { ...resolution, endPrecautionIds: [] }));

  expect(await list(ward.nurse)).toMatchObject([
    { firstName: 'Ada', precautions: [contact], openCases: [{ infectionSite: 'GI', onsetDate: '2026-03-05' }] },
    { firstName: 'Bea', precautions: [], openCases: [] },
  ]);
});

test('room order takes one facility at a time, and those with no place last', async () => {
  const ward = await openWard();
  const places = { Nowhere: [1, null, null], West201: [1, 2, 4], East102: [1, 1, 3], East101: [1, 1, 1] };
  for (const [at, [lastName, [facId, unitId, bedId]]] of Object.entries({ ...places, Harbour: [2, 3, 5] }).entries())
    await ward.admit({ lastName, patientId: String(at), facId, unitId, bedId });
  // Test Harbour comes before Test Lodge.
  expect((await list(ward.admin, 'sortBy=location')).map(({ lastName }) => lastName)).toEqual([
    'Harbour',
    'East101',
    'East102',
    'West201',
    'Nowhere',
  ]);
});

test('it gives nothing of another facility, and nothing to an observer', async () => {
  const ward = await openWard();
  await ward.openCase(await ward.admit());
  expect(await list(ward.as('outsider'))).toEqual([]);
  expect(await verdict(ward.as('observer').get('/api/infection/people'))).toBe('403 forbidden');
});
