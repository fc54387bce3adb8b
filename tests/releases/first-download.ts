import { DexieStore } from '../../src/device/storage/dexie-store';
import { recordTypes } from '../../src/domain/catalogue';
import { linkRecord } from '../../src/domain/outbreaks/link';
import { SqlStore } from '../../src/server/database/sql-store';
import { offline } from '../support/test-device';
import { frozen } from './release';

const kinds = Object.keys(JSON.parse(frozen('0.1.0', 'tablet-contents.json')).records);

/** Takes a tablet offline, with only the kinds of record that 0.1.0 downloaded and a cursor of another schema. */
export async function asFirstDownloaded(tablet) {
  // It sent every reader the staff's places in outbreaks.
  const links = await tablet.server.database.read((sql) => new SqlStore(sql).all(linkRecord));
  tablet.network = offline;
  tablet.restart();
  const { database, dataKey } = tablet.account;
  return database.write(async (tables) => {
    const [store, feed] = [new DexieStore(tables, dataKey), await tables.get('feed')];
    for (const type of recordTypes.values()) {
      if (kinds.includes(type.kind)) continue;
      await store.remove(
        type,
        (await store.all(type)).map(({ id }) => id),
      );
      await tables.confirmed.filter(({ kind }) => kind === type.kind).delete();
    }
    await store.put(
      linkRecord,
      links.filter(({ personType }) => personType === 'Staff'),
    );
    await tables.set('feed', { ...feed, kinds, cursor: { ...feed.cursor, scope: 'first' } });
  });
}
