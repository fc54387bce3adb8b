import { IconTestPipe } from '@tabler/icons-react';
import { labRights } from '../../domain/labs/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const labsFeature = defineFeature({
  screens: [
    {
      path: '/labresults',
      right: labRights.read,
      menu: {
        label: 'Lab Results',
        icon: IconTestPipe,
        group: 'People',
        order: 30,
        frequent: true,
        waiting: async () => (await import('./waiting')).reportsToReview,
      },
      load: async () => (await import('./lab-results-page')).LabResultsPage,
    },
  ],
  personPanels: [
    {
      title: 'Latest results',
      right: labRights.read,
      order: 50,
      Content: onDemand(async () => (await import('./person-panel')).LatestResultsPanel),
    },
  ],
  personActions: [
    {
      label: 'New Result',
      icon: IconTestPipe,
      right: labRights.modify,
      order: 20,
      Dialog: onDemand(async () => (await import('./person-dialogs')).NewResultFor),
    },
  ],
  timelineIcons: { lab: IconTestPipe },
  roundTasks: {
    lab: {
      icon: IconTestPipe,
      counts: ['pending lab'],
      right: labRights.modify,
      Dialog: onDemand(async () => (await import('./task-dialogs')).LabTaskDialog),
    },
  },
  help: [
    {
      title: 'Record a rapid test',
      steps: [
        'Open the case and tap *+ New Lab Result*.',
        'Under *Rapid test*, tap the result for COVID-19, influenza or RSV.',
        'Check the swab and the date that it filled in, then tap *Save*.',
      ],
      note: 'A positive result does not confirm the case. Turn on *Confirmed* at the top of the case.',
      order: 85,
    },
    {
      title: 'Swab a unit',
      steps: [
        'Open *Lab Results*, tap *Batch Lab Entry*, choose the unit and tap *Select All*.',
        'When the results come, tap *Batch Lab Edit* and choose the lab ID.',
        'Set each positive and its organism, then set the rest at once.',
      ],
      note: 'For one person, open their case and tap *+ New Lab Result*. A urine culture needs its colony count to meet the criteria.',
      order: 90,
    },
  ],
});
