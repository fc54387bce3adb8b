import type { FastifyInstance } from 'fastify';
import type { Command } from '../../domain/core/command';
import { can } from '../../domain/core/permissions';
import { seenBy } from '../../domain/core/query';
import type { CommandAlias } from '../adapters/command-aliases';
import { SqlStore } from '../database/sql-store';
import type { Services } from '../services';
import { perform } from '../sync/executor';
import { timeZoneOf } from './authenticate';
import { declaredSchema } from './openapi';
import { preparations } from './preparations';
import { inputReader } from './read-input';
import { submit } from './submissions';

export function commandRoute(app: FastifyInstance, services: Services, command: Command, alias?: CommandAlias): void {
  const declared = { ...command, ...alias };
  const { route, version } = declared;
  const readInput = inputReader(route, declared.input);
  app.route({
    method: route.method,
    url: route.path,
    schema: declaredSchema(declared),
    config: command.onlineOnly || alias ? {} : { access: 'queued' },
    async handler(request, reply) {
      const [sent, timeZone] = [readInput(request), timeZoneOf(request)];
      const { caller } = request;
      const prepare = !caller.sendOnly && can(caller.user, command.right) && preparations.get(command.name);
      const prepared = prepare ? await prepare(sent, { ...services, ...caller, request }) : sent;
      // Whoever sends one item where a list may go gets one back.
      const single = command.route.orOne && !Array.isArray(request.body);
      return submit(services, request, reply, {
        route: single ? { ...route, body: `${command.route.body}.0` } : route,
        version,
        content: [command.name, sent],
        async work(sql, occasion) {
          const { user, receivedAt: now } = occasion;
          const { input, commitNumber } = await perform(
            sql,
            command,
            alias?.translate?.(sent, now) ?? prepared,
            occasion,
          );
          const store = seenBy(user, new SqlStore(sql));
          const answer = async (): Promise<unknown> => {
            const whole = await command.reply(input, { store, user, now, timeZone });
            return single && Array.isArray(whole) ? whole[0] : whole;
          };
          return { commitNumber, reply: answer };
        },
      });
    },
  });
}
