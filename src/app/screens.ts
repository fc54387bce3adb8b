import {
  IconAdjustments,
  IconBiohazard,
  IconBuilding,
  IconChartBar,
  IconChartLine,
  IconChecklist,
  IconClipboardCheck,
  IconDatabaseExport,
  IconDevices,
  IconFileImport,
  IconHandSanitizer,
  IconHistory,
  IconIdBadge2,
  IconKey,
  IconLayoutDashboard,
  IconListDetails,
  IconMessageChatbot,
  IconMap,
  IconPill,
  IconPlugConnected,
  IconShieldCheck,
  IconTestPipe,
  IconUserCog,
  IconUsers,
  IconVaccine,
  IconVirusSearch,
  type Icon,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { accountRights } from '../domain/accounts/rights';
import { planRights } from '../domain/action-plans/rights';
import { auditRights } from '../domain/audit-trail/rights';
import { caseRights } from '../domain/case-record/rights';
import { can, setupRights, type Right } from '../domain/core/rights';
import type { User } from '../domain/core/user';
import { deviceRights } from '../domain/devices/rights';
import { observationRights } from '../domain/hand-hygiene/rights';
import { importRights } from '../domain/imports/rights';
import { feedRights, labRights } from '../domain/labs/rights';
import { outbreakRights } from '../domain/outbreaks/rights';
import { personRights, staffRights } from '../domain/people/rights';
import { ppeRights } from '../domain/ppe/rights';

export interface Screen {
  path: string;
  label: string;
  icon: Icon;
  right: Right;
  /** Listed in the Setup submenu, for those who have one. */
  setup?: true;
  /** Reached from another screen, not from the menu. */
  unlisted?: true;
  load: () => Promise<ComponentType>;
}

/** The menu and the router both come from this list. */
export const screens: Screen[] = [
  {
    path: '/dashboard',
    label: 'Dashboard',
    icon: IconLayoutDashboard,
    right: caseRights.read,
    load: async () => (await import('../features/dashboard')).DashboardPage,
  },
  {
    path: '/round',
    label: "Today's Round",
    icon: IconLayoutDashboard,
    right: caseRights.read,
    unlisted: true,
    load: async () => (await import('../features/dashboard')).RoundPage,
  },
  {
    path: '/surveillance',
    label: 'Infection Surveillance',
    icon: IconVirusSearch,
    right: caseRights.read,
    load: async () => (await import('../features/cases')).SurveillancePage,
  },
  {
    path: '/om',
    label: 'Outbreak Management',
    icon: IconBiohazard,
    right: caseRights.read,
    load: async () => (await import('../features/outbreaks')).OutbreaksPage,
  },
  {
    path: '/om/:outbreakId',
    label: 'Outbreak',
    icon: IconBiohazard,
    right: caseRights.read,
    unlisted: true,
    load: async () => (await import('../features/outbreaks')).OutbreakPage,
  },
  {
    path: '/labresults',
    label: 'Lab Results',
    icon: IconTestPipe,
    right: labRights.read,
    load: async () => (await import('../features/labs')).LabResultsPage,
  },
  {
    path: '/labresults/review',
    label: 'Lab Reports to Review',
    icon: IconTestPipe,
    right: labRights.modify,
    unlisted: true,
    load: async () => (await import('../features/lab-review')).LabReviewPage,
  },
  {
    path: '/stewardship',
    label: 'Stewardship',
    icon: IconPill,
    right: caseRights.read,
    load: async () => (await import('../features/treatments')).StewardshipPage,
  },
  {
    path: '/floormap',
    label: 'Floor Map',
    icon: IconMap,
    right: caseRights.read,
    load: async () => (await import('../features/floor-map')).FloorMapPage,
  },
  {
    path: '/observe',
    label: 'Observe',
    icon: IconHandSanitizer,
    right: observationRights.record,
    load: async () => (await import('../features/observe')).ObservePage,
  },
  {
    path: '/hh',
    label: 'Hand Hygiene',
    icon: IconChartBar,
    right: observationRights.read,
    load: async () => (await import('../features/hand-hygiene')).HandHygienePage,
  },
  {
    path: '/observe/ppe',
    label: 'Observe PPE',
    icon: IconShieldCheck,
    right: ppeRights.record,
    unlisted: true,
    load: async () => (await import('../features/observe')).ObservePpePage,
  },
  {
    path: '/ppe',
    label: 'PPE',
    icon: IconShieldCheck,
    right: ppeRights.read,
    load: async () => (await import('../features/ppe')).PpePage,
  },
  {
    path: '/clients',
    label: 'Residents',
    icon: IconUsers,
    right: personRights.read,
    load: async () => (await import('../features/people')).ResidentsPage,
  },
  {
    path: '/staff',
    label: 'Staff',
    icon: IconIdBadge2,
    right: staffRights.read,
    load: async () => (await import('../features/people')).StaffPage,
  },
  {
    path: '/campaign',
    label: 'Vaccine Campaign',
    icon: IconVaccine,
    right: personRights.read,
    load: async () => (await import('../features/immunizations')).CampaignPage,
  },
  {
    path: '/analysis',
    label: 'Analysis',
    icon: IconChartLine,
    right: caseRights.read,
    load: async () => (await import('../features/analysis')).AnalysisLandingPage,
  },
  {
    path: '/analysis/:slug',
    label: 'Analysis',
    icon: IconChartLine,
    right: caseRights.read,
    unlisted: true,
    load: async () => (await import('../features/analysis')).AnalysisRoute,
  },
  {
    path: '/analysis/infection-ai',
    label: 'Infection AI',
    icon: IconMessageChatbot,
    right: caseRights.read,
    unlisted: true,
    load: async () => (await import('../features/assistant')).AssistantPage,
  },
  {
    path: '/compliance',
    label: 'CareCompliance',
    icon: IconClipboardCheck,
    right: planRights.read,
    load: async () => (await import('../features/action-plans')).PlansPage,
  },
  {
    path: '/compliance/action-plan/:id',
    label: 'Action Plan',
    icon: IconClipboardCheck,
    right: planRights.read,
    unlisted: true,
    load: async () => (await import('../features/action-plans')).PlanPage,
  },
  {
    path: '/uam',
    label: 'Users',
    icon: IconUserCog,
    right: accountRights.read,
    setup: true,
    load: async () => (await import('../features/accounts')).AccountsPage,
  },
  {
    path: '/setup-outbreak',
    label: 'Checklist',
    icon: IconChecklist,
    right: outbreakRights.configure,
    setup: true,
    load: async () => (await import('../features/outbreaks')).OutbreakSetupPage,
  },
  {
    path: '/setup/facilities',
    label: 'Facilities',
    icon: IconBuilding,
    right: setupRights.manage,
    setup: true,
    load: async () => (await import('../features/setup')).PlacesPage,
  },
  {
    path: '/setup/lists',
    label: 'Pick Lists',
    icon: IconListDetails,
    right: setupRights.manage,
    setup: true,
    load: async () => (await import('../features/setup')).ListsPage,
  },
  {
    path: '/setup/settings',
    label: 'Settings',
    icon: IconAdjustments,
    right: setupRights.manage,
    setup: true,
    load: async () => (await import('../features/setup')).SettingsPage,
  },
  {
    path: '/setup/import',
    label: 'Import',
    icon: IconFileImport,
    right: importRights.run,
    setup: true,
    load: async () => (await import('../features/imports')).ImportPage,
  },
  {
    path: '/setup/integrations',
    label: 'Integrations',
    icon: IconPlugConnected,
    right: feedRights.send,
    setup: true,
    load: async () => (await import('../features/integration')).IntegrationPage,
  },
  {
    path: '/devices',
    label: 'Devices',
    icon: IconDevices,
    right: deviceRights.manage,
    setup: true,
    load: async () => (await import('../features/devices')).DevicesPage,
  },
  {
    path: '/audit',
    label: 'Audit Trail',
    icon: IconHistory,
    right: auditRights.read,
    setup: true,
    load: async () => (await import('../features/audit-trail')).AuditPage,
  },
  {
    path: '/setup/backups',
    label: 'Backups',
    icon: IconDatabaseExport,
    right: setupRights.manage,
    setup: true,
    load: async () => (await import('../features/backups')).BackupsPage,
  },
  {
    path: '/setup/single-sign-on',
    label: 'Single Sign-On',
    icon: IconKey,
    right: accountRights.chooseProvider,
    setup: true,
    load: async () => (await import('../features/single-sign-on')).SingleSignOnPage,
  },
  {
    path: '/setup/language-model',
    label: 'Language Model',
    icon: IconMessageChatbot,
    right: setupRights.manage,
    setup: true,
    load: async () => (await import('../features/assistant')).LanguageModelPage,
  },
];

export function screensFor(user: User): Screen[] {
  return screens.filter((screen) => !screen.unlisted && can(user, screen.right));
}
