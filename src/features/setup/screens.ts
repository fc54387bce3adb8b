import { IconAdjustments, IconBuilding, IconListDetails } from '@tabler/icons-react';
import { setupRights } from '../../domain/core/rights';
import { defineFeature } from '../../ui/screens/feature';

export const setupFeature = defineFeature({
  screens: [
    {
      path: '/setup/facilities',
      right: setupRights.manage,
      menu: { label: 'Facilities', icon: IconBuilding, group: 'Setup' },
      load: async () => (await import('./places-page')).PlacesPage,
    },
    {
      path: '/setup/lists',
      right: setupRights.manage,
      menu: { label: 'Pick Lists', icon: IconListDetails, group: 'Setup' },
      load: async () => (await import('./lists-page')).ListsPage,
    },
    {
      path: '/setup/settings',
      right: setupRights.manage,
      menu: { label: 'Settings', icon: IconAdjustments, group: 'Setup' },
      load: async () => (await import('./settings-page')).SettingsPage,
    },
  ],
});
