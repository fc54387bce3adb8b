import { catalogue } from '../../domain/catalogue';
import { applyWrites, type CommandContext } from '../../domain/core/command';
import { stampsSchema } from '../../domain/core/record';
import { relabelled } from '../../domain/core/relabel';
import { StagedStore, type Write } from '../../domain/core/staged-store';
import type { Reader } from '../../domain/core/store';
import { changedFields } from '../../domain/edits/merge-edit';
import { commandLineUser } from '../accounts/accounts';
import { occasionAt } from '../commits/executor';
import { appendCommit } from '../commits/feed';
import { keepUndoable } from '../commits/undo-log';
import { audit } from '../database/audit';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

export interface Upgrading {
  sql: Sql;
  /** The records with every field that is stored, and today's labels. */
  store: Reader;
  /** Saves one small piece of work, such as one person's, to the records, the feed and the audit trail. */
  change: (work: (context: CommandContext) => Promise<void>) => Promise<void>;
  /** The same for records that must keep every field, because a later upgrade reads them. */
  save: (writes: Write[]) => Promise<void>;
}

/** Brings the records that an earlier release stored into line with this one. */
export interface Upgrade {
  /** It runs once, on a database from before this migration. */
  migration: number;
  /** For the audit trail. */
  summary: string;
  run(upgrading: Upgrading): Promise<void>;
}

/** Nobody edited the record, so a tablet's unsent work that was built on it must not meet a conflict. */
function unstamped(write: Write): Write[] {
  const { before } = write;
  if (!before) return [write];
  const after = { ...write.after, ...stampsSchema.parse(before) };
  const differs = changedFields(before, after).length + changedFields(after, before).length > 0;
  return differs ? [{ ...write, after }] : [];
}

/** Call it in a write transaction. */
export async function runUpgrade(sql: Sql, upgrade: Upgrade, now: string): Promise<void> {
  const store = new SqlStore(sql).keepingLists();
  const user = await commandLineUser(sql);
  const occasion = { ...occasionAt(user, now), imported: true };
  async function save(writes: Write[]): Promise<void> {
    if (writes.length === 0) return;
    await keepUndoable(sql, writes);
    await applyWrites(store, writes);
    await audit(sql, { username: user.username, action: 'upgrade', at: now, detail: upgrade.summary }, writes);
    await appendCommit(sql, writes);
  }
  await upgrade.run({
    sql,
    store: relabelled(store),
    save,
    async change(work) {
      const staged = new StagedStore(store, occasion, catalogue);
      await work({ ...occasion, store: staged });
      await save([...staged.writes.values()].flatMap(unstamped));
    },
  });
}
