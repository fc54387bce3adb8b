import { seal, unseal } from '../../domain/sync/seal';
import { Tables, type OpenAccount } from './account-database';

type Change = (drafts: Tables['drafts']) => Promise<unknown>;

const write = ({ database }: OpenAccount, change: Change): Promise<unknown> =>
  database.transact('rw', ['drafts'], (transaction) => change(new Tables(transaction).drafts), { idempotent: true });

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

  static async clear(account: OpenAccount): Promise<void> {
    await write(account, (drafts) => drafts.clear());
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
  private store(change: Change): void {
    write(this.account, change).catch(() => undefined);
  }
}
