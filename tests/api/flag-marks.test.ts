import { expect, test } from 'vitest';
import { occupantsOn } from '../../src/domain/floor-map/occupants';
import { BARRIER, CONTACT, flagWard } from './flag-ward';
import { accepted } from './ward';

const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;

test('the round has a stop for each resident with a standing flag, though they have no task', async () => {
  const ward = await flagWard();
  await ward.resident('Wound', { bedId: 3 }, { kind: 'wound' });
  await ward.resident('Carrier', { bedId: 1 }, { organism: 'MRSA' });
  await ward.resident('Cleared', { bedId: 2 }, { organism: 'MRSA', endDate: march(9) });
  const gone = await ward.resident('Gone', {}, { organism: 'VRE' });
  await accepted(ward.admin.post(`/api/clients/${gone.id}/stays`, { kind: 'discharge', date: march(9) }));
  await ward.flag(await ward.hire(), { organism: 'MRSA' });
  expect((await accepted(ward.admin.get('/api/round'))).flatMap(({ stops }) => stops)).toMatchObject([
    { client: { lastName: 'Carrier' }, tasks: [] },
    { client: { lastName: 'Wound' }, tasks: [] },
  ]);
});

/** Ada has no case. She moves from bed 1 to the other unit on the 8th. */
async function marked() {
  const ward = await flagWard();
  const ada = await ward.resident(
    'Lovell',
    { bedId: 1 },
    { organism: 'MRSA', startDate: march(3) },
    { kind: 'catheter', startDate: march(4), endDate: march(5) },
    { kind: 'feedingTube', active: false },
    { kind: 'wound', startDate: march(9) },
    { kind: 'centralLine', startDate: march(9), endDate: march(10) },
  );
  await ward.start(ada, CONTACT, { startDate: `${march(3)}T15:00:00Z`, endDate: `${march(4)}T15:00:00Z` });
  await ward.start(ada, BARRIER, { startDate: `${march(5)}T15:00:00Z` });
  await accepted(
    ward.admin.post(`/api/clients/${ada.id}/stays`, { kind: 'move', date: march(8), facId: 1, unitId: 2, bedId: 4 }),
  );
  return { ...ward, ada };
}

const marksOn = (floor, day, instant) =>
  [...occupantsOn(floor, march(day), instant).values()]
    .flat()
    .map(({ precautions, barriers, flags }) => [precautions, barriers, flags.map(({ label }) => label)].join(' | '));

test('the floor map marks flags and precautions on their own days, and keeps Enhanced Barrier apart from isolation', async () => {
  const ward = await marked();
  const east = await accepted(ward.nurse.get(`/api/units/1/map?from=${march(1)}`));
  expect([2, 3, 4, 5, 6, 8].flatMap((day) => marksOn(east, day))).toEqual([
    ' |  | ',
    'Contact |  | MRSA',
    'Contact |  | MRSA,Catheter',
    ' | Enhanced Barrier | MRSA,Catheter',
    ' | Enhanced Barrier | MRSA',
  ]);
  // The line that came out this morning is off the live map.
  const west = await accepted(ward.nurse.get('/api/units/2/map'));
  expect(marksOn(west, 10, ward.clock.now)).toEqual([' | Enhanced Barrier | MRSA,Chronic wound']);
});

test("the map's workbook lists the marks of its dates and its unit", async () => {
  const { nurse, ada } = await marked();
  const rows = async (from, to) =>
    (await accepted(nurse.post('/api/units/1/map/export', { from: march(from), to: march(to) }))).tables[1]?.rows;
  const row = (kind, what, first, last) => [
    'Ada Lovell',
    ada.location,
    kind,
    what,
    { date: march(first) },
    last ? { date: march(last) } : null,
  ];
  expect(await rows(6, 10)).toEqual([
    row('Precaution with no case', 'Enhanced Barrier', 5),
    row('Resistant organism', 'MRSA', 3),
  ]);
  expect(await rows(1, 4)).toEqual([
    row('Precaution with no case', 'Contact', 3, 4),
    row('Resistant organism', 'MRSA', 3),
    row('Device', 'Catheter', 4, 5),
  ]);
  expect(await rows(1, 2)).toBeUndefined();
});
