import { z } from 'zod';
import { calendarDate, listId, optionalText, orNone, recordId, requiredText } from '../core/fields';
import type { RecordOf, RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import type { Reader } from '../core/store';
import { measurementsSchema } from '../criteria/measurements';
import { endedBy } from '../edits/ended-by';
import { tickedFinding } from '../lists/findings';
import { textOf, type ListEntry } from '../lists/pick-lists';
import { labelsOf } from '../lists/storage';
import { aboutPersonSchema, defineRecordAboutPerson, readGroups, type AboutPerson } from '../people/about-person';
import { caseRights } from '../people/rights';
import { OUTCOMES } from './outcomes';

export const CONTACTS = ['Direct Contact', 'Indirect Contact', 'No Contact'] as const;
export const STAFF_ISOLATIONS = [
  'Mandatory Isolation',
  'Voluntary Isolation',
  'Symptomatic Isolation',
  'Work-to-Home Isolation',
  'None',
] as const;
export const ORGANISM_RANKS = ['Primary', 'Secondary', 'Tertiary', 'Quaternary'] as const;

export const notificationLabels = {
  familyNotified: 'Family Notified',
  doctorNotified: 'Physician Notified',
  publicHealthNotified: 'Public Health Notified',
  managerNotified: 'Manager Notified',
  physicianNotified: 'Public Health/Physician Notified',
  staffCaseNotified: 'Staff case reported to MoL',
} as const;

export type Notification = keyof typeof notificationLabels;
export const NOTIFICATIONS = Object.keys(notificationLabels) as [Notification, ...Notification[]];

/** What the criteria are worked out from, besides labs and the person. */
export const signsSchema = measurementsSchema.extend({
  symptomIds: z.array(listId).max(100),
  otherSymptoms: z.array(requiredText(250)).max(40),
  findings: z.array(tickedFinding).max(100).describe('What was ticked for the criteria besides symptoms'),
});

export type Signs = z.infer<typeof signsSchema>;

const symptomsSchema = signsSchema.pick({ symptomIds: true, otherSymptoms: true });

export type Symptoms = z.infer<typeof symptomsSchema>;

const takenSchema = signsSchema
  .pick({ temperature: true, temperatureUnit: true, temperatureRoute: true, oxygenSaturation: true })
  .extend({
    ...symptomsSchema.shape,
    onsetDate: calendarDate,
    onsetTime: z.string().nullable(),
    onsetAt: z.string().optional().describe('When the first entry was seen'),
    origin: z.string().nullable(),
    unplaced: z.boolean().describe('No symptom pointed to a site, so someone chose it'),
  });

export type Taken = z.infer<typeof takenSchema>;

const verdict = z.object({ ruleIds: z.array(z.string()), rulesVersion: z.string().nullable() });

const criteriaChangeSchema = z.object({
  at: z.string(),
  cause: z.enum(['definitions', 'lists']),
  was: verdict,
  became: verdict,
  why: z.string(),
});

export type CriteriaChange = z.infer<typeof criteriaChangeSchema>;

export const caseSchema = aboutPersonSchema.extend({
  /** With the facility, where the person was at onset. Rates stay with this place when they move. */
  unitId: listId.nullable(),
  bedId: listId.nullable(),
  siteId: listId,
  infectionType: optionalText(250),
  ...signsSchema.shape,
  onsetDate: calendarDate,
  onsetTime: orNone(z.iso.time({ precision: -1, error: 'Use a time such as 14:30' }).nullable()).describe(
    "By the facility's clock",
  ),
  origin: optionalText(250),
  confirmed: z.boolean(),
  contact: z.enum(CONTACTS).nullable(),
  staffIsolation: z.enum(STAFF_ISOLATIONS).nullable(),
  isolationStart: calendarDate.nullable(),
  isolationEnd: calendarDate.nullable(),
  /** The onset date while the case is open, so that an index finds open cases among years of closed ones. */
  openSince: calendarDate.nullable(),
  hospitalizedDate: calendarDate.nullable().describe('For a stay in hospital that is not the outcome'),
  resolutionDate: calendarDate.nullable(),
  outcome: z.enum(OUTCOMES).nullable(),
  outcomeSubType: optionalText(250),
  endedBy,
  familyNotified: z.boolean(),
  managerNotified: z.boolean(),
  /** As stored, a tick that names both and does not say which. See `cases/notified.ts`. */
  physicianNotified: z.boolean().describe('Public health or the physician has been notified'),
  doctorNotified: z.boolean().optional().describe('The physician has been notified'),
  publicHealthNotified: z.boolean().optional(),
  staffCaseNotified: z.boolean(),
  notifications: z
    .array(z.object({ name: z.enum(NOTIFICATIONS), by: z.string(), at: z.string() }))
    .describe('Who ticked each, and when'),
  organismDetails: z
    .array(z.object({ type: z.enum(ORGANISM_RANKS), organism: requiredText(250) }))
    .describe('Organisms that were named without a lab result'),
  primaryLabId: recordId.nullable(),
  /** These five are worked out by every command that can change them. */
  primaryOrganism: z.string().nullable(),
  result: z
    .string()
    .nullable()
    .describe('Of the primary lab result, or else the latest that found an organism, or else the latest'),
  ruleIds: z.array(z.string()).describe('The definitions that it meets'),
  rulesVersion: z.string().nullable(),
  lastRulesRunDate: z.string().nullable().describe('Null when no definition applies'),
  hadCatheter: z.boolean().nullish().describe('True if it was judged as a case with an indwelling catheter'),
  course: symptomsSchema
    .extend({ entryIds: z.array(recordId) })
    .nullish()
    .describe('The symptom entries that its criteria read, and the symptoms that only they show'),
  fromEntries: takenSchema
    .nullish()
    .describe('What it took from the entries that it was opened from. A field that still has this value follows them'),
  temperatureEntered: z.string().nullish().describe('When its temperature was last changed by hand'),
  criteriaChange: criteriaChangeSchema.nullish().describe('The last time that new rules alone changed its verdict'),
  /** Set when queued work opened this case while that one was open for the same person and site. */
  duplicateOf: recordId.nullable(),
  mergedInto: recordId.nullable(),
});

export type CaseFields = z.infer<typeof caseSchema>;

export const caseLists = {
  infectionType: 'infectionTypes',
  origin: 'caseOrigins',
  otherSymptoms: 'customSymptoms',
  'organismDetails.organism': 'organisms',
  primaryOrganism: 'organisms',
  result: 'labResults',
} as const;

export const caseRecord = defineRecordAboutPerson({
  kind: 'case',
  label: 'Case',
  schema: caseSchema,
  right: caseRights.read,
  indexes: ['personId', 'onsetDate', 'openSince', 'resolutionDate'],
  dayOf: ({ onsetDate }) => onsetDate,
  timeOf: ({ onsetDate, fromEntries }) => (fromEntries?.onsetDate === onsetDate ? fromEntries.onsetAt : undefined),
  datesHistoryBy: 'onsetDate',
  labels: labelsOf(caseLists),
});

export type Case = RecordOf<typeof caseRecord>;

export function isOpen(infection: CaseFields): boolean {
  return infection.openSince !== null;
}

/** Its own, and those of its course. */
export function allSymptomsOf(infection: CaseFields): Symptoms {
  const { symptomIds, otherSymptoms, course } = infection;
  return {
    symptomIds: [...symptomIds, ...(course?.symptomIds ?? [])],
    otherSymptoms: [...otherSymptoms, ...(course?.otherSymptoms ?? [])],
  };
}

export function symptomTexts({ symptomIds, otherSymptoms }: Symptoms, listed: readonly ListEntry[]): string[] {
  return [...symptomIds.map((id) => textOf(listed, id)), ...otherSymptoms];
}

export const CRITERIA_LABELS = {
  met: 'Criteria Met',
  notMet: 'Criteria Not Met',
  notEvaluated: 'Not evaluated',
} as const;

export function criteriaOf({ lastRulesRunDate, ruleIds }: CaseFields): keyof typeof CRITERIA_LABELS {
  if (lastRulesRunDate === null) return 'notEvaluated';
  return ruleIds.length > 0 ? 'met' : 'notMet';
}

/** The id of a case that has been merged gives the one that was kept, so that queued work reaches it. */
export async function keptCaseId(store: CommandStore, id: string): Promise<string> {
  const { mergedInto } = await store.require(caseRecord, id);
  return mergedInto ? keptCaseId(store, mergedInto) : id;
}

/** What belongs to a deleted case is free to be linked to another. */
export async function isStandingCase(store: CommandStore, id: string | null | undefined): Promise<boolean> {
  return Boolean(id && (await store.get(caseRecord, id))?.active);
}

export async function requireCase(store: CommandStore, id: string): Promise<Case> {
  return store.requireUndeleted(caseRecord, await keptCaseId(store, id));
}

/** The records of one kind that belong to each of these cases; with no ids, to every case. */
export function childrenOf<Fields extends AboutPerson & { caseId: string | null }>(
  store: Reader,
  type: RecordType<Fields>,
  caseIds?: readonly string[],
): Promise<(caseId: string) => Stored<Fields>[]> {
  return readGroups(store, type, 'caseId', caseIds);
}
