import type { User } from '../core/user';
import type { Settings } from '../settings/settings';

/** About the page alone. The figures on the dashboard and in the API follow `observation.read`. */
export function seesHandHygienePage(user: User, settings: Settings | undefined): boolean {
  return (
    settings?.handHygienePageFor !== 'handHygieneRoles' ||
    settings.handHygieneOnly ||
    user.roles.some((role) => role === 'ROLE_HH_ADMIN' || role === 'ROLE_HH_WEB_OBSERVER')
  );
}
