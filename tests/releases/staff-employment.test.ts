import { expect, test } from 'vitest';
import { outbreakRecord } from '../../src/domain/outbreaks/outbreak';
import { SqlStore } from '../../src/server/database/sql-store';
import { staffEmployment } from '../../src/server/upgrades/staff-employment';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { accepted, openWard } from '../api/ward';

test('staff of 0.1.0 get the employment that their audit trail implies, and an outbreak keeps its staff at risk', async () => {
  const ward = await openWard({ now: '2026-01-05T15:00:00.000Z' });
  const { admin, hire, clock, database } = ward;
  const on = (day) => (clock.now = `2026-${day}T15:00:00.000Z`);
  const edit = ({ id }, changes) => accepted(admin.put(`/api/clients/${id}`, changes));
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

  await database.write(async (sql) => {
    // What 0.1.0 would hold after the same entries.
    const store = new SqlStore(sql);
    await sql.deleteFrom('record_employment').execute();
    await store.put(outbreakRecord, [{ ...(await store.get(outbreakRecord, outbreak.id)), staffOnRoster: 3 }]);
    await runUpgrade(sql, staffEmployment, on('03-10'));
  });

  const spellsOf = async ({ id }) =>
    (await accepted(admin.get(`/api/clients/${id}/employment`)))
      .map((row) => [row.facId, row.unitIds, row.startDate, row.endDate, row.startAssumed || row.endAssumed])
      .toSorted(([a, , since], [b, , other]) => a - b || (since ?? '').localeCompare(other ?? ''));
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
