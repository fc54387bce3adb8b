import {
  IconChartBar,
  IconChecklist,
  IconClipboardCheck,
  IconHandSanitizer,
  IconSettings,
  IconVirusSearch,
} from '@tabler/icons-react';
import { accountRights } from '../../domain/accounts/rights';
import { can } from '../../domain/core/rights';
import type { Role, User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import type { Tile } from '../../ui/layout/tile-link';
import { auditSiteFor, menuFor } from '../menu';

/** A tile needs its role, and somewhere to go. The launcher has no menu, so nobody is left without a way into the app. */
export function tilesFor(user: User, settings: Settings): Tile[] {
  const menu = menuFor(user, settings);
  const firstOf = (...paths: string[]): string | undefined =>
    paths.find((path) => menu.some((screen) => screen.path === path));
  const has = (role: Role): boolean => user.roles.includes(role);

  const management = has('ROLE_NURSE') && firstOf('/dashboard', '/surveillance');
  const capture = has('ROLE_HH_OBSERVER') && firstOf('/observe');
  const administration =
    (can(user, accountRights.create) || !management) &&
    firstOf('/uam', ...menu.filter(({ setup }) => setup).map(({ path }) => path));
  const compliance = has('CC_READ') && settings.complianceEnabled && firstOf('/compliance');
  const reporting =
    (settings.handHygieneOnly ||
      (!management && (has('ROLE_HH_WEB_OBSERVER') || !(capture || administration || compliance)))) &&
    firstOf('/hh');

  const offers = [
    { title: 'HH/PPE Reporting', description: 'Compliance figures and reports', icon: IconChartBar, to: reporting },
    {
      title: 'IPAC Management',
      description: 'Infection cases, precautions and residents',
      icon: IconVirusSearch,
      to: management,
    },
    {
      title: 'HH/PPE Administrator',
      description: 'Record observations at the bedside',
      icon: IconHandSanitizer,
      to: capture,
    },
    {
      title: 'MyAudits',
      description: "Your organisation's audit site",
      icon: IconClipboardCheck,
      to: auditSiteFor(user, settings),
    },
    {
      title: 'CareCompliance',
      description: 'Action plans from inspection reports',
      icon: IconChecklist,
      to: compliance,
    },
    { title: 'Administration', description: 'User accounts and set-up', icon: IconSettings, to: administration },
  ];
  return offers.flatMap(({ to, ...tile }) => (to ? [{ ...tile, to }] : []));
}
