import { can } from '../domain/core/rights';
import type { Role, User } from '../domain/core/user';
import { observationRights } from '../domain/hand-hygiene/rights';
import { seesHandHygienePage } from '../domain/hand-hygiene/who-sees';
import { auditSiteRights } from '../domain/settings/rights';
import type { Settings } from '../domain/settings/settings';
import { screensFor, type Screen } from './screens';

/** The screens that a user is offered: those they may open, less those that the organisation keeps from their menu. */
export function menuFor(user: User, settings: Settings | undefined): Screen[] {
  return screensFor(user)
    .filter(({ path }) => path !== '/hh' || seesHandHygienePage(user, settings))
    .filter(({ path }) => path !== '/floormap' || settings?.floorMapEnabled);
}

export function auditSiteFor(user: User, settings: Settings | undefined): string | undefined {
  return (can(user, auditSiteRights.open) && settings?.auditSiteLink) || undefined;
}

const OBSERVER_ROLES = new Set<Role>(['ROLE_USER', 'ROLE_HH_OBSERVER', 'ROLE_LTC', 'ROLE_RET']);

function onlyObserves(user: User): boolean {
  return (
    can(user, observationRights.record) &&
    user.roles.every((role) => OBSERVER_ROLES.has(role) || role.startsWith('PPE_'))
  );
}

export function landingFor(user: User, settings: Settings): string {
  if (onlyObserves(user)) return '/observe';
  return settings.handHygieneOnly ? '/hh' : '/launcher';
}
