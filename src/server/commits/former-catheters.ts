import { formerCathetersOf } from '../../domain/census/catheters';
import { formerCathetersRecord } from '../../domain/census/former-catheters';
import { readStays, stayRecord, type Stay } from '../../domain/census/stay';
import type { Write } from '../../domain/core/staged-store';
import { personRecord, type Person } from '../../domain/people/person';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

export const hasHadCatheter = (person: Person | undefined): boolean =>
  person?.flags.some(({ kind }) => kind === 'catheter') ?? false;

/** The people whose former catheters may rest on one of these records. */
export async function cathetersTouched(sql: Sql, writes: readonly Write[]): Promise<Person[]> {
  const touched = new Map<string, Person>();
  const moved = new Set(
    writes.flatMap(({ type, after }) => (type.kind === stayRecord.kind ? (after as Stay).personId : [])),
  );
  for (const write of writes.filter(({ type }) => type.kind === personRecord.kind)) {
    const [before, after] = [write.before as Person | undefined, write.after as Person];
    moved.delete(after.id);
    if (touched.has(after.id) || hasHadCatheter(before) || hasHadCatheter(after)) touched.set(after.id, after);
  }
  const others = moved.size > 0 ? await new SqlStore(sql).getMany(personRecord, [...moved]) : [];
  return [...touched.values(), ...others.filter(hasHadCatheter)];
}

/** Stores those that have changed, and gives them for the feed. Their stamps say nothing of what happened elsewhere. */
export async function keepFormerCatheters(sql: Sql, people: readonly Person[]): Promise<Write[]> {
  const [store, type, writes] = [new SqlStore(sql), formerCathetersRecord, [] as Write[]];
  for (const person of people) {
    const { created, createdBy } = person;
    const stamps = { created, createdBy, updated: created, updatedBy: createdBy, received: null, revision: 1 };
    const stored = await store.find(type, 'personId', person.id);
    const wanted = formerCathetersOf(person, await readStays(store, person.id));
    for (const fields of wanted) {
      const [before, after] = [stored.find(({ id }) => id === fields.id), { ...fields, ...stamps, lineage: '' }];
      if (JSON.stringify(before?.catheters) === JSON.stringify(after.catheters)) continue;
      await store.put(type, [after]);
      writes.push({ type, before, after });
    }
    for (const before of stored.filter(({ id }) => wanted.every((each) => each.id !== id))) {
      await store.remove(type, before.id);
      writes.push({ type, before, after: before });
    }
  }
  return writes;
}
