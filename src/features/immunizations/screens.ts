import { IconVaccine } from '@tabler/icons-react';
import { caseRights, personRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const immunizationsFeature = defineFeature({
  screens: [
    {
      path: '/campaign',
      right: personRights.read,
      menu: { label: 'Vaccine Campaign', icon: IconVaccine, group: 'People', order: 50 },
      load: async () => (await import('./campaign-page')).CampaignPage,
    },
    {
      path: '/analysis/immunization-rates',
      right: caseRights.read,
      analysis: {
        title: 'Immunization Rates',
        description: 'Doses given, and the share of people covered',
        icon: IconVaccine,
        order: 60,
      },
      load: async () => (await import('./rates-page')).ImmunizationRatesPage,
    },
  ],
  personPanels: [
    {
      title: 'Vaccines due',
      right: personRights.read,
      order: 60,
      Content: onDemand(async () => (await import('./person-panel')).VaccinesDuePanel),
    },
  ],
  personTabs: [
    { label: 'Immunizations', Content: onDemand(async () => (await import('./immunizations-tab')).ImmunizationsTab) },
  ],
  timelineIcons: { immunization: IconVaccine },
  help: [
    {
      title: 'Run a vaccine campaign',
      steps: [
        'Open *Vaccine Campaign*, and choose the immunization and the unit.',
        'Choose the vaccine being given, and type its lot.',
        'Walk the unit in room order, tapping *Given* or *Declined*.',
      ],
      note: 'For a clinic that is over, use *Batch Immunizations* on the *Residents* or *Staff* page.',
      order: 130,
    },
  ],
});
