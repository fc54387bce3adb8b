import {
  IconAdjustments,
  IconBiohazard,
  IconBuilding,
  IconChartBar,
  IconChartLine,
  IconChecklist,
  IconClipboardCheck,
  IconDevices,
  IconHandSanitizer,
  IconHistory,
  IconIdBadge2,
  IconKey,
  IconLayoutDashboard,
  IconListDetails,
  IconMessageChatbot,
  IconMap,
  IconPill,
  IconShieldCheck,
  IconTestPipe,
  IconUserCog,
  IconUsers,
  IconVaccine,
  IconVirusSearch,
  type Icon,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { can, type Right, type User } from '../domain/core/permissions';

export interface Screen {
  path: string;
  label: string;
  icon: Icon;
  right: Right;
  /** Listed in the Setup submenu. */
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
    right: 'case.read',
    load: async () => (await import('../features/dashboard')).DashboardPage,
  },
  {
    path: '/round',
    label: "Today's Round",
    icon: IconLayoutDashboard,
    right: 'case.read',
    unlisted: true,
    load: async () => (await import('../features/dashboard')).RoundPage,
  },
  {
    path: '/surveillance',
    label: 'Infection Surveillance',
    icon: IconVirusSearch,
    right: 'case.read',
    load: async () => (await import('../features/cases')).SurveillancePage,
  },
  {
    path: '/om',
    label: 'Outbreak Management',
    icon: IconBiohazard,
    right: 'case.read',
    load: async () => (await import('../features/outbreaks')).OutbreaksPage,
  },
  {
    path: '/om/:outbreakId',
    label: 'Outbreak',
    icon: IconBiohazard,
    right: 'case.read',
    unlisted: true,
    load: async () => (await import('../features/outbreaks')).OutbreakPage,
  },
  {
    path: '/labresults',
    label: 'Lab Results',
    icon: IconTestPipe,
    right: 'lab.read',
    load: async () => (await import('../features/labs')).LabResultsPage,
  },
  {
    path: '/stewardship',
    label: 'Stewardship',
    icon: IconPill,
    right: 'case.read',
    load: async () => (await import('../features/treatments')).StewardshipPage,
  },
  {
    path: '/floormap',
    label: 'Floor Map',
    icon: IconMap,
    right: 'case.read',
    load: async () => (await import('../features/floor-map')).FloorMapPage,
  },
  {
    path: '/observe',
    label: 'Observe',
    icon: IconHandSanitizer,
    right: 'observation.record',
    load: async () => (await import('../features/observe')).ObservePage,
  },
  {
    path: '/hh',
    label: 'Hand Hygiene',
    icon: IconChartBar,
    right: 'observation.read',
    load: async () => (await import('../features/hand-hygiene')).HandHygienePage,
  },
  {
    path: '/observe/ppe',
    label: 'Observe PPE',
    icon: IconShieldCheck,
    right: 'ppe.record',
    unlisted: true,
    load: async () => (await import('../features/observe')).ObservePpePage,
  },
  {
    path: '/ppe',
    label: 'PPE',
    icon: IconShieldCheck,
    right: 'ppe.read',
    load: async () => (await import('../features/ppe')).PpePage,
  },
  {
    path: '/clients',
    label: 'Residents',
    icon: IconUsers,
    right: 'person.read',
    load: async () => (await import('../features/people')).ResidentsPage,
  },
  {
    path: '/staff',
    label: 'Staff',
    icon: IconIdBadge2,
    right: 'staff.read',
    load: async () => (await import('../features/people')).StaffPage,
  },
  {
    path: '/campaign',
    label: 'Vaccine Campaign',
    icon: IconVaccine,
    right: 'person.read',
    load: async () => (await import('../features/immunizations')).CampaignPage,
  },
  {
    path: '/analysis',
    label: 'Analysis',
    icon: IconChartLine,
    right: 'case.read',
    load: async () => (await import('../features/analysis')).AnalysisLandingPage,
  },
  {
    path: '/analysis/:slug',
    label: 'Analysis',
    icon: IconChartLine,
    right: 'case.read',
    unlisted: true,
    load: async () => (await import('../features/analysis')).AnalysisRoute,
  },
  {
    path: '/analysis/infection-ai',
    label: 'Infection AI',
    icon: IconMessageChatbot,
    right: 'case.read',
    unlisted: true,
    load: async () => (await import('../features/assistant')).AssistantPage,
  },
  {
    path: '/compliance',
    label: 'CareCompliance',
    icon: IconClipboardCheck,
    right: 'compliance.read',
    load: async () => (await import('../features/compliance')).PlansPage,
  },
  {
    path: '/compliance/action-plan/:id',
    label: 'Action Plan',
    icon: IconClipboardCheck,
    right: 'compliance.read',
    unlisted: true,
    load: async () => (await import('../features/compliance')).PlanPage,
  },
  {
    path: '/uam',
    label: 'Users',
    icon: IconUserCog,
    right: 'account.read',
    setup: true,
    load: async () => (await import('../features/accounts')).AccountsPage,
  },
  {
    path: '/setup-outbreak',
    label: 'Checklist',
    icon: IconChecklist,
    right: 'outbreak.configure',
    setup: true,
    load: async () => (await import('../features/outbreaks')).OutbreakSetupPage,
  },
  {
    path: '/setup/facilities',
    label: 'Facilities',
    icon: IconBuilding,
    right: 'setup.manage',
    setup: true,
    load: async () => (await import('../features/setup')).PlacesPage,
  },
  {
    path: '/setup/lists',
    label: 'Pick Lists',
    icon: IconListDetails,
    right: 'setup.manage',
    setup: true,
    load: async () => (await import('../features/setup')).ListsPage,
  },
  {
    path: '/setup/settings',
    label: 'Settings',
    icon: IconAdjustments,
    right: 'setup.manage',
    setup: true,
    load: async () => (await import('../features/setup')).SettingsPage,
  },
  {
    path: '/devices',
    label: 'Devices',
    icon: IconDevices,
    right: 'device.manage',
    setup: true,
    load: async () => (await import('../features/devices')).DevicesPage,
  },
  {
    path: '/audit',
    label: 'Audit Trail',
    icon: IconHistory,
    right: 'audit.read',
    setup: true,
    load: async () => (await import('../features/audit-trail')).AuditPage,
  },
  {
    path: '/setup/single-sign-on',
    label: 'Single Sign-On',
    icon: IconKey,
    right: 'singleSignOn.manage',
    setup: true,
    load: async () => (await import('../features/single-sign-on')).SingleSignOnPage,
  },
  {
    path: '/setup/language-model',
    label: 'Language Model',
    icon: IconMessageChatbot,
    right: 'setup.manage',
    setup: true,
    load: async () => (await import('../features/assistant')).LanguageModelPage,
  },
];

export function screensFor(user: User): Screen[] {
  return screens.filter((screen) => !screen.unlisted && can(user, screen.right));
}
