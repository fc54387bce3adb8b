import { importKinds } from '../../domain/all-import-kinds';
import { visibleTo } from '../../domain/core/query';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { MOST_KEPT_NAMED, type Kept } from '../../domain/imports/import-calls';
import { flagPart } from '../../domain/people/flag-part';
import { fullName, personRecord } from '../../domain/people/person';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

async function nameOf(subject: string, store: Reader): Promise<string> {
  const person = await store.get(personRecord, subject);
  if (person) return fullName(person);
  for (const kind of importKinds.values()) {
    const name = await kind.nameOf?.(subject, store);
    if (name) return name;
  }
  return 'A record at another facility';
}

/** What is left of an import after an undo, in the names that this user may see today. */
export async function readKept(sql: Sql, importId: string, user: User): Promise<Kept> {
  const subjects = await sql
    .selectFrom('import_writes')
    .select(({ fn }) => ['subject', fn.countAll().as('records')])
    .where('import_id', '=', importId)
    .where('kind', '!=', flagPart.kind)
    .groupBy('subject')
    .orderBy('subject')
    .execute();
  const [store, names] = [visibleTo(user, new SqlStore(sql).keepingLists()), [] as string[]];
  for (const { subject } of subjects.slice(0, MOST_KEPT_NAMED)) names.push(await nameOf(subject, store));
  return {
    kept: subjects.reduce((sum, { records }) => sum + Number(records), 0),
    keptFor: names.toSorted(),
    keptForMore: subjects.length - names.length,
  };
}
