import { Problem } from '../../domain/core/problem';
import { runQuery } from '../../domain/core/query';
import type { Identified, RecordType, Stored } from '../../domain/core/record';
import { found, type Reader } from '../../domain/core/store';
import { queries } from '../../domain/registry';
import type { OpenAccount } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import { Unreachable, type ApiClient } from './api-client';
import { DOWNLOAD } from './pull';

export type Revisions = Record<string, number>;

/** `read` has the revision of each kind that the answer rests on. It is out of date once any has moved. */
export type QueryAnswer = { read: Revisions } & ({ value: unknown; error?: never } | { value?: never; error: string });

class NotHeld extends Error {}

const STILL_DOWNLOADING = 'This device has not finished downloading these records, so it cannot show them yet.';

function messageOf(error: unknown): string {
  if (error instanceof Unreachable) return `${STILL_DOWNLOADING} Connect to the network to finish.`;
  if (error instanceof Problem) return Object.values(error.details.errors ?? {})[0] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}

/** Answers queries from the device, or from the server while the device holds only part of the data. */
export class QueryRunner {
  /** Unsealing is most of a query's cost. Kept: each kind read whole, and the latest range of each index. */
  private readonly kept = new Map<string, { asked: string; records: Stored[] }>();

  constructor(
    private readonly account: OpenAccount,
    private readonly api: ApiClient,
  ) {}

  async answer(name: string, input: object, now: string): Promise<QueryAnswer> {
    const read: Revisions = {};
    try {
      const value = await this.onDevice(name, input, now, read).catch((error: unknown) => {
        if (error instanceof NotHeld) return this.onServer(name, input);
        throw error;
      });
      return { read, value };
    } catch (error) {
      return { read, error: messageOf(error) };
    }
  }

  private async onServer(name: string, input: object): Promise<unknown> {
    // The server's answer would lack what this device has not sent.
    const unsent = await this.account.database.read((tables) => tables.outbox.where('state').equals('waiting').count());
    if (unsent > 0) throw new Error(STILL_DOWNLOADING);
    return this.api.post('/api/sync/query', { name, input });
  }

  private onDevice(name: string, input: object, now: string, read: Revisions): Promise<unknown> {
    return this.account.database.read(async (tables) => {
      const revisions = new Map((await tables.revisions.toArray()).map(({ kind, revision }) => [kind, revision]));
      const feed = await tables.get('feed');
      read[DOWNLOAD] = revisions.get(DOWNLOAD) ?? 0;

      const revisionOf = (type: RecordType): number => {
        const revision = (read[type.kind] = revisions.get(type.kind) ?? 0);
        if (!feed || (!feed.complete && !type.reference)) throw new NotHeld();
        return revision;
      };
      const keeping = async <Fields extends Identified>(
        type: RecordType<Fields>,
        slot: string,
        range: unknown,
        load: () => Promise<Stored<Fields>[]>,
      ): Promise<Stored<Fields>[]> => {
        const [key, asked] = [`${type.kind} ${slot}`, JSON.stringify([revisionOf(type), range])];
        const kept = this.kept.get(key);
        if (kept?.asked === asked) return kept.records as Stored<Fields>[];
        const records = await load();
        this.kept.set(key, { asked, records });
        return records;
      };

      const dexie: Reader = new DexieStore(tables, this.account.dataKey);
      const store: Reader = {
        get(type, id) {
          revisionOf(type);
          return dexie.get(type, id);
        },
        find: (type, index, match) => keeping(type, index, match, () => dexie.find(type, index, match)),
        all: (type) => keeping(type, '', null, () => dexie.all(type)),
      };
      return runQuery(found(queries.get(name)), input, { store, user: await tables.user(), now, timeZone: 'UTC' });
    });
  }
}
