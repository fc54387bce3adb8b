import { IconShieldCheck } from '@tabler/icons-react';
import { ppeRights } from '../../domain/ppe/rights';
import { defineFeature } from '../../ui/screens/feature';

export const ppeFeature = defineFeature({
  screens: [
    {
      path: '/ppe',
      right: ppeRights.read,
      menu: { label: 'PPE', icon: IconShieldCheck, group: 'Audits', order: 30 },
      load: async () => (await import('./ppe-page')).PpePage,
    },
  ],
});
