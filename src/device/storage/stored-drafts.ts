import { seal, unseal } from '../../domain/sync/seal';
import { Tables, type OpenAccount } from './account-database';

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

  static clear({ database }: OpenAccount): Promise<void> {
    return database.transact('rw', ['drafts'], (transaction) => new Tables(transaction).drafts.clear(), {
      idempotent: true,
    });
  }

  get(key: string): unknown {
    return this.drafts.get(key);
  }

  set(key: string, draft: unknown): void {
    this.drafts.set(key, draft);
    const sealed = seal(this.account.dataKey, draft);
    this.store((drafts) => drafts.put({ key, sealed }));
  }

  delete(key: string): void {
    this.drafts.delete(key);
    this.store((drafts) => drafts.delete(key));
  }

  /** A failed write is let pass: the form still holds the input, and its Save will say what is wrong. */
  private store(change: (drafts: Tables['drafts']) => Promise<unknown>): void {
    this.account.database
      .transact('rw', ['drafts'], (transaction) => change(new Tables(transaction).drafts), { idempotent: true })
      .catch(() => undefined);
  }
}
