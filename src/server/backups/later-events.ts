import type { Selectable } from 'kysely';
import { appendToTrail } from '../database/audit';
import type { Sql, Tables } from '../database/tables';

export type Event = Selectable<Tables['audit']>;

const PAGE = 2000;

/** All but changes to records, which a restore undoes, and which are listed again as tablets resend them. */
async function* eventsIn(sql: Sql): AsyncGenerator<Event> {
  const events = sql.selectFrom('audit').selectAll().where('kind', 'is', null).orderBy('id').limit(PAGE);
  for (let page = await events.execute(); page.length > 0;) {
    yield* page;
    page = await events.where('id', '>', page.at(-1)?.id ?? 0).execute();
  }
}

/** Not by id, because an earlier restore may have numbered the same event differently. */
const fingerprintOf = (event: Event): string =>
  JSON.stringify([event.at, event.entered_at, event.username, event.action, event.person_id, event.detail]);

/** The events that `replaced` has and `restored` lacks. What the two share from the start takes no memory. */
async function* lacking(replaced: Sql, restored: Sql): AsyncGenerator<Event> {
  const theirs = eventsIn(restored);
  let rest: Map<string, number> | undefined;
  for await (const event of eventsIn(replaced)) {
    const print = fingerprintOf(event);
    if (!rest) {
      let next = await theirs.next();
      if (!next.done && fingerprintOf(next.value) === print) continue;
      for (rest = new Map(); !next.done; next = await theirs.next())
        rest.set(fingerprintOf(next.value), (rest.get(fingerprintOf(next.value)) ?? 0) + 1);
    }
    const left = rest.get(print) ?? 0;
    if (left > 0) rest.set(print, left - 1);
    else yield event;
  }
}

/** Adds them to the restored trail, and tells `onEvent` of each. */
export async function carryEvents(replaced: Sql, restored: Sql, onEvent: (event: Event) => void): Promise<void> {
  const waiting: Omit<Event, 'id'>[] = [];
  try {
    for await (const event of lacking(replaced, restored)) {
      onEvent(event);
      const { id: _id, ...unnumbered } = event;
      if (waiting.push(unnumbered) >= PAGE) await appendToTrail(restored, waiting.splice(0));
    }
  } finally {
    // A damaged trail still gives what came before the damage.
    await appendToTrail(restored, waiting);
  }
}
