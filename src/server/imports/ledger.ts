import { applyWrites, type Occasion } from '../../domain/core/command';
import { groupBy } from '../../domain/core/group-by';
import { parseInput } from '../../domain/core/parse-input';
import { recordKey } from '../../domain/core/record';
import { relabelled } from '../../domain/core/relabel';
import type { Write } from '../../domain/core/staged-store';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import type { Ledger } from '../../domain/imports/corrections/ledger';
import { runChecked } from '../../domain/run';
import { occasionAt } from '../commits/executor';
import { appendCommit } from '../commits/feed';
import { afterWrites, WatchedReads } from '../commits/rehearsal';
import { audit } from '../database/audit';
import { wholly } from '../database/engine';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { historyOf } from './history';

interface Author {
  user: User;
  now: string;
  fromFile?: boolean | undefined;
}

export type Stage = Pick<Ledger, 'store' | 'perform'>;

export interface Rehearsed {
  reads: WatchedReads;
  /** Those of each command, in order. */
  writes: Write[][];
}

const occasionOf = ({ user, now, fromFile }: Author): Occasion => ({
  ...occasionAt(user, now),
  imported: true,
  fromFile,
});

/** Works out commands with no write lock, for a `withLedger` that will perform the same ones in the same order. */
export async function rehearse(sql: Sql, author: Author, work: (stage: Stage) => Promise<void>): Promise<Rehearsed> {
  const [reads, writes] = [await WatchedReads.from(sql), [] as Write[][]];
  let soFar: Reader = reads;
  await work({
    get store() {
      return relabelled(soFar);
    },
    async perform(command, input) {
      const effects = await runChecked(command, parseInput(command.input, input), soFar, occasionOf(author));
      writes.push(effects.writes);
      soFar = afterWrites(reads, writes.flat());
      return effects.writes;
    },
  });
  return { reads, writes };
}

/**
 * Runs many commands as `perform` runs one, with their audit entries and the feed written together at the end. Resolves
 * to the work's result, and to one write for each record that it changed.
 */
export async function withLedger<Result>(
  sql: Sql,
  author: Author,
  work: (ledger: Ledger) => Promise<Result>,
  rehearsed?: Rehearsed,
): Promise<{ result: Result; writes: Write[] }> {
  const [{ user, now }, occasion] = [author, occasionOf(author)];
  const ready = rehearsed && (await rehearsed.reads.areUnchanged(sql)) ? [...rehearsed.writes] : [];
  const done: (Write & { action: string })[] = [];
  const store = new SqlStore(sql).keepingLists();
  const result = await work({
    store: relabelled(store),
    history: historyOf(sql, store, done),
    now,
    async perform(command, input) {
      const writes =
        ready.shift() ?? (await runChecked(command, parseInput(command.input, input), store, occasion)).writes;
      await applyWrites(store, writes);
      done.push(...writes.map((write) => ({ ...write, action: command.name })));
      return writes;
    },
    async wholly(part) {
      const { length } = done;
      try {
        return await wholly(sql, part);
      } catch (error) {
        done.length = length;
        store.forgetLists();
        throw error;
      }
    },
  });

  for (let start = 0, end = 1; start < done.length; start = end++) {
    const { action = '' } = done[start] ?? {};
    while (done[end]?.action === action) end++;
    await audit(sql, { username: user.username, action, at: now }, done.slice(start, end));
  }
  const writes = [...groupBy(done, ({ type, after }) => recordKey(type.kind, after.id)).values()].map((all) =>
    all.reduce((first, last) => ({ ...last, before: first.before })),
  );
  if (writes.length > 0) await appendCommit(sql, writes);
  return { result, writes };
}
