import { IconLayoutDashboard, IconVirusSearch } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

export const dashboardFeature = defineFeature({
  screens: [
    {
      path: '/dashboard',
      right: caseRights.read,
      menu: { label: 'Dashboard', icon: IconLayoutDashboard },
      load: async () => (await import('./dashboard-page')).DashboardPage,
    },
    { path: '/round', right: caseRights.read, load: async () => (await import('./round-page')).RoundPage },
  ],
  tiles: [
    {
      title: 'IPAC Management',
      description: 'Infection cases, precautions and residents',
      icon: IconVirusSearch,
      order: 20,
      to: ({ user }) => user.roles.includes('ROLE_NURSE') && '/dashboard',
    },
  ],
});
