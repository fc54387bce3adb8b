import type { CommandContext } from '../core/command';
import { recordKey, type Identified, type RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { found } from '../core/store';
import { changedFields } from '../edits/merge-edit';
import { filedWith, type AboutPerson } from '../people/about-person';
import { mergeIdOf, mergeRecord, type Change, type MergeFields } from './merge';

type Values = Record<string, unknown>;

/** Undoing needs all of these, and of the rest only the fields that changed. */
const isKeptWhole = (type: RecordType, id: unknown, keptId: string): boolean => type.kind === 'stay' || id === keptId;

const only = (values: Values, fields: readonly string[]): Values =>
  Object.fromEntries(fields.map((field) => [field, values[field]]));

/** A store that notes what each record was before its first write, whichever rule makes that write. */
export class Journal {
  readonly store: CommandStore;
  private readonly noted = new Map<string, { type: RecordType; id: string; before: Values | null }>();

  constructor(private readonly base: CommandStore) {
    const noting =
      (write: 'insert' | 'update' | 'keepUp') =>
      async <Fields extends Identified>(type: RecordType<Fields>, record: Fields): Promise<void> => {
        await this.note(type, String(record.id));
        await base[write](type, record);
      };
    this.store = {
      catalogue: base.catalogue,
      get: (type, id) => base.get(type, id),
      find: (type, index, match) => base.find(type, index, match),
      all: (type) => base.all(type),
      require: (type, id) => base.require(type, id),
      requireUndeleted: (type, id) => base.requireUndeleted(type, id),
      insert: noting('insert'),
      update: noting('update'),
      keepUp: noting('keepUp'),
    };
  }

  /** Also for a record that may not change, so that undoing knows that it was there. */
  async note(type: RecordType, id: string): Promise<void> {
    const key = recordKey(type.kind, id);
    if (!this.noted.has(key)) this.noted.set(key, { type, id, before: (await this.valuesOf(type, id)) ?? null });
  }

  async changes(keptId: string): Promise<Change[]> {
    const changes: Change[] = [];
    for (const { type, id, before } of this.noted.values()) {
      const after = found(await this.valuesOf(type, id));
      const fields = isKeptWhole(type, id, keptId)
        ? Object.keys({ ...before, ...after })
        : before && [...changedFields(before, after), ...changedFields(after, before)];
      changes.push({
        kind: type.kind,
        id,
        before: before && only(before, fields ?? []),
        after: only(after, fields ?? []),
        ...(type.kind === 'lab' && !after.caseId && { forLabReaders: true }),
      });
    }
    return changes;
  }

  private async valuesOf(type: RecordType, id: string): Promise<Values | undefined> {
    const record = await this.base.get(type, id);
    return record && { ...type.schema.parse(record) };
  }
}

/** Runs a merge and records all that it wrote. `work` resolves to whose record of it that is, and who sees it. */
export async function recordingMerge(
  merge: Pick<MergeFields, 'of' | 'keptId' | 'otherId'>,
  context: CommandContext,
  work: (context: CommandContext, journal: Journal) => Promise<Omit<AboutPerson, 'id'>>,
): Promise<void> {
  const { store } = context;
  const journal = new Journal(store);
  const filed = filedWith(await work({ ...context, store: journal.store }, journal));
  const earlier = await store.find(mergeRecord, 'personId', filed.personId);
  await store.keepUp(mergeRecord, {
    ...merge,
    id: mergeIdOf(merge.otherId),
    ...filed,
    mergedAt: context.enteredAt,
    mergedBy: context.user.username,
    sequence: Math.max(0, ...earlier.map(({ sequence }) => sequence)) + 1,
    journal: await journal.changes(merge.keptId),
  });
}
