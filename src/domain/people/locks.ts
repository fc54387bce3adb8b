import type { CommandContext } from '../core/command';
import { Problem } from '../core/problem';
import { readSettings, type Settings } from '../settings/settings';
import type { PersonFields } from './person';

export type Lockable = 'details' | 'stays' | 'immunizations';

/** Why this cannot be changed here, when another system owns it. */
export function lockOn(what: Lockable, personType: PersonFields['personType'], settings: Settings): string | undefined {
  if (personType === 'Staff') {
    return what === 'details' && settings.staffManagedElsewhere
      ? 'Staff are managed in another system, so change them there.'
      : undefined;
  }
  if (settings.recordsIntegrationEnabled)
    return `Residents’ ${what} come from the records system, so change them there.`;
  return what !== 'stays' && settings.adtEnabled
    ? `Residents’ ${what} come from the admissions system, so change them there.`
    : undefined;
}

/** Work that was queued before the lock came on must not be lost to it. */
export async function requireUnlocked(
  what: Lockable,
  { personType }: Pick<PersonFields, 'personType'>,
  { store, queued, imported }: CommandContext,
): Promise<void> {
  const detail = queued || imported ? undefined : lockOn(what, personType, await readSettings(store));
  if (detail) throw new Problem('owned-elsewhere', { detail });
}
