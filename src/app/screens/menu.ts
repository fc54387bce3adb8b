import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { auditSiteRights } from '../../domain/settings/rights';
import type { Settings } from '../../domain/settings/settings';
import { inOrder, MENU_GROUPS, type Launcher, type Screen } from '../../ui/screens/feature';
import { screens } from './features';

export function mayOpen({ right, allows }: Screen, user: User, settings: Settings | undefined): boolean {
  return (!right || can(user, right)) && (!allows || allows(user, settings));
}

/** The screens that a user is offered: those they may open, less those that the organisation keeps from their menu. */
export function menuFor(user: User, settings: Settings | undefined): Launcher['menu'] {
  const entries = screens
    .filter((screen) => mayOpen(screen, user, settings))
    .flatMap(({ path, menu }) => (menu && (!menu.shown || menu.shown(settings)) ? { ...menu, path } : []));
  return MENU_GROUPS.flatMap((name) => inOrder(entries.filter(({ group }) => group === name)));
}

export function auditSiteFor(user: User, settings: Settings | undefined): string | undefined {
  return (can(user, auditSiteRights.open) && settings?.auditSiteLink) || undefined;
}

export function landingFor(user: User, settings: Settings): string {
  const landing = screens.find((screen) => mayOpen(screen, user, settings) && screen.isLanding?.(user, settings));
  return landing?.path ?? '/launcher';
}
