import { expect, test } from 'vitest';
import { bedRisks } from '../../src/domain/moves/bed-risks';
import { saveFlag } from '../../src/domain/people/save-flag';
import { deviceOf } from '../support/test-device';
import { accepted, openWard, verdict } from './ward';

const [SHARED_A, SHARED_B, SINGLE, WEST] = [1, 2, 3, 4];
const organism = (name, resistance) => ({ kind: 'organism', organism: name, resistance });

/** Ada is in a room of two beds, and Bea in a single room. Today is 10 March 2026. */
async function withTwo(adasFlags = [], beasFlags = []) {
  const ward = await openWard();
  const { admin } = ward;
  const admitted = { admissionDate: '2025-01-01' };
  const ada = await ward.admit({ ...admitted, bedId: SHARED_A });
  const bea = await ward.admit({ ...admitted, bedId: SINGLE, firstName: 'Bea', patientId: '008' });
  const flag = ({ id }, fields) =>
    accepted(admin.post(`/api/clients/${id}/flags`, { startDate: '2025-06-01', ...fields }));
  for (const each of adasFlags) await flag(ada, each);
  for (const each of beasFlags) await flag(bea, each);
  const ask = (bedId = SHARED_B, query = `clientId=${bea.id}`) =>
    accepted(admin.get(`/api/beds/${bedId}/risks?${query}`));
  return {
    ...ward,
    ada,
    bea,
    flag,
    ask,
    stay: ({ id }, fields) => accepted(admin.post(`/api/clients/${id}/stays`, fields)),
    risks: async (...asked) =>
      (await ask(...asked)).map(({ carrier, organisms, atRisk, openings }) =>
        [
          carrier.name.split(' ')[0],
          ...organisms.map(({ name }) => name),
          atRisk.name?.split(' ')[0] ?? 'new',
          ...openings,
        ].join(' > '),
      ),
  };
}

test.each([
  ['neither carries anything', [{ kind: 'catheter' }], [], []],
  ['a carrier moves in', [], [organism('MRSA')], ['Bea > MRSA > Ada']],
  ['someone moves in with a carrier', [organism('MRSA')], [], ['Ada > MRSA > Bea']],
  [
    'they have a device and a wound',
    [organism('VRE')],
    [{ kind: 'catheter' }, { kind: 'wound', woundType: 'pressure' }, { kind: 'feedingTube', endDate: '2025-07-01' }],
    ['Ada > VRE > Bea > Catheter > Pressure injury'],
  ],
  ['both carry the same', [organism('MRSA')], [organism('MRSA'), { kind: 'catheter' }], []],
  ['the same has two names', [organism('MRSA')], [organism('Staphylococcus aureus', ['methicillin'])], []],
  ['one carries a second organism', [organism('MRSA'), organism('VRE')], [organism('MRSA')], ['Ada > VRE > Bea']],
  [
    'each carries their own, the higher risk first',
    [organism('MRSA')],
    [organism('Klebsiella pneumoniae', ['carbapenemase']), { kind: 'centralLine' }],
    ['Ada > MRSA > Bea > Central line', 'Bea > Klebsiella pneumoniae (Carbapenemase) > Ada'],
  ],
  ['the carrier was cleared', [{ ...organism('MRSA'), endDate: '2026-01-01' }], [], []],
  ['the flag was deleted', [{ ...organism('MRSA'), active: false }], [], []],
  ['the other was cleared', [organism('MRSA')], [{ ...organism('MRSA'), endDate: '2026-01-01' }], ['Ada > MRSA > Bea']],
])('when %s', async (_, adas, beas, wanted) => {
  expect(await (await withTwo(adas, beas)).risks()).toEqual(wanted);
});

test('a new resident is at risk, but nobody is in another room, or from themselves', async () => {
  const { risks, ada } = await withTwo([organism('MRSA')]);
  expect(await risks(SHARED_B, '')).toEqual(['Ada > MRSA > new']);
  expect(await risks(WEST)).toEqual([]);
  expect(await risks(SHARED_B, `clientId=${ada.id}`)).toEqual([]);
});

test('a roommate on leave counts, and one who has been discharged does not', async () => {
  const { ask, stay, ada } = await withTwo([organism('MRSA')]);
  await stay(ada, { kind: 'leave', date: '2026-03-08' });
  expect(await ask()).toMatchObject([{ carrier: { onLeave: true, movingIn: false }, atRisk: { movingIn: true } }]);
  await stay(ada, { kind: 'discharge' });
  expect(await ask()).toEqual([]);
});

test('a late entry warns only if they are still in that bed', async () => {
  const { risks, stay, bea } = await withTwo([organism('MRSA')]);
  const since = (date) => risks(SHARED_B, `clientId=${bea.id}&date=${date}`);
  await stay(bea, { kind: 'move', date: '2026-03-05', unitId: 2, bedId: WEST });
  await stay(bea, { kind: 'leave', date: '2026-03-09' });
  expect([await since('2026-03-04'), await since('2026-03-06')]).toEqual([[], ['Ada > MRSA > Bea']]);
});

test('a resistant positive counts for 90 days, until a flag speaks for it', async () => {
  const { ask, addLab, ada, flag, clock } = await withTwo();
  await addLab(ada, { labId: 'plain' });
  await addLab(ada, { labId: 'negative', organism: 'VRE', result: 'Negative', colonyCount: null });
  await addLab(ada, { organism: 'Klebsiella pneumoniae', resistance: ['carbapenemase'] });
  const name = 'Klebsiella pneumoniae (Carbapenemase)';
  const carried = async () => (await ask()).flatMap(({ organisms }) => organisms);
  clock.now = '2026-06-05T15:00:00.000Z';
  expect(await carried()).toEqual([]);
  clock.now = '2026-06-04T15:00:00.000Z';
  const cpe = organism('Klebsiella pneumoniae', ['carbapenemase']);
  await flag(ada, { ...cpe, endDate: '2025-12-01' });
  expect(await carried()).toEqual([{ name, positiveOn: '2026-03-06' }]);
  await flag(ada, { ...cpe, startDate: '2026-03-06', endDate: '2026-05-01' });
  expect(await carried()).toEqual([]);
});

test('it stops no move, and tells nobody of another facility’s rooms', async () => {
  const { admin, as, bea } = await withTwo([organism('MRSA')]);
  expect(await verdict(as('outsider').get(`/api/beds/${SHARED_B}/risks`))).toBe('404 not-found');
  expect((await accepted(admin.post(`/api/client/${bea.id}/bed/assign`, { bedId: SHARED_B }))).bedId).toBe(SHARED_B);
});

test('a tablet warns of a flag that it has not yet sent', async () => {
  const ward = await withTwo();
  const tablet = await deviceOf(ward, 'nurse');
  await tablet.save(saveFlag, { id: ward.ada.id, ...organism('VRE'), startDate: '2026-03-10' });
  expect(await tablet.query(bedRisks, { id: SHARED_B, personId: ward.bea.id })).toMatchObject([
    { carrier: { name: 'Ada Lovell' }, organisms: [{ name: 'VRE' }] },
  ]);
});

test('a resistance that has no name of its own counts too', async () => {
  const { risks, addLab, ada } = await withTwo();
  await addLab(ada, { organism: 'Acinetobacter baumannii', resistance: ['carbapenem'] });
  await addLab(ada, { labId: 'L2', organism: 'Staphylococcus epidermidis', resistance: ['methicillin'] });
  expect(await risks()).toEqual(['Ada > Acinetobacter baumannii (Carbapenem-resistant) > Bea']);
});
