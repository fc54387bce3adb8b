import { IconChartLine } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

export const analysisFeature = defineFeature({
  screens: [
    {
      path: '/analysis',
      right: caseRights.read,
      menu: { label: 'Analysis', icon: IconChartLine, group: 'Reports', order: 10 },
      load: async () => (await import('./landing-page')).AnalysisLandingPage,
    },
    {
      path: '/analysis/:slug',
      right: caseRights.read,
      load: async () => (await import('./landing-page')).UnknownAnalysis,
    },
  ],
  help: [
    {
      title: 'Report to the committee',
      steps: [
        'Open *Analysis*, choose the period under *Committee Report*, and tap *Download Report*.',
        'To look into a figure, open its analysis, and tap a bar or a number for the records behind it.',
      ],
      note: 'A month that reads *No rate* lacks resident days. Enter them in *Infection Rates*, under *Manage Resident Days*.',
      order: 30,
    },
  ],
});
