import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';

const key = z
  .string()
  .length(64)
  .regex(/^[\da-f]+$/);
const body = z.object({
  dataKey: key.optional().describe('The key that the device uses, if it can open it'),
  formerToken: z.string().max(2000).optional().describe('Its last sealing token, to recover the key from'),
});
const output = z.object({ sendToken: z.string(), dataKey: key });

/** A restored server may have forgotten a device's key. Then the device's own word, or its last token, decides. */
export function sealingRoute(app: FastifyInstance, { database, tokens }: Services): void {
  const summary = "Get the app's send token, which takes only entries that are sealed with the device's key";
  app.post('/api/sync/sealing-token', documented({ summary, body, output }), (request) => {
    const { dataKey: ownKey, formerToken = '' } = parseInput(body, request.body ?? {});
    const [{ username }, { deviceId }] = [request.caller.user, request.caller];
    if (deviceId === null) throw new Problem('bad-request', { detail: 'Sign in with a deviceId first.' });
    const former = tokens.sealing.read(formerToken);
    const inUse = ownKey ?? (former?.username === username && former.deviceId === deviceId ? former.dataKey : null);
    return database.write(async (sql) => {
      const { data_key: dataKey } = await sql
        .updateTable('devices')
        .set((row) => ({ data_key: inUse ?? row.ref('data_key') }))
        .where('username', '=', username)
        .where('device_id', '=', deviceId)
        .returning('data_key')
        .executeTakeFirstOrThrow();
      return { sendToken: tokens.sealing.issue({ username, deviceId, dataKey }), dataKey };
    });
  });
}
