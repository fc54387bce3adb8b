import { Dexie } from 'dexie';
import PouchDB from 'pouchdb-browser';

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const load = async (name) => (await fetch(name)).json();

function observations() {
  const database = new Dexie('observations');
  database.version(1).stores({ rows: 'id, date' });
  return database.rows;
}

Object.assign(window, {
  /** In batches, each with its own id, and with no index. */
  async storeInPouch() {
    const docs = (await load('home.json')).map((record) => ({ ...record, _id: record.id }));
    const database = new PouchDB(crypto.randomUUID());
    await database.info();
    return timed(async () => {
      for (let at = 0; at < docs.length; at += 2000) await database.bulkDocs(docs.slice(at, at + 2000));
    });
  },
  fillDexie: async () => {
    await observations().bulkAdd(await load('year.json'));
  },
  async readDexie(from) {
    const rows = observations();
    await rows.db.open();
    return timed(() => rows.where('date').aboveOrEqual(from).toArray());
  },
});
