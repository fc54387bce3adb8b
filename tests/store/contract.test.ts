import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { describe, expect, onTestFinished, test } from 'vitest';
import { AccountDatabase } from '../../src/device/storage/account-database';
import { DexieStore } from '../../src/device/storage/dexie-store';
import { caseRecord } from '../../src/domain/case-record/case';
import { recordTypes } from '../../src/domain/catalogue';
import { personRecord } from '../../src/domain/people/person';
import { facilityRecord } from '../../src/domain/places/places';
import { SqlStore } from '../../src/server/database/sql-store';
import { emptyDatabase } from '../support/databases';

/** Each gives a function that runs its argument in one transaction, over a new and empty store. */
const stores = {
  async SQL() {
    const database = await emptyDatabase();
    onTestFinished(() => database.close());
    return (work) => database.write((sql) => work(new SqlStore(sql)));
  },
  Dexie() {
    const database = new AccountDatabase('nurse', { indexedDB: new IDBFactory(), IDBKeyRange, mayCreate: true });
    return (work) => database.write((tables) => work(new DexieStore(tables, new Uint8Array(32))));
  },
};

const ids = (records) => records.map((record) => record.id);

describe.each(Object.keys(stores))('the %s store', (name) => {
  async function holding(type, records) {
    const within = await stores[name]();
    await within((store) => store.put(type, records));
    return within;
  }

  test('gives back every kind of record as it was put, and nothing for another id', async () => {
    const within = await stores[name]();
    for (const type of recordTypes.values()) {
      const record = {
        id: 'a',
        kind: type.kind,
        text: 'Zoë "x" \u0000 李 🙂',
        none: null,
        list: [{ on: false, n: 0.5 }],
      };
      await within((store) => store.put(type, [record]));
      expect(await within((store) => store.all(type))).toEqual([record]);
      expect(await within((store) => store.get(type, 'a'))).toEqual(record);
      expect(await within((store) => store.get(type, 'b'))).toBeUndefined();
    }
  });

  test('finds an integer id by number or by text, and orders ids as text', async () => {
    const within = await holding(facilityRecord, [{ id: 2 }, { id: 10 }]);
    expect(await within((store) => store.get(facilityRecord, '10'))).toEqual({ id: 10 });
    expect(await within((store) => store.get(facilityRecord, 2))).toEqual({ id: 2 });
    expect(ids(await within((store) => store.all(facilityRecord)))).toEqual([10, 2]);
  });

  test.each([
    ['2026-01-02', ['a', 'c']],
    [{ from: '2026-01-02', to: '2026-01-03' }, ['a', 'c', 'b']],
    [{ from: '2026-01-02', to: '2026-01-02' }, ['a', 'c']],
    [{ from: '2026-01-03' }, ['b']],
    [{ to: '2026-01-02' }, ['d', 'a', 'c']],
    [{}, ['d', 'a', 'c', 'b']],
    [{ from: '2026-01-03', to: '2026-01-01' }, []],
  ])('finds %j with both ends included, in order of value and then id', async (match, expected) => {
    const dates = { c: '2026-01-02', b: '2026-01-03', d: '2026-01-01', a: '2026-01-02', e: null };
    const within = await holding(
      caseRecord,
      Object.entries(dates).map(([id, openSince]) => ({ id, openSince })),
    );
    expect(ids(await within((store) => store.find(caseRecord, 'openSince', match)))).toEqual(expected);
  });

  test('moves a replaced record in its indexes, private ones too', async () => {
    const within = await holding(personRecord, [{ id: 'a', bedId: 7, patientId: '007' }]);
    await within((store) => store.put(personRecord, [{ id: 'a', bedId: null, patientId: '7' }]));
    const find = async (index, value) => ids(await within((store) => store.find(personRecord, index, value)));
    expect([await find('bedId', 7), await find('patientId', '007'), await find('patientId', '7')]).toEqual([
      [],
      [],
      ['a'],
    ]);
  });

  test('takes thousands of records in one put', async () => {
    const within = await holding(
      personRecord,
      Array.from({ length: 3000 }, (_, at) => ({ id: `p${at}`, facilityId: at % 3 })),
    );
    expect(await within((store) => store.find(personRecord, 'facilityId', 1))).toHaveLength(1000);
  });

  test('reads its own writes, and keeps none of them when the transaction fails', async () => {
    const within = await holding(personRecord, [{ id: 'kept' }]);
    const failing = within(async (store) => {
      await store.put(personRecord, [{ id: 'lost' }]);
      throw new Error(ids(await store.all(personRecord)).join());
    });
    await expect(failing).rejects.toThrow('kept,lost');
    expect(ids(await within((store) => store.all(personRecord)))).toEqual(['kept']);
  });
});
