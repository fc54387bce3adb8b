import { regionLabels } from '../../domain/settings/regions';
import { settingsFields, type Settings } from '../../domain/settings/settings';
import { labelOptions, textOptions } from '../../ui/fields/options';
import { listPath } from './entry-fields';
import type { Field } from './field';

export interface SettingsGroup {
  title: string;
  about?: string;
  fields: Partial<Record<keyof Settings, Field>>;
}

const choice = (label: string, labels: Record<string, string>): Field => ({
  kind: 'choice',
  label,
  options: labelOptions(labels),
});
const address = (label: string, help: string): Field => ({ kind: 'text', label, help });

export const settingsGroups: SettingsGroup[] = [
  {
    title: 'Organisation',
    fields: {
      organizationName: { kind: 'text', label: 'Organisation name', required: true },
      dateFormat: {
        kind: 'choice',
        label: 'Date format',
        options: textOptions(settingsFields.shape.dateFormat.options),
      },
      weekSystem: choice('Weeks run', { ISO: 'Monday to Sunday (ISO)', MMWR: 'Sunday to Saturday (MMWR)' }),
    },
  },
  {
    title: 'Rules',
    about:
      'Under US rules, the Register says where Enhanced Barrier is indicated: by a device, a chronic wound, Candida auris, or a carbapenemase-producing or pan-resistant organism.',
    fields: {
      region: {
        ...choice('Follow the rules of', regionLabels),
        help: 'Your dates, weeks and pick lists stay as they are',
      },
      barrierOrganisms: {
        kind: 'choices',
        label: 'Enhanced Barrier also for',
        help: 'US rules leave these to each home',
        options: labelOptions({ mrsa: 'MRSA', vre: 'VRE', esbl: 'ESBL', any: 'Any organism that a resident carries' }),
      },
    },
  },
  {
    title: 'Contacts',
    about: 'Whom to call about a case, such as the infection-control lead or the public health unit.',
    fields: {
      contact1: { kind: 'text', label: 'First contact', help: 'A name with a phone number or an email address' },
      contact2: { kind: 'text', label: 'Second contact' },
      contact3: { kind: 'text', label: 'Third contact' },
    },
  },
  {
    title: 'Hand hygiene',
    fields: {
      handHygieneTarget: { kind: 'number', label: 'Compliance target', unit: '%', help: 'Drawn as a line on charts' },
      handHygieneBelowTarget: {
        kind: 'number',
        label: 'Below-target line',
        unit: '%',
        help: 'A second line, for when to act',
      },
      handHygieneMinimumSeconds: {
        kind: 'numbers',
        label: 'Shortest complete time',
        unit: ' s',
        parts: ['Rub', 'Wash'],
        help: 'Applies to new observations',
      },
      handHygienePageFor: choice('Who sees the Hand Hygiene page', {
        everyone: 'Everyone',
        handHygieneRoles: 'Hand hygiene administrators and reporters',
      }),
      assignedNameEnabled: { kind: 'switch', label: 'Record who was observed' },
      assignedNameType: { kind: 'text', label: 'What to call that name', help: 'Such as Staff name or Badge number' },
    },
  },
  {
    title: 'Cases, labs and immunizations',
    fields: {
      caseOrigins: { kind: 'entries', label: 'Origins of a case', to: listPath('caseOrigins') },
      facilityStatuses: { kind: 'texts', label: 'Facility statuses in an outbreak' },
      originRequired: { kind: 'switch', label: 'Every case needs an origin' },
      rulesEngineEnabled: { kind: 'switch', label: 'Check cases against surveillance criteria' },
      labIdPrefix: { kind: 'text', label: 'Automatic lab IDs begin with' },
      immunizationLocationRequired: { kind: 'switch', label: 'Every immunization needs an injection site' },
    },
  },
  {
    title: 'Residents and staff',
    fields: {
      patientIdType: choice('Patient IDs hold', { numeric: 'Digits only', text: 'Letters and digits' }),
      staffIdAutomatic: { kind: 'switch', label: 'Number new staff automatically' },
      staffIdPrefix: { kind: 'text', label: 'Automatic staff IDs begin with' },
    },
  },
  {
    title: 'Parts of Wardlight',
    fields: {
      handHygieneOnly: {
        kind: 'switch',
        label: 'Hand hygiene only',
        help: 'Nobody sees residents or cases, whatever their job. Nothing is deleted',
      },
      floorMapEnabled: { kind: 'switch', label: 'Floor map' },
      complianceEnabled: { kind: 'switch', label: 'Compliance plans' },
      features: { kind: 'texts', label: 'Feature flags', help: 'Names for programs that read this configuration' },
    },
  },
  {
    title: 'Signing in',
    fields: {
      idleLockMinutes: { kind: 'number', label: 'Lock an idle tablet after', unit: ' min' },
      offlineUnlockDays: {
        kind: 'number',
        label: 'Unlock without a network for',
        unit: ' days',
        help: "Counted from the tablet's last contact with the server",
      },
      shortestPassword: { kind: 'number', label: 'Shortest password', unit: ' characters' },
      longestPassword: { kind: 'number', label: 'Longest password', unit: ' characters' },
      usernamePrefix: {
        kind: 'text',
        label: 'New usernames begin with',
        help: 'A dot follows it: “pines” gives pines.jsmith',
      },
      logoutRedirect: address('After logging out, go to', 'A web address. Leave it empty for the sign-in page'),
    },
  },
  {
    title: 'Alerts',
    fields: {
      escalationMinutes: {
        kind: 'number',
        label: 'Tell the lead of an unread urgent item after',
        unit: ' min',
        help: 'From 5 minutes to a week',
      },
    },
  },
  {
    title: 'Links',
    about: 'A link that is not set is hidden.',
    fields: {
      infoLink: address('Help link', 'A web address. Leave it empty for the built-in help'),
      resourcesLink: address('Resources link', 'A web address, such as that of your policies'),
      auditSiteLink: address('MyAudits link', 'The web address of your audit site'),
      supportContact: { kind: 'text', label: 'Support contact', help: 'Whom staff should ask when they are stuck' },
    },
  },
  {
    title: 'Other systems',
    fields: {
      adtEnabled: { kind: 'switch', label: 'Residents come from an admissions (ADT) feed' },
      recordsIntegrationEnabled: { kind: 'switch', label: 'Residents come from a clinical records system' },
      staffManagedElsewhere: { kind: 'switch', label: 'Staff are managed in an external system' },
      patientIdField: choice('Those systems know a resident by', {
        patientId: 'Patient ID',
        externalId: 'External ID',
      }),
      outbreakSummaryTemplate: {
        kind: 'text',
        label: 'Outbreak summary template',
        help: 'The name of a workbook, for other programs that read these settings. Wardlight does not open it',
      },
      outbreakSummarySheet: { kind: 'text', label: 'Sheet in that template' },
    },
  },
];
