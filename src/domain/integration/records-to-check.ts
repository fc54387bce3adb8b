import { z } from 'zod';
import { defineCall } from '../core/call';
import { calendarDate, recordId } from '../core/fields';
import { pageSchema, pagingInput } from '../core/paging';
import type { Right } from '../core/rights';
import { feedRights } from '../labs/rights';
import { personRights } from '../people/rights';
import { treatmentRights } from '../treatments/rights';

const pulled = z.enum(['residents', 'immunizations', 'medications']);
export type Pulled = z.infer<typeof pulled>;

/** A roster can name people who are not this facility's, so it is for those who review feeds. */
export const rightToSettle = {
  residents: feedRights.send,
  immunizations: personRights.modify,
  medications: treatmentRights.modify,
} as const satisfies Record<Pulled, Right>;

const action = z.enum(['course', 'dose', 'refusal', 'remove', 'admit', 'discharge']);

const days = z.object({
  startDate: calendarDate.nullish().describe('The first day of a course, or the day of a dose, admission or discharge'),
  endDate: calendarDate.nullish(),
  daysOfTherapy: z.int().min(0).max(10_000).nullish().describe('Where some days of a course had no dose'),
  prophylactic: z.boolean().optional(),
});

const toCheckSchema = z.object({
  id: z.string(),
  what: pulled,
  facilityId: z.int(),
  personId: z.string().nullable(),
  name: z.string().describe('Whom it is about'),
  title: z.string(),
  reason: z.string(),
  facts: z.array(z.tuple([z.string(), z.string()])).describe('What the records system says'),
  found: z.string().describe('When a pull first met it'),
  counted: z.boolean().describe('Whether a record of it is in the figures meanwhile'),
  action: action.nullable().describe('What accepting it does'),
  offered: days,
});

export type ToCheck = z.infer<typeof toCheckSchema>;

const PATH = '/api/integration/records-system/to-check';

export const listToCheck = defineCall({
  name: 'recordsSystem.toCheck',
  summary: 'What pulls could not read for certain, by resident',
  right: personRights.read,
  route: { method: 'GET', path: PATH },
  input: z.object({ personId: recordId.optional(), what: pulled.optional(), ...pagingInput(10) }),
  output: pageSchema(toCheckSchema),
});

export const settleToCheck = defineCall({
  name: 'recordsSystem.settle',
  summary: 'Accept what a pull could not read for certain, with its dates, or dismiss it',
  right: personRights.modify,
  route: { method: 'POST', path: `${PATH}/:id` },
  input: days.extend({ id: z.string().max(200), dismiss: z.boolean().default(false) }),
  output: z.object({ id: z.string() }),
});

export type Settlement = z.output<typeof settleToCheck.input>;
