import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { checkInSchema } from '../../domain/audit-trail/activity';
import { parseInput } from '../../domain/core/parse-input';
import { endPush, noteContact } from '../accounts/devices';
import { audit, auditAccess } from '../database/audit';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';

/** A device calls it for each of its accounts, locked or not, so it takes a send token. */
export function checkInRoute(app: FastifyInstance, { database, now }: Services): void {
  const summary = "Hand in a device's views, exports and prints, and learn whether the account must be erased from it";
  const output = z.object({ cutOff: z.boolean() });
  app.post(
    '/api/sync/check-in',
    documented({ summary, body: checkInSchema, output }, { access: 'queued' }),
    ({ caller, body }) => {
      const { activity, pending, wiped, signedOut } = parseInput(checkInSchema, body);
      const { user, deviceId, cutOff } = caller;
      const [{ username }, at] = [user, now()];
      return database.write(async (sql) => {
        for (const { personIds, at: enteredAt, ...event } of activity)
          await auditAccess(sql, { ...event, username, at, enteredAt }, personIds);
        if (deviceId === null) return { cutOff };
        await noteContact(sql, { username, deviceId, pending }, at);
        const tokens = sql.deleteFrom('tokens').where('username', '=', username).where('device_id', '=', deviceId);
        // The device has shown that it holds the sealing token. An older one may linger in its storage.
        if (caller.sealedOnly) await tokens.where('kind', '=', 'send').execute();
        // A log-out with no network reaches the server only this way.
        if (signedOut || wiped) await endPush(sql, { username, deviceId });
        if (wiped) {
          const device = sql.updateTable('devices').where('username', '=', username).where('device_id', '=', deviceId);
          await device.set({ wiped: at }).execute();
          await tokens.execute();
          await audit(sql, { username, action: 'device.wiped', at, detail: deviceId });
        }
        return { cutOff };
      });
    },
  );
}
