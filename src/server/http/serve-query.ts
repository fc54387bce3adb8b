import type { FastifyRequest } from 'fastify';
import { runQuery, seenBy, type Query, type QueryContext } from '../../domain/core/query';
import { quietDevices } from '../devices/devices';
import { auditAccess } from '../audit';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { timeZoneOf } from './authenticate';
import type { CallContext, ServedCall } from './call-routes';

export function answerQuery(
  { database, now }: Services,
  request: FastifyRequest,
  query: Query,
  input: unknown,
): Promise<unknown> {
  const context = { user: request.caller.user, now: now(), timeZone: timeZoneOf(request) };
  return database.read((sql) =>
    runQuery(query, input, {
      ...context,
      store: new SqlStore(sql),
      quietDevices: () => quietDevices(sql, request.caller, context.now),
    }),
  );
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
