import { catalogue } from '../../domain/catalogue';
import type { Command } from '../../domain/core/command';
import { Problem, type Conflict } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import { checksum, StagedStore } from '../../domain/core/staged-store';
import type { User } from '../../domain/core/user';
import { describeEntry } from '../../domain/describe-entry';
import type { HeldEntry } from '../../domain/devices/device-calls';
import { wordsContext } from '../../domain/reference/words-context';
import { writesOf, type ServerOccasion } from '../commits/executor';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

export type HeldContent = Pick<HeldEntry, 'title' | 'about' | 'timeZone' | 'typed' | 'clash'>;

/** Stands for the values that a reviewer was shown. */
export const markOf = (conflicts: readonly Conflict[]): string => checksum(JSON.stringify(conflicts));

export type Rehearsal = (command: Command, sent: object, occasion: ServerOccasion) => Promise<HeldContent>;

/** Tries entries in their order without saving them, so that each is described as it will be met. */
export async function beginRehearsal(sql: Sql, reviewer: User): Promise<Rehearsal> {
  const records = new StagedStore(new SqlStore(sql), { user: reviewer, enteredAt: '', receivedAt: null }, catalogue);
  const context = await wordsContext(seenBy(reviewer, records));
  return async (command, sent, occasion) => {
    const bare = { title: command.summary, typed: [] };
    const { data: input } = command.input.safeParse(sent);
    if (!input) return bare;
    const tried = await writesOf(sql, records, command, input, occasion).catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    const problem = tried instanceof Problem ? tried : undefined;
    // A leaver's rights may be gone, so only the entry itself can show that it is beyond its reviewer.
    if (problem?.code === 'forbidden' || problem?.code === 'facility-forbidden') return bare;
    const { conflicts, changedBy, changedAt } = problem?.details ?? {};
    const described = await describeEntry(command.name, input, { conflicts }, context, reviewer);
    for (const write of tried instanceof Problem ? [] : tried) records.stage(write);
    if (!described) return bare;
    const { title, about, timeZone, typed, both } = described;
    const clash = conflicts && { changedBy, changedAt, both, mark: markOf(conflicts) };
    return { title, about, timeZone, typed, clash };
  };
}
