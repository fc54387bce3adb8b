import { z } from 'zod';
import { WEEK_SYSTEMS } from '../core/calendar';
import { requiredText } from '../core/fields';
import { defineRecord } from '../core/record';
import type { Reader } from '../core/store';

const seconds = z.int().min(0).max(600);
const percent = z.number().min(0).max(100);

/** The least time that counts as complete hand hygiene, for each method. */
export const minimumSecondsSchema = z.object({ Rub: seconds, Wash: seconds });

export const settingsFields = z.object({
  organizationName: requiredText(250),
  /** Everything in this organisation is made up, and every screen and export says so. */
  fictional: z.boolean(),
  dateFormat: z.enum(['DD-MM-YYYY', 'MM-DD-YYYY', 'YYYY-MM-DD', 'DD/MM/YYYY', 'MM/DD/YYYY']),
  weekSystem: z.enum(WEEK_SYSTEMS),
  patientIdType: z.enum(['numeric', 'text']),
  caseOrigins: z.array(requiredText(250)).max(100),
  originRequired: z.boolean(),
  handHygieneTarget: percent,
  handHygieneBelowTarget: percent,
  handHygieneMinimumSeconds: minimumSecondsSchema,
  idleLockMinutes: z.int().min(1).max(720),
  /** How long after its last contact with the server a tablet still unlocks. */
  offlineUnlockDays: z.int().min(1).max(90),
  complianceEnabled: z.boolean(),
  rulesEngineEnabled: z.boolean(),
  floorMapEnabled: z.boolean(),
});

export type Settings = z.infer<typeof settingsFields>;

export const SETTINGS_ID = 'organization';

export const settingsRecord = defineRecord({
  kind: 'settings',
  schema: settingsFields.extend({ id: z.literal(SETTINGS_ID) }),
  right: 'app.use',
  reference: true,
});

const defaultSettings: Settings = {
  organizationName: 'Wardlight',
  fictional: false,
  dateFormat: 'DD-MM-YYYY',
  weekSystem: 'ISO',
  patientIdType: 'numeric',
  caseOrigins: ['Community Acquired', 'HAI', 'Other'],
  originRequired: false,
  handHygieneTarget: 90,
  handHygieneBelowTarget: 75,
  handHygieneMinimumSeconds: { Rub: 15, Wash: 15 },
  idleLockMinutes: 10,
  offlineUnlockDays: 14,
  complianceEnabled: false,
  rulesEngineEnabled: false,
  floorMapEnabled: true,
};

/** Defaults fill in for any setting that is newer than the stored record. */
export async function readSettings(store: Reader): Promise<Settings> {
  return { ...defaultSettings, ...(await store.get(settingsRecord, SETTINGS_ID)) };
}
