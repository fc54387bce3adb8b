import type { FastifyRequest } from 'fastify';
import type { Call } from '../../domain/core/call';
import { appRights } from '../../domain/core/rights';
import { isPlainObject } from '../../domain/core/route';
import { servedQueries } from '../adapters';
import type { Database } from '../database/database';
import { FILE_PATH } from '../documents/links';
import { servedCalls } from './calls';

/** Each lane has processes of its own, so that a list never waits for a download, a report or a batch. */
export type Lane = 'lists' | 'pulls' | 'reports' | 'batches';

export const PULL_PATH = '/api/sync/pull';
const QUERY_PATH = '/api/sync/query';

const SMALL_FILE_BYTES = 512 * 2 ** 10;
const LONGEST_LIST = 500;

/** Calls that read much or make a document, although their paths do not say so. */
const named = new Map<string, Lane>([
  ['report.render', 'reports'],
  ['asset.download', 'reports'],
  ['charts.draw', 'reports'],
  ['charts.view', 'reports'],
  ['treatments.stewardship', 'reports'],
  ['alerts.setup', 'lists'],
  ['audit.search', 'lists'],
  ['devices.heldEntries', 'lists'],
  ['floorPlan.image', 'lists'],
  ['hl7.waiting', 'lists'],
  ['hl7.setAside', 'lists'],
  ['imports.rejected', 'lists'],
  ['outbreaks.figures', 'lists'],
  ['outbreaks.lineList', 'lists'],
  ['recordsSystem.toCheck', 'lists'],
]);

function laneOfCall({ name, right, route: { path } }: Call): Lane | undefined {
  if (named.has(name)) return named.get(name);
  if (name.startsWith('analysis.') || /\/(export|excel|summary|compliance)$/.test(path)) return 'reports';
  // Settings, pick lists and single records are quick.
  return servedQueries.has(name) && right !== appRights.use && !path.includes(':id') ? 'lists' : undefined;
}

const declared = new Map(servedCalls.map((call) => [`${call.route.method} ${call.route.path}`, call]));

/** Fastify answers HEAD by making the whole answer to GET. */
const routeOf = ({ method, routeOptions }: FastifyRequest): string =>
  `${method === 'HEAD' ? 'GET' : method} ${routeOptions.url}`;

const fieldOf = (input: unknown, name: string): unknown => (isPlainObject(input) ? input[name] : undefined);

function laneOfAsked(call: Call | undefined, input: unknown): Lane | undefined {
  const lane = call && laneOfCall(call);
  return lane && Number(fieldOf(input, 'size')) > LONGEST_LIST ? 'reports' : lane;
}

/** Where a request with a large body is parsed and answered. */
export function laneOfLarge(request: FastifyRequest): Lane {
  const [{ url }, call] = [request.routeOptions, declared.get(routeOf(request))];
  if (url === PULL_PATH) return 'pulls';
  return url === QUERY_PATH || (call && laneOfCall(call)) ? 'reports' : 'batches';
}

/** Where a request with a small body, which has been parsed, is answered. Without a lane, the server answers it. */
export async function laneOfSmall(request: FastifyRequest, database: Database): Promise<Lane | undefined> {
  const [route, { body, query, params }] = [routeOf(request), request];
  if (route === `POST ${QUERY_PATH}`)
    return laneOfAsked(servedQueries.get(String(fieldOf(body, 'name'))), fieldOf(body, 'input'));
  if (route === `GET ${FILE_PATH}`) return 'lists';
  if (route !== 'GET /api/files/:hash') return laneOfAsked(declared.get(route), body ?? query);
  const large = await database.read((sql) =>
    sql
      .selectFrom('files')
      .select('hash')
      .where('hash', '=', String(fieldOf(params, 'hash')))
      .where((row) => row(row.fn('length', ['bytes']), '>', SMALL_FILE_BYTES))
      .executeTakeFirst(),
  );
  return large && 'lists';
}
