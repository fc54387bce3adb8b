import { IconLayoutDashboard, IconRoute, IconVirusSearch } from '@tabler/icons-react';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { caseRights, staffRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

/** Of the jobs that change cases, only a lead's and an administrator's take in the staff. */
const walksTheRound = (user: User): boolean => can(user, caseRights.modify) && !can(user, staffRights.read);

export const dashboardFeature = defineFeature({
  screens: [
    {
      path: '/dashboard',
      right: caseRights.read,
      menu: { label: 'Dashboard', icon: IconLayoutDashboard, group: 'Today', order: 20, frequent: true },
      isLanding: (user, settings) => !settings.handHygieneOnly && !walksTheRound(user),
      load: async () => (await import('./dashboard-page')).DashboardPage,
    },
    {
      path: '/round',
      right: caseRights.read,
      menu: {
        label: "Today's Round",
        icon: IconRoute,
        group: 'Today',
        order: 10,
        frequent: true,
        waiting: async () => (await import('./waiting')).tasksOnTheRound,
      },
      isLanding: (user, settings) => !settings.handHygieneOnly && walksTheRound(user),
      load: async () => (await import('./round-page')).RoundPage,
    },
  ],
  help: [
    {
      title: 'Choose where you are working',
      steps: [
        'Tap the facility’s name in the top bar.',
        'Tap a unit, *All units* or *All facilities*. Every list, count and report follows.',
      ],
      note: 'The choice is yours alone, on this device. The dashboard still shows outbreaks and signals elsewhere. A number in the menu says how much waits on that screen.',
      order: 5,
    },
  ],
  tiles: [
    {
      title: 'Infection Control',
      description: 'Outbreaks, cases, precautions and residents',
      icon: IconVirusSearch,
      order: 20,
      to: ({ user }) => user.roles.includes('ROLE_NURSE') && '/dashboard',
    },
  ],
});
