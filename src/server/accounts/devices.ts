import { randomBytes } from 'node:crypto';
import type { User } from '../../domain/core/permissions';
import type { Sql } from '../database/tables';

/** Returns the key that seals this account's data on this device, so that a reset password does not cost the data. */
export async function registerDevice(sql: Sql, user: User, deviceId: string, now: string): Promise<string> {
  const { data_key } = await sql
    .insertInto('devices')
    .values({
      username: user.username,
      device_id: deviceId,
      data_key: randomBytes(32).toString('hex'),
      last_contact: now,
      pending: 0,
      facility_ids: JSON.stringify(user.facilityIds),
    })
    .onConflict((conflict) => conflict.columns(['username', 'device_id']).doUpdateSet({ last_contact: now }))
    .returning('data_key')
    .executeTakeFirstOrThrow();
  return data_key;
}
