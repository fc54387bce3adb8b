import type { z } from 'zod';
import { presets } from '../../domain/accounts/presets';
import { renameErrors } from '../../domain/core/problem';
import { createFacility } from '../../domain/places/create-facility';
import type { firstRunAnswers } from '../../domain/set-up/first-run';
import { setUpOrganization } from '../../domain/set-up/set-up';
import { saveAccount } from '../accounts/accounts';
import { keepKey } from '../backups/recovery-key';
import { occasionAt, perform } from '../commits/executor';
import { auditChange } from '../database/audit';
import { settleMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** Call it in one write transaction, so that a refusal at any step leaves the folder undecided. */
export async function setUpFolder(
  sql: Sql,
  { organizationName, region, administrator, facility, recoveryKey }: z.output<typeof firstRunAnswers>,
  passwordHash: string,
  now: string,
): Promise<void> {
  const { username, name } = administrator;
  const user = { username, name, roles: presets.administrator, facilityIds: [1] };
  const occasion = occasionAt(user, now);
  await saveAccount(sql, { user, passwordHash });
  await auditChange(sql, { username, action: 'account.create', at: now, detail: username }, undefined, user);
  await perform(sql, setUpOrganization, { organizationName, region }, occasion);
  await perform(sql, createFacility, facility, occasion).catch(renameErrors((path) => `facility.${path}`));
  if (recoveryKey !== undefined) await keepKey(sql, recoveryKey, username, now);
  await settleMeta(sql, 'purpose', 'real');
}
