import { z } from 'zod';
import { instant, recordId } from '../core/fields';
import { wholeNumber } from '../core/limits';

/** What a user did on a device that changed nothing, but belongs in the audit trail. */
export const activityLabels = {
  'record.view': 'Viewed',
  'report.export': 'Exported',
  'page.print': 'Printed',
  'account.unlock': 'Opened the app on a device',
} as const;

/** A list that redraws, or a name that stays among the matches while someone types, is one view. */
export const SAME_VIEW_MS = 30 * 60_000;

const activitySchema = z.object({
  id: recordId,
  action: z.enum(['record.view', 'report.export', 'page.print', 'account.unlock']),
  /** Names a query or a screen, never a person. */
  detail: z.string().max(250),
  personIds: z.array(recordId).max(100),
  at: instant,
});

export type Activity = z.output<typeof activitySchema>;

export const checkInSchema = z.object({
  activity: z.array(activitySchema).max(200).default([]),
  pending: wholeNumber,
  wiped: z.boolean().default(false).describe("The device has erased this account's data"),
  signedOut: z.boolean().default(false).describe('The account has logged out on this device, so push to it ends'),
});
