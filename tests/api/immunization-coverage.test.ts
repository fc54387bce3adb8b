import { expect, test } from 'vitest';
import { users } from '../support/clinic';
import { accepted, openWard, signedInAs } from './ward';

// Today is 10 March 2026. Units 1 and 2 are facility 1's, and unit 3 is facility 2's.
const JANUARY = { start: '2026-01-01', end: '2026-01-31' };
const RATES = '/api/analysis/immunization-rates';

async function home() {
  const ward = await openWard();
  const { admin } = ward;
  let number = 0;
  const dose = ({ id }, date, more) =>
    accepted(
      admin.post('/api/immunization', {
        clientId: id,
        description: 'Influenza',
        vaccineType: 'Unknown',
        date,
        declined: false,
        ...more,
      }),
    );
  return {
    ...ward,
    dose,
    admit: (fields) => ward.admit({ patientId: `${++number}`, admissionDate: '2025-01-06', ...fields }),
    hire: (fields) => ward.hire({ staffId: `S${++number}`, hireDate: '2025-01-06', ...fields }),
    stay: ({ id }, kind, date, more) => accepted(admin.post(`/api/clients/${id}/stays`, { kind, date, ...more })),
    edit: ({ id }, changes) => accepted(admin.put(`/api/clients/${id}`, changes)),
    coverage: async (filter, reader = admin) =>
      (await accepted(reader.post(`${RATES}/coverage`, { ...JANUARY, ...filter }))).map(
        ({ who, covered, people }) => `${who} ${covered}/${people}`,
      ),
    doses: async (filter, reader = admin) =>
      (await accepted(reader.post(RATES, { ...JANUARY, groupBy: 'facility', ...filter }))).summary.groups.map(
        ({ key, total }) => `${key}: ${total.count}`,
      ),
  };
}

test("January's figures stay as they were, for every reader, whoever dies, leaves, moves or comes later", async () => {
  const ward = await home();
  const { admit, hire, dose, stay, edit, coverage, doses } = ward;
  const [dies, moves, transfers, leaves] = [await admit(), await admit(), await admit(), await admit()];
  const [resigns, relocates] = [await hire({ unitId: 1 }), await hire({ unitId: 1 })];
  for (const person of [dies, moves, transfers, relocates]) await dose(person, '2026-01-15');
  const local = await signedInAs(ward, [...users.nurse.roles, 'ROLE_ADMIN_STAFF']);

  async function expectJanuary() {
    for (const reader of [ward.admin, local])
      for (const filter of [{ facIds: [1] }, { facIds: [1], status: ['C'] }, { unitIds: [1], status: ['C'] }]) {
        expect(await coverage(filter, reader)).toEqual(['Residents 3/4', 'Staff 1/2']);
        expect(await doses(filter, reader)).toEqual(['1: 4']);
      }
    expect(await coverage({ facIds: [1] }, ward.nurse)).toEqual(['Residents 3/4']);
    expect([await coverage({ facIds: [2] }), await doses({ facIds: [2] })]).toEqual([[], []]);
  }

  await expectJanuary();
  await stay(dies, 'death', '2026-02-01');
  await stay(moves, 'move', '2026-02-01', { unitId: 2 });
  await stay(transfers, 'transfer', '2026-02-01', { facId: 2, unitId: 3 });
  await stay(leaves, 'discharge', '2026-02-01');
  await edit(resigns, { status: 'D' });
  await edit(relocates, { facId: 2, unitId: 3 });
  await admit({ admissionDate: '2026-02-01' });
  await hire({ unitId: 1, hireDate: '2026-02-01' });
  await expectJanuary();
});

test('Active means on the last of the dates, and no status means at any time in them', async () => {
  const { admit, hire, dose, stay, coverage, doses } = await home();
  const [died, away, transferred] = [await admit(), await admit(), await admit()];
  for (const person of [died, away, transferred]) await dose(person, '2026-01-05');
  await stay(died, 'death', '2026-01-31');
  await stay(away, 'leave', '2026-01-20');
  await stay(transferred, 'transfer', '2026-01-20', { facId: 2, unitId: 3 });
  await dose(await hire({ endDate: '2026-01-31', staffCategory: 'contractor' }), '2026-01-05');
  await hire({ endDate: '2026-01-30' });
  await hire({ endDate: '2025-12-31' });

  expect(await coverage({ facIds: [1] })).toEqual(['Residents 3/3', 'Staff 1/2']);
  expect(await coverage({ facIds: [1], status: ['C'] })).toEqual(['Residents 1/1', 'Staff 1/1']);
  expect(await coverage({ facIds: [1], status: ['D'] })).toEqual(['Residents 1/1', 'Staff 0/1']);
  expect(await coverage({ staffCategory: ['contractor'] })).toEqual(['Staff 1/1']);
  // The dose counts for them wherever it was given, and as a record where it was given.
  expect(await coverage({ facIds: [2], status: ['C'] })).toEqual(['Residents 1/1']);
  expect(await doses({ status: ['C'] })).toEqual(['1: 3']);
});

test('a campaign counts the residents and staff of its last day, or of today', async () => {
  const { admin, admit, hire, dose, edit } = await home();
  await admit();
  await dose(await hire({ endDate: '2025-09-30' }), '2025-02-01');
  await hire({ hireDate: '2025-07-01' });
  await edit(await hire(), { status: 'D' });
  const campaign = (season) => accepted(admin.get(`/api/immunization/campaign?description=Influenza&season=${season}`));
  expect(await campaign(2024)).toMatchObject({ residents: { due: 1 }, staff: { done: 1, due: 1, total: 2 } });
  expect(await campaign(2025)).toMatchObject({ residents: { due: 1 }, staff: { done: 0, due: 1, total: 1 } });
});

test("an outbreak's staff at risk are those who worked in its area on its dates, for every reader", async () => {
  const { admin, nurse, hire, edit, declare, openCase } = await home();
  const atRisk = [
    await hire({ unitIds: [2, 1] }),
    await hire(),
    await hire({ unitId: 1, endDate: '2026-01-10' }),
    await hire({ unitId: 1, hireDate: '2026-01-20' }),
  ];
  await hire({ unitId: 1, endDate: '2026-01-09' });
  await hire({ unitId: 1, hireDate: '2026-01-21' });
  await hire({ facId: 2 });
  await hire({ unitId: 2 });
  const { id } = await declare({ declaredDate: '2026-01-12', resolvedDate: '2026-01-20' });
  await openCase(await hire({ unitId: 2 }), { outbreakId: id, onsetDate: '2026-01-10' });
  await openCase(atRisk[0], { outbreakId: id, onsetDate: '2026-01-13' });
  await edit(atRisk[0], { unitIds: [2] });
  await edit(atRisk[1], { status: 'D' });
  for (const reader of [admin, nurse]) {
    expect((await accepted(reader.get(`/api/outbreak/${id}/figures`))).staffAttackRate).toMatchObject({
      part: 2,
      of: 5,
    });
    expect(await accepted(reader.get(`/api/outbreak/${id}`))).toMatchObject({ staffOnRoster: 5 });
  }
});
