import { IconDevices } from '@tabler/icons-react';
import { deviceRights } from '../../domain/devices/rights';
import { defineFeature } from '../../ui/screens/feature';

export const devicesFeature = defineFeature({
  screens: [
    {
      path: '/devices',
      right: deviceRights.manage,
      menu: { label: 'Devices', icon: IconDevices, group: 'Setup' },
      load: async () => (await import('./devices-page')).DevicesPage,
    },
  ],
});
