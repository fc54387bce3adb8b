import { expect, test } from 'vitest';
import { readPage } from '../../src/device/sync/read-page';
import { checkRecord } from '../../src/domain/shifts/check';
import { DexieStore } from '../../src/device/storage/dexie-store';
import { recordsOf, toCompact } from '../../src/domain/sync/compact';
import { writeInstant } from '../../src/domain/time/instants';
import { SqlStore } from '../../src/server/database/sql-store';
import { pageByColumn } from '../../src/server/sync/page-by-column';
import { accepted, openWard } from '../api/ward';
import { deviceOf } from '../support/test-device';

const stamps = { createdBy: 'a', updatedBy: 'b', revision: 2, lineage: 'x' };

test('gives back any record as it was, whatever stands where a time should', () => {
  const times = [
    '2026-03-01T12:00:00.123Z',
    '1969-12-31T23:59:59.999Z',
    '2026-02-30T00:00:00.000Z',
    '2026-03-01',
    '',
    null,
  ];
  const records = times.flatMap((created, first) =>
    times.map((other, second) => ({
      ...stamps,
      id: `${first}${second}`,
      created,
      updated: other,
      received: created,
      ...(second % 2 === 0 ? { at: other } : { signatures: [{ by: 'a', at: other }, { at: created }] }),
    })),
  );
  expect(recordsOf(JSON.parse(JSON.stringify(toCompact(records))), true)).toStrictEqual(records);
});

test('writes an instant as toISOString does', () => {
  const times = [0, -1, 999, 59_999, 3_599_999, 86_399_999, 1_772_366_400_005, -2e14, 3e14];
  expect(times.map(writeInstant)).toEqual(times.map((ms) => new Date(ms).toISOString()));
});

/** A ward with 27 checks, and the cursor from before them. */
async function checkedWard() {
  const ward = await openWard();
  await ward.admit();
  const pull = (more) => accepted(ward.nurse.post('/api/sync/pull', { byColumn: true, ...more }));
  const { cursor } = await pull();
  for (let at = 0; at < 27; at++) {
    ward.clock.now = new Date(Date.parse(ward.clock.now) + 61_007).toISOString();
    const shift = {
      unitId: 1,
      date: `2026-03-0${1 + (at % 9)}`,
      start: ['07:00', '15:00', '23:00'][Math.floor(at / 9)],
    };
    for (const by of at % 9 === 0 ? [ward.nurse, ward.admin] : [ward.nurse])
      await accepted(by.post('/api/shift/checks', shift));
  }
  return { ward, pull, cursor, stored: await ward.database.read((sql) => new SqlStore(sql).all(checkRecord)) };
}

test('a tablet gets and keeps checks exactly as the server has them, in under half the bytes', async () => {
  const { ward, pull, cursor, stored } = await checkedWard();
  const [plain, compact] = [await pull({ cursor }), await pull({ cursor, compact: true })];
  expect(readPage(compact).changes.map(({ record }) => record)).toEqual(stored);
  expect(plain.byColumn[0].columns.filter(({ picks }) => !picks)).toEqual([]);
  expect(JSON.stringify(compact.byColumn).length).toBeLessThan(JSON.stringify(plain.byColumn).length / 2);

  const { account } = await deviceOf(ward, 'nurse');
  const [packs, kept] = await account.database.read(async (tables) => [
    await tables.packs.count(),
    await new DexieStore(tables, account.dataKey).all(checkRecord),
  ]);
  expect([packs, kept]).toEqual([1, stored]);
});

test('a compact page takes twice as many checks, and the pages together miss none', async () => {
  const { pull, cursor, stored } = await checkedWard();
  const pages = [];
  do pages.push(readPage(await pull({ cursor: pages.at(-1)?.cursor ?? cursor, compact: true, limit: 5 })));
  while (!pages.at(-1).atHead);
  expect(pages.map(({ changes }) => changes.length)).toEqual([10, 10, 7]);
  expect(new Set(pages.flatMap(({ changes }) => changes.map(({ record }) => record)))).toEqual(new Set(stored));
  expect((await pull({ cursor, byColumn: false, compact: true, limit: 5 })).changes).toHaveLength(5);
});

test.each([
  ['whole', (records) => records],
  ['without its last record', (records) => records.slice(0, -1)],
  ['with one record changed', (records) => records.with(3, { ...records[3], revision: 9 })],
])('a tablet keeps what it was told to of a pack from the server: %s', async (_, chosenFrom) => {
  const ward = await openWard();
  const { account } = await deviceOf(ward, 'nurse');
  const at = ward.clock.now;
  const checks = Array.from({ length: 600 }, (__, n) => ({
    ...stamps,
    id: `${1000 + n}`,
    date: '2026-03-01',
    created: at,
    updated: at,
    received: at,
  }));
  const changes = checks.toReversed().map((record) => ({ kind: checkRecord.kind, id: record.id, record }));
  const sent = pageByColumn({ ...(await accepted(ward.nurse.post('/api/sync/pull', {}))), changes }, { compact: true });
  expect(sent.byColumn.map(({ columns }) => recordsOf(columns, true))).toEqual([
    checks.slice(0, 300),
    checks.slice(300),
  ]);

  const firstPack = readPage({ ...sent, byColumn: sent.byColumn.slice(0, 1) }).changes.map(({ record }) => record);
  const storeIn = (tables) => new DexieStore(tables, account.dataKey);
  await account.database.write((tables) => storeIn(tables).put(checkRecord, chosenFrom(firstPack)));
  expect(await account.database.read((tables) => storeIn(tables).all(checkRecord))).toEqual(
    chosenFrom(checks.slice(0, 300)),
  );
});
