import type { z } from 'zod';
import { getBackups, keepRecoveryKey, proposeRecoveryKey } from '../../domain/backups/recovery-key';
import { nameOfAccount } from '../accounts/accounts';
import type { Sql } from '../database/tables';
import { serveCall } from '../http/call-routes';
import { readKeyring } from './keyring';
import { keepKey, proposeKey } from './recovery-key';

async function describe(sql: Sql): Promise<z.output<typeof getBackups.output>> {
  const current = (await readKeyring(sql)).at(-1);
  if (!current?.recovery) return { recoveryKey: null };
  const { endsIn, keptBy } = current.recovery;
  const keptByName = await nameOfAccount(sql, keptBy);
  return { recoveryKey: { endsIn, keptBy, keptByName, keptAt: current.made } };
}

export const backupCalls = [
  serveCall(getBackups, (_, { database }) => database.read(describe)),
  serveCall(proposeRecoveryKey, proposeKey),
  serveCall(keepRecoveryKey, async ({ recoveryKey }, { database, user, now, tidy }) => {
    await database.write((sql) => keepKey(sql, recoveryKey, user.username, now()));
    // No backup opens with this key yet.
    tidy();
    return database.read(describe);
  }),
];
