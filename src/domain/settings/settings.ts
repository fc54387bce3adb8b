import { z } from 'zod';
import { optionalText, requiredText } from '../core/fields';
import { defineRecord } from '../core/record';
import { appRights } from '../core/rights';
import type { Reader } from '../core/store';
import { parseUrl } from '../text/parse-url';
import { WEEK_SYSTEMS } from '../time/calendar';

const seconds = z.int().min(0).max(600);
/** Never `javascript:`, because it becomes a link. */
const link = optionalText(2000).refine(
  (text) => text === null || (/^https?:\/\//i.test(text) && parseUrl(text) !== undefined),
  'Use an address that begins with https://',
);
const percent = z.number().min(0).max(100);

/** The least time that counts as complete hand hygiene, for each method. */
export const minimumSecondsSchema = z.object({ Rub: seconds, Wash: seconds });

/** Whom to call about a case, each as a line of text. */
export const contactsSchema = z.object({
  contact1: optionalText(250),
  contact2: optionalText(250),
  contact3: optionalText(250),
});

export const settingsFields = z.object({
  organizationName: requiredText(250),
  /** Everything in this organisation is made up, and every screen and export says so. */
  fictional: z.boolean(),
  dateFormat: z.enum(['DD-MM-YYYY', 'MM-DD-YYYY', 'YYYY-MM-DD', 'DD/MM/YYYY', 'MM/DD/YYYY']),
  weekSystem: z.enum(WEEK_SYSTEMS),
  patientIdType: z.enum(['numeric', 'text']),
  caseOrigins: z.array(requiredText(250)).max(100),
  /** What an outbreak can say of its facility. A new one starts with the first. */
  facilityStatuses: z.array(requiredText(250)).min(1).max(100),
  originRequired: z.boolean(),
  handHygieneTarget: percent,
  handHygieneBelowTarget: percent,
  handHygieneMinimumSeconds: minimumSecondsSchema,
  idleLockMinutes: z.int().min(1).max(720),
  /** How long after its last contact with the server a tablet still unlocks. */
  offlineUnlockDays: z.int().min(1).max(90),
  /** Nobody sees residents or cases, whatever their roles. */
  handHygieneOnly: z.boolean(),
  /** Whose menu has the Hand Hygiene page. */
  handHygienePageFor: z.enum(['everyone', 'handHygieneRoles']),
  shortestPassword: z.int().min(8).max(64),
  longestPassword: z.int().min(20).max(256),
  /** Goes before each new username, with a dot. */
  usernamePrefix: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z0-9-]{0,20}$/, 'Use up to 20 letters, digits and hyphens'),
  infoLink: link,
  resourcesLink: link,
  auditSiteLink: link,
  logoutRedirect: link,
  supportContact: optionalText(250),
  complianceEnabled: z.boolean(),
  rulesEngineEnabled: z.boolean(),
  floorMapEnabled: z.boolean(),
  adtEnabled: z.boolean(),
  recordsIntegrationEnabled: z.boolean(),
  staffManagedElsewhere: z.boolean(),
  /** Which of a resident's ids other systems know them by. */
  patientIdField: z.enum(['patientId', 'externalId']),
  immunizationLocationRequired: z.boolean(),
  staffIdAutomatic: z.boolean(),
  staffIdPrefix: optionalText(20),
  labIdPrefix: optionalText(20),
  /** Whether an observation may name the person observed, and what that name is called. */
  assignedNameEnabled: z.boolean(),
  assignedNameType: optionalText(50),
  outbreakSummaryTemplate: optionalText(250),
  outbreakSummarySheet: optionalText(31),
  features: z.array(requiredText(100)).max(100),
  restoredTo: optionalText(30).describe(
    'The last moment in a restored backup, until an administrator has re-checked access',
  ),
  ...contactsSchema.shape,
});

export type Settings = z.infer<typeof settingsFields>;

export const SETTINGS_ID = 'organization';

export const settingsRecord = defineRecord({
  kind: 'settings',
  label: 'Settings',
  schema: settingsFields.extend({ id: z.literal(SETTINGS_ID) }),
  right: appRights.use,
  reference: true,
});

export const defaultSettings: Settings = {
  organizationName: 'Wardlight',
  fictional: false,
  dateFormat: 'DD-MM-YYYY',
  weekSystem: 'ISO',
  patientIdType: 'numeric',
  caseOrigins: ['Community Acquired', 'HAI', 'Other'],
  facilityStatuses: ['Open', 'Home Closed', 'Unit Closed'],
  originRequired: false,
  handHygieneTarget: 90,
  handHygieneBelowTarget: 75,
  handHygieneMinimumSeconds: { Rub: 15, Wash: 15 },
  idleLockMinutes: 10,
  offlineUnlockDays: 14,
  handHygieneOnly: false,
  handHygienePageFor: 'everyone',
  shortestPassword: 8,
  longestPassword: 64,
  usernamePrefix: '',
  infoLink: null,
  resourcesLink: null,
  auditSiteLink: null,
  logoutRedirect: null,
  supportContact: null,
  complianceEnabled: false,
  rulesEngineEnabled: false,
  floorMapEnabled: true,
  adtEnabled: false,
  recordsIntegrationEnabled: false,
  staffManagedElsewhere: false,
  patientIdField: 'patientId',
  immunizationLocationRequired: false,
  staffIdAutomatic: false,
  staffIdPrefix: null,
  labIdPrefix: null,
  assignedNameEnabled: false,
  assignedNameType: null,
  outbreakSummaryTemplate: null,
  outbreakSummarySheet: null,
  features: [],
  restoredTo: null,
  contact1: null,
  contact2: null,
  contact3: null,
};

/** Defaults fill in for any setting that is newer than the stored record. */
export async function readSettings(store: Reader): Promise<Settings> {
  return { ...defaultSettings, ...(await store.get(settingsRecord, SETTINGS_ID)) };
}
