import { IconChecklist, IconClipboardCheck } from '@tabler/icons-react';
import { planRights } from '../../domain/action-plans/rights';
import { defineFeature } from '../../ui/screens/feature';

export const actionPlansFeature = defineFeature({
  screens: [
    {
      path: '/compliance',
      right: planRights.read,
      menu: { label: 'CareCompliance', icon: IconClipboardCheck, group: 'Audits', order: 40 },
      load: async () => (await import('./plans-page')).PlansPage,
    },
    {
      path: '/compliance/action-plan/:id',
      right: planRights.read,
      load: async () => (await import('./plan-page')).PlanPage,
    },
  ],
  tiles: [
    {
      title: 'CareCompliance',
      description: 'Action plans from inspection reports',
      icon: IconChecklist,
      order: 50,
      to: ({ user, settings }) => user.roles.includes('CC_READ') && settings.complianceEnabled && '/compliance',
    },
  ],
  help: [
    {
      title: 'Answer an inspection',
      steps: [
        'Open *CareCompliance*, tap *New Action Plan*, and choose the report’s PDF.',
        'Untick any deficiency that was read wrongly, and tap *Create*.',
        'Give each deficiency an owner and a due date, and tap *Generate*.',
        'Replace everything marked “Fill in”, and tap *Download*.',
      ],
      note: 'The text saves itself as you type. *Earlier texts* brings back what *Generate* replaced.',
      order: 160,
    },
  ],
});
