import type { FastifyRequest } from 'fastify';
import { seenBy, type Query, type QueryContext } from '../../domain/core/query';
import { inThisThread } from '../apart/tasks';
import { auditAccess } from '../audit';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { timeZoneOf } from './authenticate';
import type { CallContext, ServedCall } from './call-routes';

/** What reads a list or one record is quick, and must not wait behind a report. */
const isQuick = ({ right, route }: Query): boolean => right === 'app.use' || route.path.includes(':id');

export function answerQuery(
  { database, now, apart }: Services,
  request: FastifyRequest,
  query: Query,
  input: unknown,
): Promise<unknown> {
  const { user, deviceId } = request.caller;
  const asked = { name: query.name, input, user, deviceId, now: now(), timeZone: timeZoneOf(request) };
  return (isQuick(query) ? inThisThread(database) : apart)('query', asked);
}

/** For a call that reads as a query does, and then does more. */
export function readAs<Result>(
  { database, now, user, request }: CallContext,
  read: (context: QueryContext) => Promise<Result>,
): Promise<Result> {
  return database.read((sql) =>
    read({ user, now: now(), timeZone: timeZoneOf(request), store: seenBy(user, new SqlStore(sql)) }),
  );
}

/** The app logs what it shows for itself. What an API client is sent counts as seen. */
export function serveQuery(query: Query): ServedCall {
  return {
    ...query,
    async answer(input, context) {
      const { database, user, now, request } = context;
      // A form sends null for a filter that is not set.
      const filters = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
      const output = await answerQuery(context, request, query, filters);
      const personIds = query.shows?.(output) ?? [];
      const event = { username: user.username, action: 'record.view', at: now(), detail: `${query.summary} (API)` };
      if (personIds.length > 0) await database.write((sql) => auditAccess(sql, event, personIds));
      return output;
    },
  };
}
