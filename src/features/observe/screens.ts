import { IconHandSanitizer } from '@tabler/icons-react';
import { can } from '../../domain/core/rights';
import type { Role, User } from '../../domain/core/user';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { ppeRights } from '../../domain/ppe/rights';
import { defineFeature } from '../../ui/screens/feature';

const OBSERVER_ROLES = new Set<Role>(['ROLE_USER', 'ROLE_HH_OBSERVER', 'ROLE_LTC', 'ROLE_RET']);

function onlyObserves(user: User): boolean {
  return (
    can(user, observationRights.record) &&
    user.roles.every((role) => OBSERVER_ROLES.has(role) || role.startsWith('PPE_'))
  );
}

export const observeFeature = defineFeature({
  screens: [
    {
      path: '/observe',
      right: observationRights.record,
      menu: { label: 'Observe', icon: IconHandSanitizer, group: 'Audits', order: 10, frequent: true },
      isLanding: onlyObserves,
      light: true,
      load: async () => (await import('./observe-page')).ObservePage,
    },
    {
      path: '/observe/ppe',
      right: ppeRights.record,
      light: true,
      load: async () => (await import('./observe-ppe-page')).ObservePpePage,
    },
  ],
  tiles: [
    {
      title: 'Observe',
      description: 'Record hand hygiene, and the use of gowns, gloves and masks',
      icon: IconHandSanitizer,
      order: 30,
      to: ({ user }) => user.roles.includes('ROLE_HH_OBSERVER') && '/observe',
    },
  ],
  help: [
    {
      title: 'Observe hand hygiene',
      steps: [
        'Open *Observe*, choose the unit and tap *Start*.',
        'Tap who you saw, and the moment.',
        'Tap *Rub*, *Wash* or *Missed*. That saves it.',
      ],
      note: 'Who and when stay selected, so a repeat is one tap. To time someone, tap *Timer* as they begin. *Undo* takes back the last observation. Each *Worker* tab keeps its own choices and timer. *Finish walk* gives a card to show the unit.',
      order: 10,
    },
    {
      title: 'Audit PPE',
      steps: [
        'Open *Observe*, tap *Audit PPE instead*, choose the unit and tap *Start*.',
        'Tap who you are watching, then answer each step as you see it.',
        'Tap *Save audit*.',
      ],
      note: 'A step that you leave blank was not observed, and counts in no figure. *PPE Information* says how each step is done.',
      order: 20,
    },
  ],
});
