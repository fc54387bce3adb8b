import type { OpenAccount } from './storage/account-database';
import { seal, unseal } from './storage/seal';

/** One account's drafts, sealed like its records. There are few, so all are read at unlock. */
export class StoredDrafts {
  private constructor(
    private readonly account: OpenAccount,
    private readonly drafts: Map<string, unknown>,
  ) {}

  static async load(account: OpenAccount): Promise<StoredDrafts> {
    const rows = await account.database.watch('drafts').toArray();
    return new StoredDrafts(account, new Map(rows.map(({ key, sealed }) => [key, unseal(account.dataKey, sealed)])));
  }

  get(key: string): unknown {
    return this.drafts.get(key);
  }

  /** A failed write is let pass: the form still holds the input, and its Save will say what is wrong. */
  set(key: string, draft: unknown): void {
    this.drafts.set(key, draft);
    this.account.database
      .watch('drafts')
      .put({ key, sealed: seal(this.account.dataKey, draft) })
      .catch(() => undefined);
  }

  delete(key: string): void {
    this.drafts.delete(key);
    this.account.database
      .watch('drafts')
      .delete(key)
      .catch(() => undefined);
  }
}
