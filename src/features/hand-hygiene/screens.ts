import { IconChartBar } from '@tabler/icons-react';
import { can } from '../../domain/core/rights';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { seesHandHygienePage } from '../../domain/hand-hygiene/who-sees';
import { defineFeature, type Launcher } from '../../ui/screens/feature';

/** The launcher has no menu, so this is the way in for whoever has no other. */
function offersReporting({ user, settings, hasTile }: Launcher): boolean {
  if (settings.handHygieneOnly) return true;
  if (hasTile('Infection Control')) return false;
  return user.roles.includes('ROLE_HH_WEB_OBSERVER') || !['Observe', 'Administration', 'CareCompliance'].some(hasTile);
}

export const handHygieneFeature = defineFeature({
  screens: [
    {
      path: '/hh',
      right: observationRights.read,
      menu: { label: 'Hand Hygiene', icon: IconChartBar, group: 'Audits', order: 20 },
      allows: seesHandHygienePage,
      isLanding: (user, settings) => settings.handHygieneOnly || can(user, observationRights.editAny),
      load: async () => (await import('./hand-hygiene-page')).HandHygienePage,
    },
  ],
  tiles: [
    {
      title: 'Hand Hygiene Reports',
      description: 'How often hands are cleaned, by unit, job and moment',
      icon: IconChartBar,
      order: 10,
      to: (launcher) => offersReporting(launcher) && '/hh',
    },
  ],
  help: [
    {
      title: 'Report on hand hygiene',
      steps: [
        'Open *Hand Hygiene*, and choose the dates, the place and *Group by*.',
        'Tap *Download Report* for a PDF, or *Export Data* for a workbook. Each holds exactly what the filters show.',
      ],
      note: '*Compliance* counts every rub and wash. *Strict compliance* leaves out those that were timed and fell short.',
      order: 50,
    },
  ],
});
