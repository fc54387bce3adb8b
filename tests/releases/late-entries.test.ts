import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/case-record/case';
import { precautionRecord } from '../../src/domain/cases/precaution';
import { linkRecord } from '../../src/domain/outbreaks/link';
import { SqlStore } from '../../src/server/database/sql-store';
import { placesFromStays, precautionsEndedLate } from '../../src/server/upgrades/late-entries';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { openImports } from '../api/importing';
import { nov, november } from '../api/november';
import { accepted } from '../api/ward';

/** Rewrites every record of a kind as release 0.1.0 would have left it. */
const asFirstStored = ({ database }, type, fields) =>
  database.write(async (sql) => {
    const store = new SqlStore(sql);
    await store.put(
      type,
      (await store.all(type)).map((record) => ({ ...record, ...fields })),
    );
  });

const upgrade = ({ database, clock }, which) => database.write((sql) => runUpgrade(sql, which, clock.now));

test('a case that a late move left behind goes to its unit, and its outbreak learns of the death', async () => {
  const ward = await november();
  const outbreak = await ward.declare({ scope: 'Facility', unitIds: [], declaredDate: nov(16) });
  const { id } = await ward.isolate(nov(15), { outbreakId: outbreak.id });
  await ward.stay('move', nov(10), { unitId: 2, bedId: 4 });
  await ward.stay('death', nov(20));
  await asFirstStored(ward, caseRecord, { unitId: 1, bedId: 1 });
  await asFirstStored(ward, linkRecord, { unitId: 1, diedOn: undefined });
  const { revision } = await ward.readCase(id);
  expect((await ward.get(`outbreak/${outbreak.id}`)).deathCases).toBe(0);

  await upgrade(ward, placesFromStays);
  expect(await ward.readCase(id)).toMatchObject({ unitId: 2, bedId: 4, revision });
  expect((await ward.get(`outbreak/${outbreak.id}`)).deathCases).toBe(1);
  const latest = (await ward.rowsOf('feed')).toSorted((a, b) => b.position - a.position).slice(0, 2);
  expect(latest.map(({ kind }) => kind)).toEqual(['outbreakCase', 'case']);
  const audited = (await ward.rowsOf('audit')).filter(({ action }) => action === 'upgrade');
  expect(audited.map(({ kind }) => kind)).toEqual(['case', 'outbreakCase']);
});

test.each([
  ['a resolution', nov(15), '2026-11-21T04:59:00.000Z'],
  ['a death', nov(15), '2026-11-21T04:59:00.000Z'],
  ['a resolution', nov(25), '2026-12-30T15:00:00.000Z'],
])(
  'a precaution that %s on the 20th ended in December, and that began on %s, ends at %s',
  async (cause, began, end) => {
    const ward = await november();
    const precautions = [{ precautionId: 1, startDate: `${began}T14:00:00Z` }];
    const infection = await ward.isolate(nov(15), { precautions });
    const endPrecautionIds = [infection.precautions[0].id];
    await (cause === 'a death'
      ? ward.stay('death', nov(20), { endPrecautionIds })
      : ward.post(`infection/${infection.id}/resolve`, {
          outcome: 'Resolved',
          resolutionDate: nov(20),
          endPrecautionIds,
        }));
    await asFirstStored(ward, precautionRecord, { endDate: ward.clock.now, endedBy: undefined });

    await upgrade(ward, precautionsEndedLate);
    expect((await ward.readCase(infection.id)).precautions).toMatchObject([{ endDate: end }]);
  },
);

test.each([
  ['a deletion that was taken back', [{ active: false, ends: true }, { active: true }]],
  ['an edit of a resolved case', [{ origin: 'HAI', ends: true }]],
  [
    'a resolution that was taken back',
    [{ resolutionDate: nov(19), ends: true }, { outcome: null }, { outcome: 'Resolved', resolutionDate: nov(18) }],
  ],
])('a precaution that %s ended keeps its end', async (_, edits) => {
  const ward = await november();
  const { id, precautions } = await ward.isolate(nov(15));
  await ward.post(`infection/${id}/resolve`, { outcome: 'Resolved', resolutionDate: nov(20) });
  const endDate = ward.clock.now;
  for (const { ends, ...edit } of edits) {
    const endPrecautionIds = ends && [precautions[0].id];
    await accepted(ward.admin.put(`/api/symptomDetails/${id}`, { ...edit, endPrecautionIds }));
    ward.clock.now = '2026-12-30T15:05:00.000Z';
  }
  await asFirstStored(ward, precautionRecord, { endDate, endedBy: undefined });
  await upgrade(ward, precautionsEndedLate);
  expect((await ward.readCase(id)).precautions).toMatchObject([{ endDate: '2026-12-30T15:00:00.000Z' }]);
});

test('a precaution whose end a nurse typed is left alone', async () => {
  const ward = await november();
  const infection = await ward.isolate(nov(15));
  const endPrecautionIds = [infection.precautions[0].id];
  await ward.post(`infection/${infection.id}/resolve`, {
    outcome: 'Resolved',
    resolutionDate: nov(20),
    endPrecautionIds,
  });
  await asFirstStored(ward, precautionRecord, { endDate: '2026-11-23T12:00:00.000Z', endedBy: undefined });
  await upgrade(ward, precautionsEndedLate);
  expect(await ward.total('isolation-days')).toBe(9);
});

test('an import of cases can be undone, even after an upgrade has changed them', async () => {
  const ward = await openImports();
  await ward.admit();
  const { tally, undo } = await ward.load('cases', 'Patient ID,Onset date,Infection site\n007,2026-03-01,GI');
  const [{ id }] = await ward.records('case');
  const confirming = {
    summary: 'Cases are confirmed',
    run: ({ change }) =>
      change(async ({ store }) => store.keepUp(caseRecord, { ...(await store.get(caseRecord, id)), confirmed: true })),
  };
  await upgrade(ward, confirming);
  expect([tally, await ward.records('case')]).toMatchObject(['1 created', [{ confirmed: true }]]);
  expect(await undo()).toMatchObject({ undone: 1, kept: 0 });
});
