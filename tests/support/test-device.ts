import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { ApiClient } from '../../src/device/network/api-client';
import { payloadOf } from '../../src/device/outbox/entry';
import { saveCommand } from '../../src/device/outbox/save-command';
import { sendOutbox } from '../../src/device/outbox/sender';
import { openAccount } from '../../src/device/storage/account-database';
import { DexieStore } from '../../src/device/storage/dexie-store';
import { QueryRunner } from '../../src/device/sync/answer-query';
import { FileKeeper } from '../../src/device/sync/files';
import { pull } from '../../src/device/sync/pull';
import { seal, unseal } from '../../src/domain/sync/seal';
import { openBody } from '../../src/domain/sync/sealed-request';
import { users } from './clinic';

/** Carries a device's requests to the real server, with no socket. `inject` writes and reads JSON text, as a browser does. */
function transportTo(server) {
  return async ({ method, path, body }, headers) => {
    const payload = body instanceof Uint8Array ? Buffer.from(body) : body;
    const response = await server.app.inject({ method, url: path, payload, headers });
    const [status, type] = [response.statusCode, response.headers['content-type']];
    return /json/.test(type)
      ? { status, json: response.json() }
      : { status, file: { type, bytes: response.rawPayload } };
  };
}

/**
 * One account on a device: the real device code over its own IndexedDB. Set `network` to stand between it and the
 * server: it gets the request and a function that delivers it, and returns what the device hears.
 */
export class TestDevice {
  network = online;
  /** Replace it to give the device a wrong clock. */
  now = () => this.server.clock.now;
  readonly id = crypto.randomUUID();
  account;
  api;
  files;
  private queries;
  private sendToken;
  private readonly indexedDB = new IDBFactory();

  constructor(
    readonly server,
    readonly username,
  ) {
    const [dataKey, deviceKey] = [1, 2].map(() => crypto.getRandomValues(new Uint8Array(32)));
    this.open({ username, apiBase: '/api', dataKey, deviceKey });
  }

  private open(keys) {
    this.use(openAccount(keys, { indexedDB: this.indexedDB, IDBKeyRange, mayCreate: true }));
  }

  use(account, sendToken = this.sendToken) {
    [this.account, this.sendToken] = [account, sendToken];
    this.api = new ApiClient(this.account, this.transport);
    this.queries = new QueryRunner(this.account, this.api);
    this.files = new FileKeeper(this.account, this.api);
  }

  /** Keeps only what is in IndexedDB. */
  restart() {
    const { database, ...keys } = this.account;
    database.close();
    this.open(keys);
  }

  readonly transport = (request, headers) =>
    this.network({ ...request, headers }, () => transportTo(this.server)(request, headers));

  /** Without the cost of hashing a password. */
  async signIn() {
    const grant = await this.server.tokens.startSession(users[this.username], this.id);
    const body = { dataKey: Buffer.from(this.account.dataKey).toString('hex') };
    const sealing = await transportTo(this.server)(
      { method: 'POST', path: '/api/sync/sealing-token', body },
      { authorization: `Bearer ${grant.accessToken}` },
    );
    this.sendToken = sealing.json.sendToken;
    await this.account.database.write(async (tables) => {
      if (!(await tables.get('user'))) await tables.set('user', grant.user);
      await tables.set('refreshToken', seal(this.account.dataKey, grant.refreshToken));
    });
  }

  save(command, input, enteredAt = this.now(), files = []) {
    return saveCommand(this.account, command, input, enteredAt, files);
  }

  send() {
    const { database, deviceKey } = this.account;
    return sendOutbox({
      outbox: database.watch('outbox'),
      uploads: database.watch('uploads'),
      now: this.now,
      sendToken: this.sendToken,
      deviceKey,
      transport: this.transport,
    });
  }

  /** A page that is read ahead waits for the last to be stored, and is waited for, so that nothing runs side by side. */
  async pullPage(limit, pagesAhead = 0) {
    const [{ account, api }, requests] = [this, []];
    async function afterStoring(...request) {
      await Promise.resolve();
      await account.database.write((tables) => tables.get('feed'));
      return api.post(...request);
    }
    function post(...request) {
      requests.push(requests.length === 0 ? api.post(...request) : afterStoring(...request));
      return requests.at(-1);
    }
    try {
      return await pull(account, { post }, { limit, pagesAhead });
    } finally {
      await Promise.allSettled(requests);
    }
  }

  async pull(limit) {
    while ((await this.pullPage(limit)) === 'more');
  }

  async sync() {
    await this.send();
    await this.pull();
  }

  async query(query, input = {}) {
    const { value, error } = await this.queries.answer(query.name, input, this.server.clock.now);
    if (error !== undefined) throw new Error(error);
    return value;
  }

  /** Runs `meanwhile` between the server's answer to the next request and its arrival here. */
  delayNextAnswer(meanwhile) {
    this.network = async (_request, deliver) => {
      this.network = online;
      const answer = await deliver();
      await meanwhile();
      return answer;
    };
  }

  outbox() {
    return this.account.database.watch('outbox').toArray();
  }

  heldFiles() {
    return this.account.database.watch('files').toCollection().primaryKeys();
  }

  inputOf(entry) {
    return payloadOf(this.account, entry).input;
  }

  /** Of a request that it sent. */
  bodyOf({ headers, body }) {
    return JSON.parse(openBody(this.account.dataKey, headers['idempotency-key'], body));
  }

  /** The whole reason for a refusal, once a pull has brought it. */
  problemOf(entry) {
    return entry.problem && unseal(this.account.dataKey, entry.problem);
  }

  records(type) {
    return this.account.database.read((tables) => new DexieStore(tables, this.account.dataKey).all(type));
  }
}

export const online = (_request, deliver) => deliver();
export const offline = () => Promise.resolve(undefined);

/** Signed in, with everything downloaded. */
export async function deviceOf(server, username) {
  const device = new TestDevice(server, username);
  await device.signIn();
  await device.pull();
  return device;
}
