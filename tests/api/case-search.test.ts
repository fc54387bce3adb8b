import { expect, test } from 'vitest';
import { accepted, errorsOf, openWard, resolution } from './ward';

const precaution = (precautionId, day) => ({ precautionId, startDate: `2026-03-0${day}T12:00:00Z` });

/**
 * Person  Site  Onset   Onset place     Entered              Later
 * Ada     GI    1 Mar   East 101-A      7 Mar                moved to West on 10 Mar
 * Bea     ARO   20 Feb  East 102-A      8 Mar, 23:00 local   resolved on 10 Mar
 * Cy      GI    5 Mar   facility 2      9 Mar
 * Sam     GI    3 Mar   staff, no unit  9 Mar, an hour later
 */
async function wardWithCases() {
  const ward = await openWard({ now: '2026-03-07T15:00:00.000Z' });
  const { admit, hire, openCase, admin, clock } = ward;
  const ada = await admit({ lastName: 'Young', bedId: 1 });
  const adas = await openCase(ada, { onsetDate: '2026-03-01', precautions: [precaution(1, 1), precaution(2, 3)] });
  clock.now = '2026-03-09T03:00:00.000Z';
  const bea = await admit({ firstName: 'Bea', lastName: 'Côté', patientId: '22', bedId: 3 });
  const beas = await openCase(bea, {
    onsetDate: '2026-02-20',
    infectionSite: 'ARO',
    symptomIds: [],
    precautions: [precaution(4, 2)],
  });
  clock.now = '2026-03-09T18:00:00.000Z';
  await openCase(await admit({ firstName: 'Cy', lastName: 'Adams', patientId: '33', facId: 2, unitId: 3, bedId: 5 }));
  clock.now = '2026-03-09T19:00:00.000Z';
  await openCase(await hire(), { onsetDate: '2026-03-03' });
  clock.now = '2026-03-10T15:00:00.000Z';
  await accepted(admin.put(`/api/clients/${ada.id}`, { unitId: 2, bedId: 4 }));
  await accepted(admin.post(`/api/infection/${beas.id}/resolve`, resolution));
  const search = (filter, headers = {}) => accepted(admin.post('/api/infection/search/', filter, headers));
  return { ...ward, ada, adas, beas, search };
}

const names = ({ content }) => content.map(({ client }) => client.firstName).join(' ');

test.each([
  [{}, 'Cy Sam Ada Bea'],
  [{ facIds: [], unitIds: [], outcomes: [] }, 'Cy Sam Ada Bea'],
  [{ facIds: [2] }, 'Cy'],
  [{ unitIds: [1] }, 'Ada Bea'],
  [{ unitIds: [1], useCurrentLocation: true }, 'Bea'],
  [{ onsetDateFrom: '2026-03-01', onsetDateTo: '2026-03-03' }, 'Sam Ada'],
  [{ createDateFrom: '2026-03-08', createDateTo: '2026-03-08' }, 'Bea'],
  [{ createDateFrom: '2026-03-09T18:30:00Z' }, 'Sam'],
  [{ createDateTo: Date.UTC(2026, 2, 7, 15) }, 'Ada'],
  [{ updateDateFrom: '2026-03-10' }, 'Bea'],
  [{ updateDateTo: '2026-03-08' }, 'Ada'],
  [{ infectionSites: ['ARO'] }, 'Bea'],
  [{ infectionSites: ['Elbow'] }, ''],
  [{ outcomes: ['Not Resolved'] }, 'Cy Sam Ada'],
  [{ outcomes: ['Resolved', 'Deceased'] }, 'Bea'],
  [{ clientType: 'Staff' }, 'Sam'],
  [{ name: 'cote 22' }, 'Bea'],
  [{ firstName: 'ada' }, 'Ada'],
  [{ lastName: 'ada' }, 'Cy'],
  [{ orderBy: 'firstName' }, 'Ada Bea Cy Sam'],
  [{ orderBy: 'lastName' }, 'Cy Bea Sam Ada'],
  [{ orderBy: 'onsetLocation' }, 'Cy Ada Bea Sam'],
  [{ orderBy: 'currentLocation' }, 'Cy Bea Ada Sam'],
  [{ orderBy: 'created' }, 'Sam Cy Bea Ada'],
  [{ orderBy: 'updated' }, 'Bea Sam Cy Ada'],
])('answers %j with "%s"', async (filter, expected) => {
  expect(names(await (await wardWithCases()).search(filter))).toBe(expected);
});

test('finds cases by id, and pages the rest', async () => {
  const { search, beas } = await wardWithCases();
  expect(names(await search({ ids: [beas.id] }))).toBe('Bea');
  expect(await search({ page: 2, size: 3 })).toMatchObject({
    content: [{ id: beas.id }],
    totalElements: 4,
    totalPages: 2,
  });
});

test('reads an instant given for an onset date in the caller’s zone', async () => {
  const { search } = await wardWithCases();
  const filter = { onsetDateTo: '2026-03-01T02:00:00Z' };
  expect(names(await search(filter))).toBe('Ada Bea');
  expect(names(await search(filter, { 'x-time-zone': 'America/Toronto' }))).toBe('Bea');
});

test('counts the open cases that only the dates keep out', async () => {
  const { search } = await wardWithCases();
  expect((await search({ onsetDateFrom: '2026-03-04' })).openOutsideDates).toBe(2);
  expect((await search({ onsetDateFrom: '2026-03-04', clientType: 'Client' })).openOutsideDates).toBe(1);
});

test('refuses an outcome or an order that it does not know', async () => {
  const { admin } = await openWard();
  const errors = await errorsOf(admin.post('/api/infection/search', { outcomes: ['Cured'], orderBy: 'age' }));
  expect(Object.keys(errors)).toEqual(['outcomes.0', 'orderBy']);
});

test('lists precautions newest first, for everyone, one person or one case', async () => {
  const { admin, ada, adas, beas } = await wardWithCases();
  const kinds = async (search) =>
    (await accepted(admin.get(`/api/precautions/?${search}`))).content.map(({ precautionId }) => precautionId);
  expect(await kinds('')).toEqual([2, 4, 1]);
  expect(await kinds(`clientId=${ada.id}`)).toEqual([2, 1]);
  expect(await kinds(`symptomDetailId=${beas.id}`)).toEqual([4]);
  expect(await kinds(`clientId=${ada.id}&symptomDetailId=${beas.id}`)).toEqual([]);
  expect((await admin.get(`/api/precautions?clientId=${ada.id}&page=2&size=1`)).body).toMatchObject({
    content: [
      { clientId: ada.id, symptomDetailId: adas.id, displayText: 'Contact', endDate: null, createdBy: 'admin' },
    ],
    totalPages: 2,
  });
});

test("a unit's list has the open case of a resident who has moved there, but not their ended one", async () => {
  const ward = await openWard();
  const ada = await ward.admit({ admissionDate: '2026-01-05' });
  const [open, ended] = [await ward.openCase(ada), await ward.openUti(ada)];
  await accepted(ward.admin.post(`/api/infection/${ended.id}/resolve`, resolution));
  await accepted(ward.admin.post(`/api/clients/${ada.id}/stays`, { kind: 'move', date: '2026-03-10', unitId: 2 }));
  const listed = async (filter) =>
    (await accepted(ward.nurse.post('/api/infection/search', filter))).content.map(({ id }) => id);
  expect(await listed({ unitIds: [2], withArrivals: true })).toEqual([open.id]);
  expect(await listed({ unitIds: [2] })).toEqual([]);
});
