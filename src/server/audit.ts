import type { Write } from '../domain/core/staged-store';
import { batches } from './database/batches';
import type { Sql } from './database/tables';

interface Event {
  username: string;
  action: string;
  at: string;
  enteredAt?: string;
}

/** One row for each record that the event wrote, or a single row when it wrote none. */
export async function audit(sql: Sql, event: Event, writes: readonly Write[] = []): Promise<void> {
  const common = {
    username: event.username,
    action: event.action,
    at: event.at,
    entered_at: event.enteredAt ?? event.at,
  };
  const rows = writes.map(({ type, before, after }) => ({
    ...common,
    kind: type.kind,
    record_id: String(after.id),
    before: before ? JSON.stringify(before) : null,
    after: JSON.stringify(after),
  }));
  for (const batch of batches(rows.length > 0 ? rows : [common])) await sql.insertInto('audit').values(batch).execute();
}
