import type { z } from 'zod';
import { presets } from '../../domain/accounts/presets';
import { Problem } from '../../domain/core/problem';
import { renameKeys } from '../../domain/core/route';
import { createFacility } from '../../domain/places/create-facility';
import type { firstRunAnswers } from '../../domain/set-up/first-run';
import { setUpOrganization } from '../../domain/set-up/set-up';
import { saveAccount } from '../accounts/accounts';
import { keepKey } from '../backups/recovery-key';
import { occasionAt, perform } from '../commits/executor';
import { auditChange } from '../database/audit';
import { settleMeta } from '../database/meta';
import type { Sql } from '../database/tables';

function withinFacility(error: unknown): never {
  if (!(error instanceof Problem) || !error.details.errors) throw error;
  const errors = renameKeys(error.details.errors, (path) => `facility.${path}`) as typeof error.details.errors;
  throw new Problem(error.code, { ...error.details, errors });
}

/** Call it in one write transaction, so that a refusal at any step leaves the folder undecided. */
export async function setUpFolder(
  sql: Sql,
  { organizationName, region, administrator, facility, recoveryKey }: z.output<typeof firstRunAnswers>,
  passwordHash: string,
  now: string,
): Promise<void> {
  const user = {
    username: administrator.username,
    name: administrator.name,
    roles: presets.administrator,
    facilityIds: [1],
  };
  const occasion = occasionAt(user, now);
  await saveAccount(sql, { user, passwordHash });
  await auditChange(
    sql,
    { username: user.username, action: 'account.create', at: now, detail: user.username },
    undefined,
    user,
  );
  await perform(sql, setUpOrganization, { organizationName, region }, occasion);
  await perform(sql, createFacility, facility, occasion).catch(withinFacility);
  if (recoveryKey !== undefined) await keepKey(sql, recoveryKey, user.username, now);
  await settleMeta(sql, 'purpose', 'real');
}
