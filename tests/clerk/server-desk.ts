import { commands, queries } from '../../src/domain/all-handlers';
import { saveUser } from '../support/clinic';
import { emptyDatabase } from '../support/databases';
import { startServer } from '../support/test-server';
import { inPlainNames, spelledRequest } from '../support/on-the-wire';
import { instant } from './forms';
import { userAt } from './memory-desk';

/** The same commands and queries, by their documented routes to the real server and an empty database. */
export async function serverDesk() {
  const server = await startServer({ given: await emptyDatabase() });
  for (const facilityId of [undefined, 1, 2]) await server.database.write((sql) => saveUser(sql, userAt(facilityId)));

  const calling = (declared) => async (name, input, now, onlyAt) => {
    server.clock.now = instant(now);
    const call = declared.get(name);
    const { method, path, body } = spelledRequest(call, input);
    const { accessToken } = await server.tokens.startSession(userAt(onlyAt), null);
    const reply = await server.clientWith(() => accessToken)[method.toLowerCase()](path, body);
    if (reply.status === 200) return inPlainNames(call, reply.body);
    const { code, errors } = reply.body;
    throw Object.assign(new Error(JSON.stringify(reply.body)), reply.status < 500 && { code, details: { errors } });
  };
  return { send: calling(commands), ask: calling(queries) };
}
