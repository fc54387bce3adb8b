import type { FastifyInstance } from 'fastify';
import type { Command } from '../../domain/core/command';
import { seenBy } from '../../domain/core/query';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { perform } from '../sync/executor';
import { timeZoneOf } from './authenticate';
import { declaredSchema } from './openapi';
import { inputReader } from './read-input';
import { submit } from './submissions';

export function commandRoute(app: FastifyInstance, services: Services, command: Command): void {
  const { route, version, name } = command;
  const readInput = inputReader(route, command.input);
  app.route({
    method: route.method,
    url: route.path,
    schema: declaredSchema(command),
    config: command.onlineOnly ? {} : { access: 'queued' },
    handler(request, reply) {
      const [sent, timeZone] = [readInput(request), timeZoneOf(request)];
      return submit(services, request, reply, {
        route,
        version,
        content: [name, sent],
        async work(sql, occasion) {
          const { user, receivedAt: now } = occasion;
          const { input, commitNumber } = await perform(sql, command, sent, occasion);
          const store = seenBy(user, new SqlStore(sql));
          return { commitNumber, reply: () => command.reply(input, { store, user, now, timeZone }) };
        },
      });
    },
  });
}
