import { z } from 'zod';
import { wholeNumber } from '../core/limits';
import { problemSchema } from '../core/problem';
import type { Stored } from '../core/record';
import { quietDeviceSchema } from '../core/unsent-work';
import { unfiledMessagesSchema } from '../core/unfiled-messages';
import { userSchema } from '../core/user';
import type { CompactColumns } from './compact';

export const MAX_OUTSTANDING = 20_000;
export const PAGE_SIZE = 1000;
export const LARGEST_PAGE_SIZE = 5000;
export const MAX_KEPT_FACILITIES = 10;
/** A clock that is further out than this is wrong, not merely drifting. */
export const CLOCK_TOLERANCE_MS = 5 * 60_000;

const cursorSchema = z.object({
  /** How far the feed has been read. */
  position: z.int().nonnegative().max(1e15),
  /** The newest commit when this cursor was made. A server restored from before it does not know it. */
  commitId: z.string().max(64).nullable(),
  /** Stands for the rights and facilities that the download was made with. */
  scope: z.string().max(64),
});

export const pullRequestSchema = z.object({
  cursor: cursorSchema.nullable().default(null),
  /** Ids of the entries in the device's outbox. */
  outstanding: z.array(z.string().max(128)).max(MAX_OUTSTANDING).default([]),
  facilityIds: z
    .array(wholeNumber)
    .max(MAX_KEPT_FACILITIES)
    .default([])
    .describe("The facilities to keep; by default the user's first ten"),
  schema: wholeNumber.default(0).describe("The version of the device's tables. A change restarts the download"),
  limit: z.int().min(1).max(LARGEST_PAGE_SIZE).default(PAGE_SIZE),
  byColumn: z.boolean().default(false).describe('Send the records in `byColumn`, which is much smaller'),
  compact: z
    .boolean()
    .default(false)
    .describe(
      "With `byColumn`: some kinds may come in the tablets' own shorter form, marked `compact`, and a page may then hold up to twice `limit`",
    ),
});

export const pullPageSchema = z.object({
  /** Why this page starts the download again, if it does. */
  restart: z.enum(['first', 'scope', 'restored']).nullable(),
  /** A null record has left this user's sight. */
  changes: z.array(z.object({ kind: z.string(), id: z.string(), record: z.custom<Stored>().nullable() })),
  byColumn: z
    .array(
      z.object({
        kind: z.string(),
        columns: z.custom<CompactColumns>(Array.isArray),
        compact: z.literal(true).optional(),
      }),
    )
    .optional()
    .describe(
      'If asked for: the records, which `changes` then leaves out. A column is `{name, values, picks}`, and record n has the value `values[picks[n]]`, or lacks the field if its pick is -1',
    ),
  cursor: cursorSchema,
  headPosition: z.int(),
  atHead: z.boolean(),
  /** At the head: the device's entries whose effects the feed now holds. */
  applied: z.array(z.string()),
  /** At the head: why entries were refused. The token that sends them is told only the code. */
  refused: z.array(z.object({ entryId: z.string(), attempt: z.int(), problem: problemSchema })),
  /** At the head: other devices that have gone quiet with work unsent. */
  quietDevices: z.array(quietDeviceSchema),
  /** At the head: lab messages that wait for this user to say whose they are. */
  unfiledMessages: z.array(unfiledMessagesSchema),
  user: userSchema,
  keptFacilityIds: z.array(z.int()),
  serverTime: z.string(),
});

export const sessionSchema = z.object({
  accessToken: z.string(),
  tokenType: z.literal('Bearer'),
  expiresIn: z.int(),
  refreshToken: z.string(),
  device: z
    .object({
      sendToken: z.string().describe("Can only submit this account's offline commands"),
      dataKey: z.string().describe("Seals this account's data on this device; hexadecimal"),
    })
    .optional(),
  user: userSchema,
});

export type Cursor = z.infer<typeof cursorSchema>;
export type PullRequest = z.infer<typeof pullRequestSchema>;
export type PullPage = z.infer<typeof pullPageSchema>;
export type SessionGrant = z.infer<typeof sessionSchema>;
