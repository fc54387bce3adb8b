import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { runQuery, type Query } from '../../domain/core/query';
import { renameKeys, spellingOf } from '../../domain/core/route';
import { quietDevices } from '../accounts/devices';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { timeZoneOf } from './authenticate';
import { declaredSchema } from './openapi';
import { sendProblem } from './problem-replies';
import { inputReader, spellProblem } from './read-input';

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

export function queryRoute(app: FastifyInstance, services: Services, query: Query): void {
  const { route } = query;
  const readInput = inputReader(route, query.input);
  const { toWire } = spellingOf(route);
  app.route({
    method: route.method,
    url: route.path,
    schema: declaredSchema(query),
    async handler(request, reply) {
      try {
        return renameKeys(await answerQuery(services, request, query, readInput(request)), toWire);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return sendProblem(reply, spellProblem(error.toJSON(), route));
      }
    },
  });
}
