import { IconKey } from '@tabler/icons-react';
import { accountRights } from '../../domain/accounts/rights';
import { defineFeature } from '../../ui/screens/feature';

export const singleSignOnFeature = defineFeature({
  screens: [
    {
      path: '/setup/single-sign-on',
      right: accountRights.chooseProvider,
      menu: { label: 'Single Sign-On', icon: IconKey, setup: true },
      load: async () => (await import('./single-sign-on-page')).SingleSignOnPage,
    },
  ],
});
