import { IconCalendarStats, IconPill } from '@tabler/icons-react';
import { caseRights } from '../../domain/people/rights';
import { treatmentRights } from '../../domain/treatments/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const treatmentsFeature = defineFeature({
  screens: [
    {
      path: '/stewardship',
      right: caseRights.read,
      menu: {
        label: 'Stewardship',
        icon: IconPill,
        group: 'People',
        order: 40,
        waiting: async () => (await import('./waiting')).timeOutsDue,
      },
      load: async () => (await import('./stewardship-page')).StewardshipPage,
    },
    {
      path: '/analysis/medication-usage',
      right: caseRights.read,
      analysis: {
        title: 'Medication Usage',
        description: 'How many courses were prescribed, of what, and by whom',
        icon: IconPill,
        order: 40,
      },
      load: async () => (await import('./analysis-pages')).MedicationUsagePage,
    },
    {
      path: '/analysis/days-of-therapy',
      right: caseRights.read,
      analysis: {
        title: 'Days of Therapy',
        description: 'Antimicrobial use, in days and per resident days',
        icon: IconCalendarStats,
        order: 50,
      },
      load: async () => (await import('./analysis-pages')).DaysOfTherapyPage,
    },
  ],
  personPanels: [
    {
      title: 'Treatments',
      right: caseRights.read,
      order: 40,
      Content: onDemand(async () => (await import('./person-panel')).TreatmentsPanel),
    },
  ],
  personActions: [
    {
      label: 'New Treatment',
      icon: IconPill,
      right: treatmentRights.modify,
      order: 40,
      shown: ({ status }) => status === 'C',
      Dialog: onDemand(async () => (await import('./person-panel')).NewTreatmentFor),
    },
  ],
  timelineIcons: { treatment: IconPill },
  roundTasks: {
    timeOut: {
      icon: IconPill,
      counts: ['time-out due', 'time-outs due'],
      right: treatmentRights.modify,
      Dialog: onDemand(async () => (await import('./task-dialogs')).TimeOutTaskDialog),
    },
  },
  help: [
    {
      title: 'Do an antibiotic time-out',
      steps: [
        'Open *Stewardship*. The time-outs that are due come first.',
        'Tap *Time-out*, and read the symptoms and the culture.',
        'Record the prescriber’s decision: continue, narrow, change route or stop.',
      ],
      note: 'It is due on the third and fourth day of a course. Record the course itself under its case’s *Treatments*, or with *New Treatment* on the person’s page.',
      order: 100,
    },
  ],
});
