import { IconMap } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

export const floorMapFeature = defineFeature({
  screens: [
    {
      path: '/floormap',
      right: caseRights.read,
      menu: {
        label: 'Floor Map',
        icon: IconMap,
        group: 'Today',
        order: 40,
        shown: (settings) => settings?.floorMapEnabled,
      },
      load: async () => (await import('./floor-map-page')).FloorMapPage,
    },
  ],
  help: [
    {
      title: 'Use the floor map',
      steps: [
        'Open *Floor Map* and choose the unit.',
        'Tap a case to open it, or a resident to start a new one.',
        'Tap *View Historical Infections* to play past days back, one at a time.',
      ],
      note: '*Upload Plan* puts a picture of the floor in place of the drawn rooms. Then drag each bed to where it is.',
      order: 70,
    },
  ],
});
