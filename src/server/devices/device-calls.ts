import { groupBy } from '../../domain/core/group-by';
import { Problem } from '../../domain/core/problem';
import { found } from '../../domain/core/store';
import { allowDevice, listDevices, revokeDevice, type DeviceRow } from '../../domain/devices/device-calls';
import { nameIn } from '../accounts/accounts';
import { endPush } from '../accounts/devices';
import { auditCall } from '../database/audit';
import type { Sql } from '../database/tables';
import { serveCall, type CallContext } from '../http/call-routes';

async function devicesFor(sql: Sql, { user, deviceId }: CallContext): Promise<DeviceRow[]> {
  const rows = await sql
    .selectFrom('devices')
    .innerJoin('accounts', 'accounts.username', 'devices.username')
    .selectAll('devices')
    .select(['first_name', 'last_name'])
    .orderBy('last_contact', 'desc')
    .execute();
  return [...groupBy(rows, (row) => row.device_id)]
    .map(([id, accounts]): DeviceRow => ({
      id,
      label: accounts[0]?.label ?? '',
      isThisDevice: id === deviceId,
      people: accounts.map((row) => ({
        username: row.username,
        name: nameIn(row),
        pending: row.pending,
        wiped: row.wiped !== null,
      })),
      lastContact: accounts[0]?.last_contact ?? '',
      pending: accounts.reduce((sum, row) => sum + row.pending, 0),
      facilityIds: [...new Set(accounts.flatMap((row) => JSON.parse(row.facility_ids) as number[]))],
      state: accounts.some((row) => row.revoked === null)
        ? 'active'
        : accounts.every((row) => row.wiped)
          ? 'wiped'
          : 'revoked',
    }))
    .filter((device) => device.facilityIds.some((id) => user.facilityIds.includes(id)));
}

function setRevoked(id: string, revoked: boolean, context: CallContext): Promise<DeviceRow> {
  const { database, user, now } = context;
  return database.write(async (sql) => {
    const find = async (): Promise<DeviceRow> =>
      found((await devicesFor(sql, context)).find((device) => device.id === id));
    const { label, isThisDevice } = await find();
    if (revoked && isThisDevice)
      throw new Problem('conflict', { detail: 'Revoke this device from another one, so that you are not locked out.' });
    await sql
      .updateTable('devices')
      .set({ revoked: revoked ? now() : null })
      .where('device_id', '=', id)
      .execute();
    // So that allowing it again does not bring back the sessions of whoever had it.
    if (revoked) await sql.deleteFrom('tokens').where('device_id', '=', id).where('kind', '=', 'refresh').execute();
    if (revoked) await endPush(sql, { deviceId: id });
    await auditCall(sql, { user, now }, (revoked ? revokeDevice : allowDevice).name, `${label} ${id}`);
    return find();
  });
}

export const deviceCalls = [
  serveCall(listDevices, (_, context) => context.database.read((sql) => devicesFor(sql, context))),
  serveCall(revokeDevice, ({ id }, context) => setRevoked(id, true, context)),
  serveCall(allowDevice, ({ id }, context) => setRevoked(id, false, context)),
];
