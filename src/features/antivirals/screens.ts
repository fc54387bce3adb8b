import { IconPill } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { treatmentRights } from '../../domain/treatments/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const antiviralsFeature = defineFeature({
  screens: [
    {
      path: '/om/:outbreakId/antivirals',
      right: caseRights.read,
      load: async () => (await import('./roster-page')).RosterPage,
    },
  ],
  inboxItems: {
    influenza: {
      icon: IconPill,
      right: treatmentRights.modify,
      Actions: onDemand(async () => (await import('./inbox-item')).InfluenzaActions),
      Dialog: onDemand(async () => (await import('./inbox-item')).InfluenzaDialog),
    },
  },
  help: [
    {
      title: 'Record antivirals for a unit',
      steps: [
        'Open the respiratory outbreak, tap *Antivirals*, then *Enter orders* for the unit.',
        'Type the prescriber’s order. Mark anyone who declines, cannot take it or needs treatment.',
        'Tap *Prophylaxis for all others*, check each dose, and save.',
        'Tap *For the pharmacy* to print it.',
      ],
      note: 'Wardlight never works out a dose. After a new case it proposes a later stop date, which moves only when you accept it. If prophylaxis runs out too soon, tap *Restart…*.',
      order: 42,
    },
  ],
});
