import { isDeepStrictEqual } from 'node:util';
import { readPlaces } from '../../domain/places/places';
import { addDays, dateIn } from '../../domain/time/calendar';
import { addMs } from '../../domain/time/instants';
import { batches } from '../database/batches';
import type { Database } from '../database/database';
import { settingsIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { noteProgress, type Claim } from '../jobs/job-store';
import { queueDeliveries } from './deliveries';
import { readMailServer } from './email';
import { readInboxes } from './inboxes';
import { keepLastPass, readLastPass, readStanding } from './last-pass';
import { readListeners } from './listeners';
import { sendDeliveries } from './send';
import { whoToTell, type Noticed, type Scene } from './who-to-tell';

/** An item is out of sight while nobody who may see it listens. It must not be news, or be escalated, again after that. */
const REMEMBERED_DAYS = 30;

async function keepNoticed(sql: Sql, { noticed: before, now }: Scene, noticed: readonly Noticed[]): Promise<void> {
  for (const batch of batches(noticed.filter((row) => !isDeepStrictEqual(row, before.get(row.id))))) {
    const ids = batch.map(({ id }) => id);
    await sql.deleteFrom('alert_items').where('id', 'in', ids).execute();
    await sql.insertInto('alert_items').values(batch).execute();
  }
  const longAgo = addDays(dateIn(now, 'UTC'), -REMEMBERED_DAYS);
  await sql.deleteFrom('alert_items').where('last_seen', '<', longAgo).execute();
}

/** Reads the inbox of everyone who listens, queues what they are owed, and sends what is due. */
export async function passOverInboxes(
  database: Database,
  { claim, now }: { claim: Claim; now: string },
): Promise<{ readingMs: number }> {
  const began = performance.now();
  const { scene, pass, mailServer, fictional } = await database.read(async (sql) => {
    const [server, settings] = [await readMailServer(sql), await settingsIn(sql)];
    const listeners = await readListeners(sql, server);
    const { inboxes, kinds } = await readInboxes(sql, new Set(listeners.map(({ access }) => access)), now);
    const noticed = await sql.selectFrom('alert_items').selectAll().execute();
    return {
      mailServer: server,
      fictional: settings.fictional,
      pass: { ...(await readStanding(sql)), at: now, kinds, usernames: listeners.map(({ username }) => username) },
      scene: {
        now,
        last: await readLastPass(sql),
        listeners,
        inboxes,
        noticed: new Map(noticed.map((row) => [row.id, row])),
        places: await readPlaces(new SqlStore(sql)),
        escalationMinutes: settings.escalationMinutes,
      },
    };
  });
  const { owed, noticed, due } = whoToTell(scene);
  const readingMs = performance.now() - began;

  const deliveries = await database.write(async (sql) => {
    await noteProgress(sql, claim, 0);
    await keepNoticed(sql, scene, noticed);
    await keepLastPass(sql, { ...pass, due });
    return queueDeliveries(sql, scene, owed);
  });
  const names = { facilityName: (id: number) => scene.places.facilityName(id), fictional };
  const clock = (): string => addMs(now, performance.now() - began);
  await sendDeliveries({ database, claim, now: clock, names, mailServer }, deliveries);
  return { readingMs };
}
