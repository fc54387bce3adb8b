import { z } from 'zod';
import { listId, requiredText } from '../core/fields';
import { defineRecord } from '../core/record';
import { appRights } from '../core/rights';
import type { Reader } from '../core/store';
import type { Region } from '../settings/regions';
import { MOST_CHECKLIST_ITEMS, repeatSchema, TEXT_LIMIT, type Repeat } from './outbreak';

export const CONFIG_ID = 1;
export const LONGEST_WINDOW_DAYS = 60;

export const countedLabels = { all: 'Every case', cDifficile: 'C. difficile' } as const;
export const unitSizeLabels = { any: 'Any unit', small: 'Under 20 beds', large: '20 beds or more' } as const;
export const LARGE_UNIT_BEDS = 20;

const whole = (least: number, most: number): z.ZodInt => z.int('Use a whole number').min(least).max(most);

const thresholdSchema = z.object({
  siteId: listId,
  counts: z.enum(['all', 'cDifficile']).describe('C. difficile leaves out cases that were acquired in the community'),
  unitSize: z.enum(['any', 'small', 'large']),
  cases: whole(1, 100),
  hours: whole(1, LONGEST_WINDOW_DAYS * 24),
});

const waitSchema = z.object({
  siteId: listId,
  overAfterResident: whole(0, 120).describe("Days from the last resident's onset until it could be declared over"),
  overAfterStaff: whole(0, 120),
  returnAfterOnset: whole(0, 120).describe('Days from their onset until staff may work'),
  returnAfterRecovery: whole(0, 120),
});

export type Threshold = z.infer<typeof thresholdSchema>;
export type Wait = z.infer<typeof waitSchema>;

export const configFields = z.object({
  checkList: z.array(requiredText(TEXT_LIMIT)).max(MOST_CHECKLIST_ITEMS),
  repeats: z
    .array(z.object({ text: z.string().trim().max(TEXT_LIMIT), repeat: repeatSchema }))
    .max(MOST_CHECKLIST_ITEMS)
    .optional()
    .describe('The items of `checkList` that come due each day'),
  thresholds: z.array(thresholdSchema).max(50),
  waits: z.array(waitSchema).max(50),
});

export const configSchema = configFields.extend({ id: z.literal(CONFIG_ID) });
export type OutbreakConfig = z.infer<typeof configSchema>;

export const configRecord = defineRecord({
  kind: 'outbreakConfig',
  label: 'Outbreak checklist and thresholds',
  schema: configSchema,
  right: appRights.use,
  reference: true,
});

/** The first two of the sites that every organisation starts with. */
const [GI, RESPIRATORY] = [1, 2];
const WEEK = 7 * 24;

const DAILY_LIST = 'Send the line list every day';
const firstItems = [
  'Call public health, and record the outbreak number',
  'Start precautions for everyone who is ill',
  'Collect specimens',
  'Agree on the case definition',
  'Tell staff, residents and families',
  'Post signs at the entrances',
  'Keep staff to one unit, and send ill staff home',
  'Clean high-touch surfaces more often',
  'Review group activities, admissions and transfers',
  DAILY_LIST,
  'Hold a review once it is over',
];

export function defaultConfig(region: Region = 'Ontario'): OutbreakConfig {
  const [hours, giDays] = region === 'Ontario' ? [48, 5] : [72, 4];
  const cDifficile = { siteId: GI, counts: 'cDifficile' } as const;
  const notifiable: Threshold[] = [
    { ...cDifficile, unitSize: 'large', cases: 3, hours: WEEK },
    { ...cDifficile, unitSize: 'large', cases: 5, hours: 4 * WEEK },
    { ...cDifficile, unitSize: 'small', cases: 2, hours: WEEK },
    { ...cDifficile, unitSize: 'small', cases: 4, hours: 4 * WEEK },
  ];
  return {
    id: CONFIG_ID,
    checkList: firstItems,
    repeats: [{ text: DAILY_LIST, repeat: 'lineList' }],
    thresholds: [
      ...[GI, RESPIRATORY].map((siteId): Threshold => ({ siteId, counts: 'all', unitSize: 'any', cases: 2, hours })),
      ...(region === 'Ontario' ? notifiable : []),
    ],
    waits: [
      { siteId: GI, overAfterResident: giDays, overAfterStaff: giDays, returnAfterOnset: 0, returnAfterRecovery: 2 },
      { siteId: RESPIRATORY, overAfterResident: 8, overAfterStaff: 3, returnAfterOnset: 5, returnAfterRecovery: 1 },
    ],
  };
}

/** The template's items. Nothing but its text tells one from another. */
export function templateOf({ checkList, repeats }: Omit<OutbreakConfig, 'id'>): { text: string; repeat?: Repeat }[] {
  return checkList.map((text) => ({ text, repeat: repeats?.find((each) => each.text === text)?.repeat }));
}

export async function readConfig(store: Reader): Promise<OutbreakConfig> {
  return configSchema.parse((await store.get(configRecord, CONFIG_ID)) ?? defaultConfig());
}
