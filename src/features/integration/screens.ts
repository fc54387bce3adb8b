import { IconPlugConnected } from '@tabler/icons-react';
import { feedRights } from '../../domain/labs/rights';
import { defineFeature } from '../../ui/screens/feature';

export const integrationFeature = defineFeature({
  screens: [
    {
      path: '/setup/integrations',
      right: feedRights.send,
      menu: { label: 'Integrations', icon: IconPlugConnected, group: 'Setup' },
      load: async () => (await import('./integration-page')).IntegrationPage,
    },
  ],
});
