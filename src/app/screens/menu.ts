import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { auditSiteRights } from '../../domain/settings/rights';
import type { Settings } from '../../domain/settings/settings';
import type { Launcher, Screen } from '../../ui/screens/feature';
import { screens } from './features';

export function mayOpen({ right, allows }: Screen, user: User, settings: Settings | undefined): boolean {
  return (!right || can(user, right)) && (!allows || allows(user, settings));
}

/** The screens that a user is offered: those they may open, less those that the organisation keeps from their menu. */
export function menuFor(user: User, settings: Settings | undefined): Launcher['menu'] {
  return screens
    .filter((screen) => mayOpen(screen, user, settings))
    .flatMap(({ path, menu }) => (menu && (!menu.shown || menu.shown(settings)) ? { ...menu, path } : []))
    .toSorted((a, b) => Number(a.setup ?? false) - Number(b.setup ?? false));
}

export function auditSiteFor(user: User, settings: Settings | undefined): string | undefined {
  return (can(user, auditSiteRights.open) && settings?.auditSiteLink) || undefined;
}

export function landingFor(user: User, settings: Settings): string {
  return screens.find(({ isLanding }) => isLanding?.(user, settings))?.path ?? '/launcher';
}
