import type { Stored } from '../../domain/core/record';
import type { Write } from '../../domain/core/staged-store';
import { employmentRecord, type Employment } from '../../domain/employment/employment';
import { linkRecord, type Link } from '../../domain/outbreaks/link';
import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import { staffTotalsRecord, totalsToStore } from '../../domain/outbreaks/staff-totals';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

const statesOf = <State extends Stored>(writes: readonly Write[], { kind }: { kind: string }): State[] =>
  writes.flatMap(({ type, before, after }) => (type.kind === kind ? [before ?? after, after] : [])) as State[];

/** The outbreaks whose staff totals may rest on one of these records. */
export async function outbreaksTouched(sql: Sql, writes: readonly Write[]): Promise<Set<string>> {
  const links = statesOf<Link>(writes, linkRecord);
  const ofStaff = [...links, ...statesOf<Employment>(writes, employmentRecord)].filter(
    ({ personType }) => personType === 'Staff',
  );
  for (const personId of new Set(ofStaff.map((record) => record.personId)))
    links.push(...(await new SqlStore(sql).find(linkRecord, 'personId', personId)));
  const written = statesOf(writes, outbreakRecord).map(({ id }) => String(id));
  return new Set([...written, ...links.map(({ outbreakId }) => outbreakId)]);
}

/** Stores the totals that have changed, and gives them for the feed. An outbreak with no staff case has none. */
export async function recountStaff(sql: Sql, outbreakIds: Iterable<string>): Promise<Write[]> {
  const [store, writes] = [new SqlStore(sql), [] as Write[]];
  for (const id of outbreakIds) {
    const [outbreak, before] = [await store.get(outbreakRecord, id), await store.get(staffTotalsRecord, id)];
    const after = outbreak && (await totalsToStore(outbreak, store));
    if (after && after.counts.cases > 0) {
      if (JSON.stringify(before) === JSON.stringify(after)) continue;
      await store.put(staffTotalsRecord, [after]);
      writes.push({ type: staffTotalsRecord, before, after });
    } else if (before) {
      await store.remove(staffTotalsRecord, id);
      writes.push({ type: staffTotalsRecord, before, after: before });
    }
  }
  return writes;
}
