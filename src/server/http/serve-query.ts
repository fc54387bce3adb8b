import type { FastifyRequest } from 'fastify';
import type { Query, QueryContext } from '../../domain/core/query';
import { found } from '../../domain/core/store';
import { runQuery } from '../../domain/run';
import { quietDevices } from '../accounts/devices';
import { servedQueries } from '../adapters';
import { queryContext } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import { unfiledMessages } from '../database/feed-messages';
import { auditViews } from './audit-answers';
import { timeZoneOf } from './authenticate';
import type { CallContext, ServedCall } from './call-routes';
import type { Services } from './services';

export function answerQuery(
  { database, now }: Services,
  request: FastifyRequest,
  { name }: Query,
  input: unknown,
): Promise<unknown> {
  const { user, deviceId } = request.caller;
  const context = { user, now: now(), timeZone: timeZoneOf(request) };
  return database.read((sql) =>
    runQuery(found(servedQueries.get(name)), input, {
      ...context,
      store: new SqlStore(sql),
      quietDevices: () => quietDevices(sql, { user, deviceId }, context.now),
      unfiledMessages: () => unfiledMessages(sql, user),
    }),
  );
}

/** For a call that reads as a query does, and then does more. */
export function readAs<Result>(
  { database, now, user, request }: CallContext,
  read: (context: QueryContext) => Promise<Result>,
): Promise<Result> {
  return database.read((sql) => read(queryContext(new SqlStore(sql), user, now(), timeZoneOf(request))));
}

/** A form sends null for a filter that is not set. */
export const withoutNulls = (input: object): object =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));

/** The app never asks by a query's own route, so each of these answers is a view. */
export function serveQuery(query: Query): ServedCall {
  return {
    ...query,
    async answer(input, context) {
      const output = await answerQuery(context, context.request, query, withoutNulls(input));
      await auditViews(query, output, { ...context, deviceId: null });
      return output;
    },
  };
}
