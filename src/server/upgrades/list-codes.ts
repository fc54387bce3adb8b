import { catalogue, recordTypes } from '../../domain/catalogue';
import { groupBy } from '../../domain/core/group-by';
import { firstHolderOf, holderOf, isReused, rememberingName } from '../../domain/core/labels';
import type { RecordType, Stored } from '../../domain/core/record';
import { changeLabels, entriesAt, labelKey } from '../../domain/core/relabel';
import type { Reader } from '../../domain/core/store';
import { pickLists, type ListName } from '../../domain/lists/define-list';
import type { AnyEntry } from '../../domain/lists/entry';
import { readList, rowRecords, wholeListRecord, writeEntries } from '../../domain/lists/storage';
import { withCodes } from '../../domain/lists/uncoded-entries';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import type { Upgrade, Upgrading } from './upgrade';

/** What the audit trail holds of one record, or of every record of a kind, oldest first. */
async function versionsOf<Fields>(sql: Sql, kind: string, id?: string): Promise<{ at: string; record: Fields }[]> {
  const ofKind = sql.selectFrom('audit').select(['at', 'after']).where('kind', '=', kind).orderBy('id');
  const rows = await (id === undefined ? ofKind : ofKind.where('record_id', '=', id)).execute();
  return rows.flatMap(({ at, after }) => (after ? { at, record: JSON.parse(after) as Fields } : []));
}

async function storedEntries(store: Reader, list: ListName): Promise<AnyEntry[] | undefined> {
  const rows = rowRecords[list];
  return rows ? readList(store, rows) : (await store.get(wholeListRecord, list))?.entries;
}

async function withFormerNames(sql: Sql, list: ListName, entries: AnyEntry[]): Promise<AnyEntry[]> {
  const rows = rowRecords[list];
  const versions = rows
    ? await versionsOf<AnyEntry>(sql, rows.kind)
    : (await versionsOf<{ entries: AnyEntry[] }>(sql, wholeListRecord.kind, list)).flatMap(({ at, record }) =>
        record.entries.map((entry) => ({ at, record: entry })),
      );
  const seen = new Map<number, AnyEntry>();
  for (const { at, record } of versions) {
    const before = seen.get(record.id) ?? record;
    seen.set(
      record.id,
      rememberingName(before, { ...before, displayText: record.displayText }, [...seen.values()], at),
    );
  }
  return entries.map((entry) => ({ ...entry, formerNames: entry.formerNames ?? seen.get(entry.id)?.formerNames }));
}

/** A name that has passed from one entry to another means the one that had it when it was put on the record. */
async function settleReusedNames(type: RecordType, { sql, save }: Upgrading): Promise<void> {
  const store = new SqlStore(sql);
  const { labels = [] } = type;
  const lists = new Map(await Promise.all(labels.map(async ({ list, read }) => [list, await read(store)] as const)));
  const reusing = [...lists].flatMap(([list, entries]) =>
    entries.flatMap(({ formerNames = [] }) => formerNames).some(({ name }) => isReused(entries, name)) ? list : [],
  );
  if (reusing.length === 0) return;

  function reusedIn(record: Stored): string[] {
    const keys: string[] = [];
    changeLabels(record, labels, (label, { list }) => {
      if (reusing.includes(list) && isReused(lists.get(list) ?? [], label)) keys.push(labelKey(list, label));
      return label;
    });
    return keys;
  }

  const doubtful = (await store.all(type)).filter((record) => reusedIn(record).length > 0);
  if (doubtful.length === 0) return;
  const trail = groupBy(await versionsOf<Stored>(sql, type.kind), ({ record }) => record.id);
  for (const record of doubtful) {
    const versions = trail.get(record.id) ?? [];
    const entryIds: Record<string, number> = {};
    changeLabels(record, labels, (label, { list }, siteId) => {
      const [entries, key] = [entriesAt(lists.get(list) ?? [], siteId), labelKey(list, label)];
      const without = versions.findLastIndex((version) => !reusedIn(version.record).includes(key));
      const meant =
        firstHolderOf(entries, label, versions[without + 1]?.at ?? record.updated) ?? holderOf(entries, label);
      if (meant && meant !== firstHolderOf(entries, label)) entryIds[key] = meant.id;
      return label;
    });
    if (Object.keys(entryIds).length > 0) await save([{ type, before: record, after: { ...record, entryIds } }]);
  }
}

export const listCodes: Upgrade = {
  migration: 2,
  summary: 'List entries get their codes and former names',
  async run(upgrading) {
    const { sql, store, change } = upgrading;
    for (const list of catalogue.addedTo(pickLists)) {
      const stored = await storedEntries(store, list.name);
      if (!stored) continue;
      const entries = withCodes(list, await withFormerNames(sql, list.name, stored));
      await change((context) => writeEntries(context.store, list.name, entries));
    }
    for (const type of recordTypes.values()) await settleReusedNames(type, upgrading);
  },
};
