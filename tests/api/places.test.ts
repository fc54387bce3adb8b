import { expect, test } from 'vitest';
import { accepted, errorsOf, keyed, observation, openWard, resident, verdict } from './ward';

const FACILITIES = '/api/organization/facilities';
const UNITS = '/api/organization/units';
const manor = { displayText: 'Test Manor', type: 'RET', timeZone: 'America/Halifax' };
const room = (displayText, ...beds) => ({ displayText, beds });

test('numbers a new facility, and its units and beds, after the others', async () => {
  const { admin } = await openWard();
  const add = (fields) =>
    admin.post(FACILITIES, { ...manor, units: [{ displayText: 'Oak', rooms: [room('1', 'A')] }], ...fields });
  expect(Object.keys(await errorsOf(add({ timeZone: 'Halifax' })))).toEqual(['timeZone']);
  expect(Object.keys(await errorsOf(add({ subCategory: 'Coast' })))).toEqual(['category']);
  expect(await verdict(add({ id: 2 }))).toBe('409 id-taken');
  expect(await accepted(add())).toMatchObject({ ...manor, id: 3 });
  expect(await errorsOf(add({ displayText: 'test manor' }))).toEqual({ displayText: '“Test Manor” already exists' });
  const { units } = await accepted(admin.get('/api/organization/reference'));
  expect(units.at(-1)).toMatchObject({ id: 4, facId: 3, rooms: [{ id: 5, beds: [{ id: 7 }] }] });
});

test('changes only the fields of a facility that are sent, and notices a clash', async () => {
  const { admin } = await openWard();
  const rename = (displayText) => admin.put(`${FACILITIES}/1`, { displayText, from: { displayText: 'Test Lodge' } });
  expect(await accepted(rename('Lodge'))).toMatchObject({
    displayText: 'Lodge',
    category: 'Ontario',
    subCategory: 'Central',
  });
  expect(await verdict(rename('Cabin'))).toBe('409 conflict');
});

test('renames a branch of the category tree for all its facilities', async () => {
  const { admin } = await openWard();
  const rename = (branch) => admin.put('/api/organization/categories', branch);
  await accepted(rename({ category: 'British Columbia', displayText: 'Ontario' }));
  await accepted(rename({ category: 'Ontario', displayText: 'Canada' }));
  expect(await accepted(rename({ category: 'Canada', subCategory: 'Central', displayText: 'East' }))).toMatchObject([
    { category: 'Canada', subCategory: 'East' },
    { category: 'Canada', subCategory: null },
  ]);
  expect(await verdict(rename({ category: 'Ontario', displayText: 'Gone' }))).toBe('404 not-found');
});

test('adds units, rooms and beds, but never two of one name', async () => {
  const { admin } = await openWard();
  const unit = { facId: 2, displayText: 'West', rooms: [] };
  expect(await accepted(admin.post(UNITS, unit))).toMatchObject({ id: 4, code: 'WEST' });
  expect(await errorsOf(admin.post(UNITS, unit))).toEqual({ displayText: '“West” already exists' });
  const add = (...rooms) => admin.post(`${UNITS}/2/rooms`, { rooms });
  expect(await errorsOf(add(room('202', 'A'), room('201', 'A')))).toEqual({ rooms: 'Room “201” already exists' });
  expect(await errorsOf(add(room('202', 'A', 'A')))).toEqual({ rooms: 'Bed “A” already exists' });
  expect((await accepted(add(room('202', 'A')))).rooms).toMatchObject([{ id: 3 }, { id: 5, beds: [{ id: 7 }] }]);

  const edit = (...beds) => admin.put(`${UNITS}/1/rooms/1`, { beds });
  expect((await accepted(edit({ id: 2, displayText: 'Window' }, { displayText: 'C' }))).rooms[0].beds).toEqual([
    { id: 1, displayText: 'A' },
    { id: 2, displayText: 'Window' },
    { id: 8, displayText: 'C' },
  ]);
  expect(Object.keys(await errorsOf(edit({ displayText: 'a' })))).toEqual(['beds.0.displayText']);
  expect(Object.keys(await errorsOf(edit({ id: 4, displayText: 'Of another room' })))).toEqual(['beds.0.id']);
});

test.each([
  ['bed', `${UNITS}/1/rooms/1`, { beds: [{ id: 1, displayText: 'A', archived: true }] }, 'bedId'],
  ['room', `${UNITS}/1/rooms/1`, { archived: true }, 'bedId'],
  ['unit', `${UNITS}/1`, { archived: true }, 'unitId'],
  ['facility', `${FACILITIES}/1`, { archived: true }, 'facId'],
])('archives a %s only once it is vacant, and old records keep it', async (_, path, change, field) => {
  const { admin, admit, openCase, readCase } = await openWard();
  const person = await admit({ bedId: 1 });
  const { id } = await openCase(person);
  const before = await readCase(id);
  expect(await verdict(admin.put(path, change))).toBe('409 bed-occupied');
  await accepted(admin.put(`/api/clients/${person.id}`, { status: 'D' }));
  await accepted(admin.put(path, change));
  expect(before.location).toBe('East 101-A');
  expect((await readCase(id)).location).toBe('East 101-A');
  expect(Object.keys(await errorsOf(admin.post('/api/clients', { ...resident, patientId: '8', bedId: 1 })))).toEqual([
    field,
  ]);
});

test('takes work that was queued for a unit before it was archived', async () => {
  const { admin, queuedBy } = await openWard();
  await accepted(admin.put(`${UNITS}/1`, { archived: true, from: { archived: false } }));
  expect(await errorsOf(admin.post('/api/handhygiene/observations', [observation]))).toEqual({
    '0.unitId': 'This unit is archived',
  });
  await accepted(queuedBy('observer').post('/api/handhygiene/observations', [observation], keyed()));
});

test('keeps the last facility', async () => {
  const { admin } = await openWard();
  await accepted(admin.put(`${FACILITIES}/1`, { archived: true }));
  expect(Object.keys(await errorsOf(admin.put(`${FACILITIES}/2`, { archived: true })))).toEqual(['archived']);
});
