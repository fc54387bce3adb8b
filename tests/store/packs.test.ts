import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { AccountDatabase } from '../../src/device/storage/account-database';
import { DexieStore } from '../../src/device/storage/dexie-store';
import { KeptRecords } from '../../src/device/sync/kept-records';
import { labRecord as type } from '../../src/domain/labs/lab';
import { Dice } from '../../src/server/demo/dice';

const idOf = (number) => `${String(number).padStart(8, '0')}-0000-${number % 20 === 0 ? 4 : 7}000-8000-000000000000`;
const order = (a, b) => (a.date + a.id < b.date + b.id ? -1 : 1);

test.each([1, 2, 3])(
  'seed %i: packed records read back as a plain map has them, through edits, removals and tidying',
  async (seed) => {
    const [dice, model] = [new Dice(seed), new Map()];
    const database = new AccountDatabase('nurse', { indexedDB: new IDBFactory(), IDBKeyRange, mayCreate: true });
    const someDate = () => `2026-0${dice.between(1, 9)}-1${dice.between(0, 9)}`;
    const oddField = () =>
      dice.pick([{}, { odd: [] }, { odd: '[]' }, { odd: null }, { odd: { deep: [1] } }, { odd: 0 }]);
    const kept = new KeptRecords();
    let mostPacks = 0;
    for (let step = 0; step < 30; step++) {
      const first = dice.between(0, 2000);
      const ids = Array.from({ length: dice.pick([1, 3, 24, 24, 99, 700]) }, (_, at) => idOf(first + at));
      await database.write(async (tables) => {
        const store = new DexieStore(tables, new Uint8Array(32));
        if (dice.chance(0.2)) {
          await store.remove(type, ids);
          for (const id of ids) model.delete(id);
        } else {
          for (const id of ids)
            model.set(id, {
              id,
              date: someDate(),
              step,
              caseId: dice.pick([null, 'a', `case ${step}`]),
              ...oddField(),
            });
          await store.put(
            type,
            ids.map((id) => model.get(id)),
          );
        }
        await store.tidy(type);
        mostPacks = Math.max(mostPacks, await tables.packs.count());

        for (let asked = 0; asked < 4; asked++) {
          const [from, to] = [someDate(), someDate()].toSorted();
          const within = [...model.values()].filter(({ date }) => date >= from && date <= to).toSorted(order);
          expect(JSON.stringify(await kept.find(store, type, step, 'date', { from, to }))).toBe(JSON.stringify(within));
        }
        const caseId = `case ${dice.between(0, step)}`;
        expect((await store.find(type, 'caseId', caseId)).map(({ id }) => id)).toEqual(
          [...model.values()].flatMap((lab) => (lab.caseId === caseId ? [String(lab.id)] : [])).toSorted(),
        );
        expect((await store.all(type)).map(({ id }) => id).join()).toBe(
          [...model.keys()].map(String).toSorted().join(),
        );
        for (const id of [ids[0], idOf(dice.between(0, 3000))])
          expect(await store.get(type, id)).toEqual(model.get(id));
      });
    }
    expect(mostPacks).toBeGreaterThan(1);
  },
);
