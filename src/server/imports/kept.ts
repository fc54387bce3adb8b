import { visibleTo } from '../../domain/core/query';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { observationRecord } from '../../domain/hand-hygiene/observation';
import { MOST_KEPT_NAMED, type Kept } from '../../domain/imports/import-calls';
import { siteRecord } from '../../domain/lists/pick-lists';
import { nameOutbreak, outbreakRecord } from '../../domain/outbreaks/outbreak';
import { fullName, personRecord } from '../../domain/people/person';
import { readPlaces } from '../../domain/reference/reference';
import { readSettings } from '../../domain/settings/settings';
import { formatDate } from '../../domain/time/calendar';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

async function nameOf(subject: string, store: Reader): Promise<string> {
  const person = await store.get(personRecord, subject);
  if (person) return fullName(person);
  const outbreak = await store.get(outbreakRecord, subject);
  if (outbreak) return nameOutbreak(outbreak, await store.all(siteRecord), await readPlaces(store));
  const seen = await store.get(observationRecord, subject);
  if (!seen) return 'A record at another facility';
  return `${seen.observerName}'s observation of ${formatDate(seen.date, (await readSettings(store)).dateFormat)}`;
}

/** What is left of an import after an undo, in the names that this user may see today. */
export async function readKept(sql: Sql, importId: string, user: User): Promise<Kept> {
  const subjects = await sql
    .selectFrom('import_writes')
    .select(({ fn }) => ['subject', fn.countAll().as('records')])
    .where('import_id', '=', importId)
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
