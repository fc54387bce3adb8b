import { IconKey } from '@tabler/icons-react';
import { singleSignOnRights } from '../../domain/accounts/rights';
import { defineFeature } from '../../ui/screens/feature';

export const singleSignOnFeature = defineFeature({
  screens: [
    {
      path: '/setup/single-sign-on',
      right: singleSignOnRights.manage,
      menu: { label: 'Single Sign-On', icon: IconKey, group: 'Setup' },
      load: async () => (await import('./single-sign-on-page')).SingleSignOnPage,
    },
  ],
});
