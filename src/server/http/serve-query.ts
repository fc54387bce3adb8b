import type { FastifyRequest } from 'fastify';
import { runQuery, type Query } from '../../domain/core/query';
import { quietDevices } from '../accounts/devices';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { timeZoneOf } from './authenticate';
import type { ServedCall } from './call-routes';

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

export function serveQuery(query: Query): ServedCall {
  return { ...query, answer: (input, context) => answerQuery(context, context.request, query, input) };
}
