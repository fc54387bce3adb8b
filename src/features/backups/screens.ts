import { IconDatabaseExport } from '@tabler/icons-react';
import { setupRights } from '../../domain/core/rights';
import { defineFeature } from '../../ui/screens/feature';

export const backupsFeature = defineFeature({
  screens: [
    {
      path: '/setup/backups',
      right: setupRights.manage,
      menu: { label: 'Backups', icon: IconDatabaseExport, group: 'Setup' },
      load: async () => (await import('./backups-page')).BackupsPage,
    },
  ],
});
