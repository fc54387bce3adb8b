import type { FastifyInstance } from 'fastify';
import type { Call } from '../../domain/core/call';
import { importRights } from '../../domain/imports/rights';
import { diskFull, type Room } from '../room/room';
import { servedCalls } from './calls';

const bringsRecords = ({ right, route }: Call): boolean =>
  right === importRights.run || (route.method === 'POST' && route.path.startsWith('/api/integration/'));

/** What is left of a full disk is for reading, signing in and managing access. Tablets keep their entries meanwhile. */
export function refuseNewWorkWhenShort(app: FastifyInstance, room: Room): void {
  const calls = new Set(
    servedCalls.filter((call) => !bringsRecords(call)).map(({ route }) => `${route.method} ${route.path}`),
  );
  app.addHook('onRequest', ({ method, routeOptions: { url } }, _reply, done) => {
    const mayGoOn =
      !url ||
      /^(GET|HEAD)$/.test(method) ||
      /^\/api\/(auth|sync)\/|\/export$/.test(url) ||
      calls.has(`${method} ${url}`);
    done(mayGoOn || !room.isShort() ? undefined : diskFull());
  });
}
