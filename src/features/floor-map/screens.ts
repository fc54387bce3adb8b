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
        'Tap a resident or a case to open it, or the plus beside a name to start a case.',
        'Tap *View Historical Infections* to play past days back, one at a time.',
      ],
      note: '*Upload Plan* puts a PDF or a picture of the floor, of up to 20 MB, in place of the drawn rooms. Then drag each bed to where it is.',
      order: 70,
    },
  ],
});
