import { recordKey, type Id, type Identified, type RecordType, type Stored } from '../core/record';
import type { Reader } from '../core/store';

/** Looks among `standIns`, by record key, for a record that the store lacks. */
export function withStandIns(store: Reader, standIns: ReadonlyMap<string, Stored>): Reader {
  return {
    catalogue: store.catalogue,
    get: async <Fields extends Identified>(type: RecordType<Fields>, id: Id) =>
      (await store.get(type, id)) ?? (standIns.get(recordKey(type.kind, id)) as Stored<Fields> | undefined),
    find: (type, index, match) => store.find(type, index, match),
    all: (type) => store.all(type),
  };
}
