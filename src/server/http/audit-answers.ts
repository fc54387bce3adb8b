import type { Query } from '../../domain/core/query';
import { isPlainObject } from '../../domain/core/route';
import { readPlaces } from '../../domain/places/places';
import type { PullPage } from '../../domain/sync/sync-protocol';
import type { Caller } from '../accounts/tokens';
import { auditAccess, auditCall, onceInAWhile } from '../database/audit';
import { SqlStore } from '../database/sql-store';
import type { Services } from './services';

type Asker = Services & Caller;

/** Anyone can sign in as a device, so the server never counts on the app to report what it was sent. */
const sentTo = ({ deviceId }: Asker): string => (deviceId === null ? 'API' : 'from the server');

export async function auditExport({ route }: Pick<Query, 'route'>, output: unknown, context: Asker): Promise<void> {
  if (!/\/export(\/excel)?$/.test(route.path)) return;
  const { database, deviceId } = context;
  const title =
    deviceId !== null && isPlainObject(output) && typeof output.title === 'string' ? output.title : route.path;
  await database.write((sql) => auditCall(sql, context, 'report.export', `${title} (${sentTo(context)})`));
}

/** Whoever is in an answer counts as seen. A screen asks again at each change, which is still one view. */
export async function auditViews(query: Query, output: unknown, context: Asker): Promise<void> {
  const { database, user, now, deviceId } = context;
  const [personIds, at] = [query.shows?.(output) ?? [], now()];
  const event = {
    username: user.username,
    action: 'record.view',
    at,
    detail: `${query.summary} (${sentTo(context)})`,
    ...(deviceId !== null && { id: onceInAWhile(`${deviceId} ${query.name}`, at) }),
  };
  if (personIds.length > 0) await database.write((sql) => auditAccess(sql, event, personIds));
}

/** What is then read on a device, only the app can tell. So the trail says who has taken a copy. */
export async function auditDownload(page: PullPage, context: Asker): Promise<void> {
  const { database, user, now, deviceId } = context;
  const isDownload = deviceId === null ? page.changes.length > 0 : page.restart !== null;
  if (!isDownload) return;
  const at = now();
  await database.write(async (sql) => {
    const places = await readPlaces(new SqlStore(sql));
    const detail = page.keptFacilityIds.map((id) => places.facilityName(id)).join(', ');
    const id = onceInAWhile(`${deviceId} download ${page.keptFacilityIds.join()}`, at);
    await auditAccess(sql, { username: user.username, action: 'feed.download', at, detail, id }, []);
  });
}
