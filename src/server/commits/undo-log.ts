import { createHash } from 'node:crypto';
import { stampsSchema, type Stored } from '../../domain/core/record';
import type { Write } from '../../domain/core/staged-store';
import { flagWrites } from '../../domain/people/flag-part';
import { batches } from '../database/batches';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** Reading a result in the inbox does not edit it. */
const NOT_CONTENT = new Set([...Object.keys(stampsSchema.shape), 'unreadSince', 'readAtNewHome', 'acknowledged']);

/** What a record says, without who wrote it when: undoing a later import leaves it as this one did. */
export function contentOf(record: Stored): string {
  const fields = Object.entries(record).filter(([name, value]) => value !== undefined && !NOT_CONTENT.has(name));
  return createHash('sha256').update(JSON.stringify(fields)).digest('base64url').slice(0, 16);
}

/**
 * Keeps each record as it was before the import first wrote it. Lists and places are not undone. Flags are undone with
 * their person, and have rows of their own only to tell an import's values from someone's edit.
 */
export async function rememberWrites(sql: Sql, importId: string, writes: readonly Write[]): Promise<void> {
  const rows = [...writes, ...flagWrites(writes)]
    .filter(({ type }) => !type.reference)
    .map(({ type, before, after }) => ({
      import_id: importId,
      kind: type.kind,
      record_id: String(after.id),
      // A person's records are undone together, or not at all.
      subject: String(Reflect.get(after, 'personId') ?? after.id),
      before: before ? JSON.stringify(before) : null,
      content: contentOf(after),
    }));
  for (const batch of batches(rows))
    await sql
      .insertInto('import_writes')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['import_id', 'kind', 'record_id'])
          .doUpdateSet((row) => ({ content: row.ref('excluded.content') })),
      )
      .execute();
}

/**
 * An upgrade is nobody's work, so it must not stand in the way of undoing the import that made a record. Call it before
 * the writes are applied: their `before` has today's labels, which the stored record may not.
 */
export async function keepUndoable(sql: Sql, writes: readonly Write[]): Promise<void> {
  for (const { type, after } of writes) {
    const before = await new SqlStore(sql).get(type, after.id);
    if (!before) continue;
    const imports = sql.selectFrom('imports').select('id').where('undone', 'is', null);
    await sql
      .updateTable('import_writes')
      .set({ content: contentOf(after) })
      .where('import_id', 'in', imports)
      .where('kind', '=', type.kind)
      .where('record_id', '=', String(after.id))
      .where('before', 'is', null)
      .where('content', '=', contentOf(before))
      .execute();
  }
}
