import { IconSettings, IconUserCog } from '@tabler/icons-react';
import { accountRights } from '../../domain/accounts/rights';
import { can } from '../../domain/core/rights';
import { defineFeature } from '../../ui/screens/feature';

export const accountsFeature = defineFeature({
  screens: [
    {
      path: '/uam',
      right: accountRights.read,
      menu: { label: 'Users', icon: IconUserCog, group: 'Setup' },
      load: async () => (await import('./accounts-page')).AccountsPage,
    },
  ],
  tiles: [
    {
      title: 'Administration',
      description: 'User accounts and set-up',
      icon: IconSettings,
      order: 60,
      to: ({ user, menu, hasTile }) =>
        (can(user, accountRights.create) || !hasTile('Infection Control')) &&
        menu.find(({ group }) => group === 'Setup')?.path,
    },
  ],
});
