import { IconChartBar, IconHandSanitizer, IconUsers, IconVirusSearch, type Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { can, type Right, type User } from '../domain/core/permissions';

export interface Screen {
  path: string;
  label: string;
  icon: Icon;
  right: Right;
  /** Listed in the Setup submenu. */
  setup?: true;
  load: () => Promise<ComponentType>;
}

/** The menu and the router both come from this list. A user lands on the first screen that they may open. */
export const screens: Screen[] = [
  {
    path: '/surveillance',
    label: 'Infection Surveillance',
    icon: IconVirusSearch,
    right: 'case.read',
    load: async () => (await import('../features/cases')).SurveillancePage,
  },
  {
    path: '/observe',
    label: 'Observe',
    icon: IconHandSanitizer,
    right: 'observation.record',
    load: async () => (await import('../features/observe')).ObservePage,
  },
  {
    path: '/hh',
    label: 'Hand Hygiene',
    icon: IconChartBar,
    right: 'observation.read',
    load: async () => (await import('../features/hand-hygiene')).HandHygienePage,
  },
  {
    path: '/clients',
    label: 'Residents',
    icon: IconUsers,
    right: 'person.read',
    load: async () => (await import('../features/residents')).ResidentsPage,
  },
];

export function screensFor(user: User): Screen[] {
  return screens.filter((screen) => can(user, screen.right));
}
