import { z } from 'zod';
import { optionalText, requiredText } from '../core/fields';
import { defineRecord } from '../core/record';
import { appRights } from '../core/rights';
import type { Reader } from '../core/store';
import { parseUrl } from '../text/parse-url';
import { WEEK_SYSTEMS } from '../time/calendar';
import { BARRIER_CHOICES, REGIONS } from './regions';

const seconds = z.int().min(0).max(600);
/** Never `javascript:`, because it becomes a link. */
const link = optionalText(2000).refine(
  (text) => text === null || (/^https?:\/\//i.test(text) && parseUrl(text) !== undefined),
  'Use an address that begins with https://',
);
const percent = z.number().min(0).max(100);

/** The least time that counts as complete hand hygiene, for each method. */
export const minimumSecondsSchema = z.object({ Rub: seconds, Wash: seconds });

const setting = <Schema extends z.ZodType>(...pair: [Schema, z.output<Schema>]): typeof pair => pair;

/** Each with the value that it has until it is set. */
const declared = {
  organizationName: setting(requiredText(250), 'Wardlight'),
  /** Everything in this organisation is made up, and every screen and export says so. */
  fictional: setting(z.boolean(), false),
  /** Whose rules apply. Changing it leaves alone the dates, weeks and pick lists that it gave at first. */
  region: setting(z.enum(REGIONS), 'Ontario'),
  /** Under US rules: the organisms that call for Enhanced Barrier here, besides those that always do. */
  barrierOrganisms: setting(z.array(z.enum(BARRIER_CHOICES)).max(BARRIER_CHOICES.length), []),
  dateFormat: setting(z.enum(['DD-MM-YYYY', 'MM-DD-YYYY', 'YYYY-MM-DD', 'DD/MM/YYYY', 'MM/DD/YYYY']), 'DD-MM-YYYY'),
  weekSystem: setting(z.enum(WEEK_SYSTEMS), 'ISO'),
  patientIdType: setting(z.enum(['numeric', 'text']), 'numeric'),
  caseOrigins: setting(z.array(requiredText(250)).max(100), ['Community Acquired', 'HAI', 'Other']),
  /** What an outbreak can say of its facility. A new one starts with the first. */
  facilityStatuses: setting(z.array(requiredText(250)).min(1).max(100), ['Open', 'Home Closed', 'Unit Closed']),
  originRequired: setting(z.boolean(), false),
  handHygieneTarget: setting(percent, 90),
  handHygieneBelowTarget: setting(percent, 75),
  handHygieneMinimumSeconds: setting(minimumSecondsSchema, { Rub: 15, Wash: 15 }),
  idleLockMinutes: setting(z.int().min(1).max(720), 10),
  /** How long after its last contact with the server a tablet still unlocks. */
  offlineUnlockDays: setting(z.int().min(1).max(90), 14),
  /** How long an urgent item of the inbox may wait before its facility's leads are alerted. */
  escalationMinutes: setting(z.int().min(5).max(10_080), 120),
  /** Nobody sees residents or cases, whatever their roles. */
  handHygieneOnly: setting(z.boolean(), false),
  /** Whose menu has the Hand Hygiene page. */
  handHygienePageFor: setting(z.enum(['everyone', 'handHygieneRoles']), 'everyone'),
  shortestPassword: setting(z.int().min(8).max(64), 8),
  longestPassword: setting(z.int().min(20).max(256), 64),
  /** Goes before each new username, with a dot. */
  usernamePrefix: setting(
    z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^[a-z0-9-]{0,20}$/, 'Use up to 20 letters, digits and hyphens'),
    '',
  ),
  infoLink: setting(link, null),
  resourcesLink: setting(link, null),
  auditSiteLink: setting(link, null),
  logoutRedirect: setting(link, null),
  supportContact: setting(optionalText(250), null),
  complianceEnabled: setting(z.boolean(), false),
  rulesEngineEnabled: setting(z.boolean(), false),
  floorMapEnabled: setting(z.boolean(), true),
  adtEnabled: setting(z.boolean(), false),
  recordsIntegrationEnabled: setting(z.boolean(), false),
  staffManagedElsewhere: setting(z.boolean(), false),
  /** Which of a resident's ids other systems know them by. */
  patientIdField: setting(z.enum(['patientId', 'externalId']), 'patientId'),
  immunizationLocationRequired: setting(z.boolean(), false),
  staffIdAutomatic: setting(z.boolean(), false),
  staffIdPrefix: setting(optionalText(20), null),
  labIdPrefix: setting(optionalText(20), null),
  /** Whether an observation may name the person observed, and what that name is called. */
  assignedNameEnabled: setting(z.boolean(), false),
  assignedNameType: setting(optionalText(50), null),
  outbreakSummaryTemplate: setting(optionalText(250), null),
  outbreakSummarySheet: setting(optionalText(31), null),
  features: setting(z.array(requiredText(100)).max(100), []),
  restoredTo: setting(
    optionalText(30).describe('The last moment in a restored backup, until an administrator has re-checked access'),
    null,
  ),
  contact1: setting(optionalText(250), null),
  contact2: setting(optionalText(250), null),
  contact3: setting(optionalText(250), null),
};

const partOfEach = (part: 0 | 1): unknown =>
  Object.fromEntries(Object.entries(declared).map(([name, pair]) => [name, pair[part]]));

export const settingsFields = z.object(
  partOfEach(0) as { [Name in keyof typeof declared]: (typeof declared)[Name][0] },
);
export type Settings = z.infer<typeof settingsFields>;
export const defaultSettings = partOfEach(1) as Settings;

/** Whom to call about a case, each as a line of text. */
export const contactsSchema = settingsFields.pick({ contact1: true, contact2: true, contact3: true });

export const SETTINGS_ID = 'organization';

export const settingsRecord = defineRecord({
  kind: 'settings',
  label: 'Settings',
  schema: settingsFields.extend({ id: z.literal(SETTINGS_ID) }),
  right: appRights.use,
  reference: true,
});

/** Defaults fill in for any setting that is newer than the stored record. */
export async function readSettings(store: Reader): Promise<Settings> {
  return { ...defaultSettings, ...(await store.get(settingsRecord, SETTINGS_ID)) };
}
