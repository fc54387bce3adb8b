import { presets } from '../../src/domain/accounts/presets';
import { commands, queries } from '../../src/domain/all-handlers';
import { catalogue } from '../../src/domain/catalogue';
import { applyWrites } from '../../src/domain/core/command';
import { parseInput } from '../../src/domain/core/parse-input';
import { findAmong } from '../../src/domain/core/store';
import { runChecked, runQuery } from '../../src/domain/run';
import { instant } from './forms';

/** With no facility, the user who has both. */
export const userAt = (facilityId) => ({
  username: `lead${facilityId ?? ''}`,
  name: 'Test Lead',
  roles: facilityId ? presets.lead : presets.administrator,
  facilityIds: facilityId ? [facilityId] : [1, 2],
});

/** So that a handler which changes a stored record in place, as no real store would let it, fails. */
function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** `tables` holds each kind's records in the order of their ids. A write replaces the list, so copies can share it. */
const storeOver = (tables) => ({
  catalogue,
  get: async ({ kind }, id) => tables[kind]?.find((record) => String(record.id) === String(id)),
  all: async ({ kind }) => [...(tables[kind] ?? [])],
  find: async ({ kind }, index, match) => findAmong(tables[kind] ?? [], index, match),
  async put({ kind }, records) {
    const others = (tables[kind] ?? []).filter(({ id }) => !records.some((record) => record.id === id));
    tables[kind] = [...others, ...records.map(frozen)].toSorted((a, b) => (String(a.id) < String(b.id) ? -1 : 1));
  },
});

/** The product's real commands and queries, over records in memory. A refusal is thrown, with its `code`. */
export function memoryDesk(tables = {}) {
  const store = storeOver(tables);
  return {
    copy: () => memoryDesk({ ...tables }),
    async send(name, input, now) {
      const command = commands.get(name);
      const occasion = { user: userAt(), enteredAt: instant(now), receivedAt: instant(now), queued: false };
      const { writes } = await runChecked(command, parseInput(command.input, input), store, occasion);
      await applyWrites(store, writes);
    },
    ask: (name, input, now, onlyAt) =>
      runQuery(queries.get(name), input, { store, user: userAt(onlyAt), now: instant(now), timeZone: 'Asia/Tokyo' }),
  };
}
