import { join } from 'node:path';
import { buildApp } from '../../src/server/app/app';
import { backUp } from '../../src/server/backups/back-up';
import { openDataFolder } from '../../src/server/backups/open-data-folder';
import { accepted } from '../api/ward';
import { scratchFolder } from '../releases/release';
import { PASSWORD } from '../support/clinic';

/** Serves a data folder in this process while the work lasts, and then stops, as a restore needs. */
export async function serving(folder, work) {
  const database = await openDataFolder(folder);
  const app = await buildApp({ database });
  const client = (token) => async (method, url, payload) => {
    const response = await app.inject({ method, url, payload, headers: { authorization: `Bearer ${token}` } });
    return { status: response.statusCode, body: response.json() };
  };
  const signIn = (username, fields) =>
    client('')('POST', '/api/auth/login', { username, password: PASSWORD, ...fields });
  const as = async (username) => client((await accepted(signIn(username))).accessToken);
  async function newBackup() {
    const path = join(scratchFolder(), 'backup');
    await backUp(database, folder, path);
    return path;
  }
  async function keepKey() {
    const admin = await as('admin');
    const { recoveryKey } = await accepted(admin('POST', '/api/backups/recovery-key', {}));
    await accepted(admin('PUT', '/api/backups/recovery-key', { recoveryKey }));
    return recoveryKey;
  }
  const rowsOf = (table) => database.read((sql) => sql.selectFrom(table).selectAll().execute());
  try {
    return await work({ database, client, signIn, as, newBackup, keepKey, rowsOf });
  } finally {
    await app.close();
    await database.close();
  }
}
