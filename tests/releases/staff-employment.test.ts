import { expect, test } from 'vitest';
import { correctEmployment } from '../../src/domain/employment/employment-commands';
import { listEmployment } from '../../src/domain/employment/list-employment';
import { outbreakFigures } from '../../src/domain/outbreaks/figures';
import { outbreakRecord } from '../../src/domain/outbreaks/outbreak';
import { updatePerson } from '../../src/domain/people/update-person';
import { SqlStore } from '../../src/server/database/sql-store';
import { staffEmployment } from '../../src/server/upgrades/staff-employment';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { accepted, openWard } from '../api/ward';
import { deviceOf, online } from '../support/test-device';
import { asFirstDownloaded } from './first-download';

const termsOf = (spells) =>
  spells
    .map((row) => [
      row.facId ?? row.facilityId,
      row.unitIds,
      row.startDate,
      row.endDate,
      row.startAssumed || row.endAssumed,
    ])
    .toSorted(([a, , since], [b, , other]) => a - b || (since ?? '').localeCompare(other ?? ''));

async function wardInJanuary() {
  const ward = await openWard({ now: '2026-01-05T15:00:00.000Z' });
  const { admin, clock, database } = ward;
  return {
    ...ward,
    on: (day) => (clock.now = `2026-${day}T15:00:00.000Z`),
    edit: ({ id }, changes) => accepted(admin.put(`/api/clients/${id}`, changes)),
    spellsOf: async ({ id }) => termsOf(await accepted(admin.get(`/api/clients/${id}/employment`))),
    /** From what 0.1.0 would hold after the same entries. */
    upgrade: (staffOnRoster) =>
      database.write(async (sql) => {
        const store = new SqlStore(sql);
        await sql.deleteFrom('record_employment').execute();
        await store.put(
          outbreakRecord,
          (await store.all(outbreakRecord)).map((each) => ({ ...each, staffOnRoster })),
        );
        await runUpgrade(sql, staffEmployment, clock.now);
      }),
  };
}

test('staff of 0.1.0 get the employment that their audit trail implies, and an outbreak keeps its staff at risk', async () => {
  const ward = await wardInJanuary();
  const { admin, hire, on, edit, spellsOf } = ward;
  const [stays, rehired, moved, twin] = [
    await hire({ staffId: 'S1', unitId: 1 }),
    await hire({ staffId: 'S2' }),
    await hire({ staffId: 'S3', unitId: 1 }),
    await hire({ staffId: 'S4', facId: 2 }),
  ];
  const neverActive = await hire({ staffId: 'S5', status: 'D' });
  on('01-20');
  const outbreak = await ward.declare({ scope: 'Facility', declaredDate: '2026-01-15', resolvedDate: '2026-01-20' });
  on('02-01');
  await edit(rehired, { status: 'D' });
  await edit(moved, { facId: 2, unitId: 3 });
  on('02-10');
  const newcomer = await hire({ staffId: 'S6' });
  await accepted(admin.post(`/api/clients/${stays.id}/merge`, { otherId: twin.id }));
  on('03-01');
  await edit(rehired, { status: 'C' });

  on('03-10');
  await ward.upgrade(3);
  expect(await spellsOf(stays)).toEqual([
    [1, [1], null, null, false],
    [2, [], null, null, false],
  ]);
  expect(await spellsOf(rehired)).toEqual([
    [1, [], null, '2026-02-01', true],
    [1, [], '2026-03-01', null, true],
  ]);
  expect(await spellsOf(moved)).toEqual([
    [1, [1], null, '2026-02-01', true],
    [2, [3], '2026-02-01', null, true],
  ]);
  expect(await spellsOf(neverActive)).toEqual([]);
  expect(await spellsOf(newcomer)).toEqual([[1, [], '2026-02-10', null, true]]);
  expect((await accepted(ward.nurse.get(`/api/outbreak/${outbreak.id}/figures`))).staffAttackRate.of).toBe(3);
});

test('a change on the day that someone was added is a correction, and not their history', async () => {
  const { hire, edit, on, upgrade, spellsOf } = await wardInJanuary();
  const [misplaced, shared, gone] = [
    await hire({ staffId: 'S1' }),
    await hire({ staffId: 'S2' }),
    await hire({ staffId: 'S3' }),
  ];
  await edit(misplaced, { facId: 2 });
  await edit(shared, { facilities: [1, 2] });
  await edit(gone, { status: 'D' });
  on('02-01');
  await edit(shared, { facilities: [1] });
  await upgrade();
  expect(await spellsOf(misplaced)).toEqual([[2, [], null, null, false]]);
  expect(await spellsOf(shared)).toEqual([
    [1, [], null, null, false],
    [2, [], null, '2026-02-01', true],
  ]);
  expect(await spellsOf(gone)).toEqual([]);
});

test('a tablet from 0.1.0 keeps its unsent staff edit, and its correction reaches the present spell', async () => {
  const ward = await wardInJanuary();
  const [moved, leaving] = [await ward.hire({ staffId: 'S1', unitId: 1 }), await ward.hire({ staffId: 'S2' })];
  ward.on('02-01');
  await ward.edit(moved, { unitId: 2 });
  ward.on('03-01');
  const tablet = await deviceOf(ward, 'admin');
  await tablet.save(updatePerson, { id: leaving.id, status: 'D' });
  await asFirstDownloaded(tablet);
  ward.on('03-10');
  await ward.upgrade();

  const held = ({ id }) => tablet.query(listEmployment, { id });
  const left = [[1, [], null, '2026-03-01', true]];
  expect(termsOf(await held(leaving))).toEqual(left);
  const [{ id }] = await held(moved);
  await tablet.save(correctEmployment, { id, endDate: '2026-03-09', from: { endDate: null } });
  expect(termsOf(await held(moved))).toEqual([[1, [2], null, '2026-03-09', false]]);

  tablet.network = online;
  await tablet.sync();
  expect(await tablet.outbox()).toEqual([]);
  expect(termsOf(await held(leaving))).toEqual(left);
  expect(termsOf(await held(moved))).toEqual([
    [1, [1], null, '2026-02-01', true],
    [1, [2], '2026-02-01', '2026-03-09', true],
  ]);
});

test.each([
  [4, { part: 1, of: 4 }],
  [undefined, { part: 1, of: 0, percent: null }],
])('a tablet from 0.1.0 that holds no staff goes by a stored count of %s, and not by the ill', async (stored, rate) => {
  const ward = await wardInJanuary();
  const ill = await ward.hire();
  const { id } = await ward.declare({ scope: 'Facility', declaredDate: '2026-01-05' });
  await ward.openCase(ill, { onsetDate: '2026-01-04', outbreakId: id });
  await ward.upgrade(stored);
  const tablet = await deviceOf(ward, 'nurse');
  await asFirstDownloaded(tablet);
  expect((await tablet.query(outbreakFigures, { id })).staffAttackRate).toMatchObject(rate);
});
