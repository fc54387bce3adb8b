import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/case-record/case';
import { isolationDays } from '../../src/domain/cases/isolation-days';
import { applyWrites } from '../../src/domain/core/command';
import { vaccineCampaign } from '../../src/domain/immunizations/campaign';
import { immunizationRecord } from '../../src/domain/immunizations/immunization';
import { precautionTypeRecord } from '../../src/domain/lists/pick-lists';
import { wholeListRecord } from '../../src/domain/lists/storage';
import { settingsRecord } from '../../src/domain/settings/settings';
import { appendCommit } from '../../src/server/commits/feed';
import { audit } from '../../src/server/database/audit';
import { SqlStore } from '../../src/server/database/sql-store';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { upgradeRecords } from '../../src/server/upgrades/upgrades';
import { openImports } from '../api/importing';
import { accepted, openWard } from '../api/ward';
import { deviceOf } from '../support/test-device';
import { asFirstDownloaded } from './first-download';
import { frozen } from './release';

const { records: firstRelease } = JSON.parse(frozen('0.1.0', 'tablet-contents.json'));
const types = firstRelease.pickList.find(({ id }) => id === 'immunizationTypes');
const barrier = firstRelease.precautionType.find(({ displayText }) => displayText === 'Enhanced Barrier');
const INFLUENZA = 3;
const MARCH = { start: '2026-03-01', end: '2026-03-31', groupBy: 'precaution' };

/** A ward whose lists and doses are written as 0.1.0 wrote them: names alone, with each version in the audit trail. */
async function firstReleaseWard() {
  const ward = await openWard();
  let [day, { entries }] = [0, types];
  const put = (type, after) =>
    ward.database.write(async (sql) => {
      const writes = [{ type, before: undefined, after }];
      await applyWrites(new SqlStore(sql), writes);
      await audit(
        sql,
        { username: 'admin', action: 'test', at: new Date(Date.UTC(2026, 1, ++day)).toISOString() },
        writes,
      );
      await appendCommit(sql, writes);
    });
  await put(wholeListRecord, types);
  let people = 0;
  return {
    ...ward,
    put,
    nameType: (id, displayText) => {
      entries = entries.toSpliced(id - 1, 1, { id, displayText, archived: false });
      return put(wholeListRecord, { ...types, entries });
    },
    immunize: async (description) => {
      const { id: personId } = await ward.admit({ patientId: String(++people), admitDate: '2025-06-01' });
      const [dose] = firstRelease.immunization;
      const about = { personId, personType: 'Client', facilityId: 1, followedTo: [], active: true };
      await put(immunizationRecord, {
        ...dose,
        ...about,
        id: crypto.randomUUID(),
        description,
        date: '2025-10-15',
        declined: false,
      });
    },
    upgrade: () => ward.database.write((sql) => upgradeRecords(sql, 1, ward.clock.now)),
    covered: async (description) =>
      (await accepted(ward.admin.get(`/api/immunization/campaign?season=2025&description=${description}`))).residents
        .done,
  };
}

test('doses under each name that 0.1.0 gave a type count as that type', async () => {
  const { immunize, nameType, upgrade, covered } = await firstReleaseWard();
  await immunize('Influenza');
  await nameType(INFLUENZA, 'Autumn shot');
  await immunize('Autumn shot');
  await nameType(INFLUENZA, 'Grippe');
  await immunize('Grippe');
  await upgrade();
  expect(await covered('Grippe')).toBe(3);
});

test('an organisation from 0.1.0 keeps the criteria off', async () => {
  const { put, upgrade, admin } = await firstReleaseWard();
  await put(settingsRecord, firstRelease.settings[0]);
  await upgrade();
  expect((await accepted(admin.get('/api/configs'))).RulesEngineEnabled).toEqual(['N']);
});

test('a name that 0.1.0 passed to another entry means the one that had it on the day', async () => {
  const { immunize, nameType, upgrade, admin } = await firstReleaseWard();
  await immunize('Shingles');
  await nameType(7, 'Shingles, live');
  await nameType(10, 'Shingles');
  await immunize('Shingles');
  await immunize('Shingles');
  await upgrade();
  const { summary } = await accepted(admin.post('/api/analysis/immunization-rates', {}));
  expect(Object.fromEntries(summary.groups.map(({ label, total }) => [label, total.count]))).toEqual({
    Shingles: 2,
    'Shingles, live': 1,
  });
});

test('a tablet that holds lists without codes, and then the server, keep the meaning of renamed and added entries', async () => {
  const ward = await firstReleaseWard();
  const { put, immunize, nameType, upgrade, admin } = ward;
  await immunize('Influenza');
  await nameType(INFLUENZA, 'Grippe');
  await put(precautionTypeRecord, barrier);
  await put(precautionTypeRecord, { ...barrier, displayText: 'EBP' });
  await put(precautionTypeRecord, { ...barrier, id: 6, displayText: 'Enhanced Barrier (wounds)' });
  await put(precautionTypeRecord, { ...barrier, id: 7, displayText: 'Protective' });
  await ward.openCase(await ward.admit({ admitDate: '2025-06-01' }), {
    precautions: [5, 6, 7].map((precautionId) => ({ precautionId, startDate: '2026-03-09T15:00:00.000Z' })),
  });

  const tablet = await deviceOf(ward, 'nurse');
  await asFirstDownloaded(tablet);
  const isolated = [{ label: 'Protective', total: { count: 2 } }];
  expect((await tablet.query(isolationDays.page, MARCH)).summary.groups).toMatchObject(isolated);
  expect((await tablet.query(vaccineCampaign, { description: 'Grippe', season: 2025 })).residents.done).toBe(1);

  await upgrade();
  const stored = (await ward.rowsOf('record_precautionType')).map(({ body }) => JSON.parse(body));
  expect(stored.slice(4)).toMatchObject([{ code: 'enhanced-barrier' }, { countsAs: 'enhanced-barrier' }, { id: 7 }]);
  await accepted(admin.put('/api/lists/precautionTypes/6', { displayText: 'Wound care' }));
  expect((await accepted(admin.post('/api/analysis/isolation-days', MARCH))).summary.groups).toMatchObject(isolated);
});

test('an import can be undone after a rename and an upgrade of what it made', async () => {
  const ward = await openImports();
  await ward.admit();
  const { undo } = await ward.load('cases', 'Patient ID,Onset date,Infection site,Origin\n007,2026-03-01,GI,HAI');
  const origins = await accepted(ward.admin.get('/api/lists/caseOrigins'));
  const { id: originId } = origins.find(({ displayText }) => displayText === 'HAI');
  await accepted(ward.admin.put(`/api/lists/caseOrigins/${originId}`, { displayText: 'Acquired here' }));
  const [{ id }] = await ward.records('case');
  const confirming = {
    summary: 'Cases are confirmed',
    run: ({ change }) =>
      change(async ({ store }) => store.keepUp(caseRecord, { ...(await store.get(caseRecord, id)), confirmed: true })),
  };
  await ward.database.write((sql) => runUpgrade(sql, confirming, ward.clock.now));
  expect(await ward.records('case')).toMatchObject([{ origin: 'Acquired here', confirmed: true }]);
  expect(await undo()).toMatchObject({ undone: 1, kept: 0 });
});
