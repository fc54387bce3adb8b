import { IconHistory } from '@tabler/icons-react';
import { auditRights } from '../../domain/audit-trail/rights';
import { defineFeature } from '../../ui/screens/feature';

export const auditTrailFeature = defineFeature({
  screens: [
    {
      path: '/audit',
      right: auditRights.read,
      menu: { label: 'Audit Trail', icon: IconHistory, group: 'Setup' },
      load: async () => (await import('./audit-page')).AuditPage,
    },
  ],
});
