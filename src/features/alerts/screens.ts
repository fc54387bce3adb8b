import { IconBell } from '@tabler/icons-react';
import { setupRights } from '../../domain/core/rights';
import { defineFeature } from '../../ui/screens/feature';

export const alertsFeature = defineFeature({
  screens: [
    {
      path: '/setup/alerts',
      right: setupRights.manage,
      menu: { label: 'Alerts', icon: IconBell, group: 'Setup' },
      load: async () => (await import('./alerts-page')).AlertsPage,
    },
  ],
  help: [
    {
      title: 'Get alerts when the app is closed',
      steps: [
        'Tap *Account*, then *Alerts*.',
        'Choose what to hear about, and when. Tick *Push to this device* or *Email*.',
        'Tap *Save*, and allow notifications if the browser asks.',
      ],
      note: 'An alert names no resident. Push stops when you log out, and starts again when you sign in.',
      order: 135,
    },
  ],
});
