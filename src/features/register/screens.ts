import { IconListDetails } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

export const registerFeature = defineFeature({
  screens: [
    {
      path: '/register',
      right: caseRights.read,
      menu: { label: 'Register', icon: IconListDetails, group: 'People', order: 25, frequent: true },
      load: async () => (await import('./register-page')).RegisterPage,
    },
  ],
  help: [
    {
      title: 'See who is on precautions, a carrier or has a device',
      steps: [
        'Open *Register*. It lists them in room order, and says why.',
        'Tap a count to see only that group, and tap it again for everyone.',
        'Tap a name to add or end a flag or a precaution.',
      ],
      note: 'Under US rules it also says where Enhanced Barrier is indicated and not in place. *Start Enhanced Barrier* starts it now, with no case.',
      order: 117,
    },
  ],
});
