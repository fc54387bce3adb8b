import { recordTypes } from '../../domain/catalogue';
import { hashOf } from '../../domain/sync/files';
import { sealBytes } from '../../domain/sync/seal';
import type { ApiClient } from '../network/api-client';
import type { OpenAccount } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';

const typesWithFiles = [...recordTypes.values()].filter((type) => 'files' in type);

/** Keeps on the device the files that its records name, and drops those that nothing names any more. */
export class FileKeeper {
  /** The revisions at which nothing was missing. */
  private completeAt: string | undefined;
  private running = false;

  constructor(
    private readonly account: OpenAccount,
    private readonly api: ApiClient,
  ) {}

  /** Call it once a pull has reached the head. What cannot be fetched now is tried again next time. */
  async catchUp(): Promise<void> {
    if (this.running) return;
    this.running = true;
    try {
      const kinds = typesWithFiles.map((type) => type.kind);
      const at = JSON.stringify(await this.account.database.read((tables) => tables.revisions.bulkGet(kinds)));
      if (at === this.completeAt) return;
      let complete = true;
      for (const hash of await this.sweep()) complete = (await this.fetch(hash)) && complete;
      if (complete) this.completeAt = at;
    } finally {
      this.running = false;
    }
  }

  /** Resolves to the hashes that are named but not held. */
  private sweep(): Promise<string[]> {
    return this.account.database.write(async (tables) => {
      const named = new Set<string>();
      for (const type of typesWithFiles) {
        const store = new DexieStore(tables, this.account.dataKey);
        const records = await (type.filesWhile ? store.find(type, type.filesWhile, {}) : store.all(type));
        for (const hash of records.flatMap((record) => type.files?.(record) ?? [])) named.add(hash);
      }
      const held = new Set(await tables.files.toCollection().primaryKeys());
      const unnamed = new Set([...held].filter((hash) => !named.has(hash)));
      if (unnamed.size > 0) {
        // What this device uploaded may have to be sent again.
        for (const { file = '' } of [...(await tables.outbox.toArray()), ...(await tables.sent.toArray())])
          unnamed.delete(file);
        await tables.files.bulkDelete([...unnamed]);
      }
      return [...named].filter((hash) => !held.has(hash));
    });
  }

  private async fetch(hash: string): Promise<boolean> {
    const file = (await this.api.send({ method: 'GET', path: `/api/files/${hash}` }))?.file;
    if (!file || (await hashOf(file.bytes)) !== hash) return false;
    const sealed = sealBytes(this.account.dataKey, file.bytes);
    await this.account.database.write((tables) => tables.files.put({ hash, type: file.type, sealed }));
    return true;
  }
}
