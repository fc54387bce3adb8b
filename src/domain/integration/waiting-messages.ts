import { z } from 'zod';
import { defineCall } from '../core/call';
import { recordId } from '../core/fields';
import { wholeNumber } from '../core/limits';
import { pageSchema, pagingInput } from '../core/paging';
import { feedRights, labRights } from '../labs/rights';

const waitingSchema = z.object({
  id: z.string(),
  received: z.string(),
  type: z.string().describe('Such as ORU^R01'),
  reason: z.string(),
  needs: z.enum(['person', 'bed', 'facility', 'confirmation']).nullable().describe('What a reviewer can settle'),
  isReport: z.boolean().optional().describe('A lab report, which a person must read and confirm'),
  facts: z.array(z.tuple([z.string(), z.string()])).describe('What the message says'),
});

export type WaitingMessage = z.infer<typeof waitingSchema>;

export type Needs = WaitingMessage['needs'];

const PATH = '/api/integration/hl7/waiting';

export const listWaiting = defineCall({
  name: 'hl7.waiting',
  summary:
    'Messages that could not be applied, oldest first, and then lab reports that wait to be read. A nurse sees only those with lab results',
  right: labRights.modify,
  route: { method: 'GET', path: PATH },
  input: z.object({
    ...pagingInput(20),
    only: z.enum(['results']).optional().describe('Only lab messages that could not be filed under a person'),
  }),
  output: pageSchema(waitingSchema),
});

export const reviewMessage = defineCall({
  name: 'hl7.review',
  summary: 'Try a waiting message again, or dismiss it',
  right: labRights.modify,
  route: { method: 'POST', path: `${PATH}/:id` },
  input: z.object({
    id: z.string().max(64),
    dismiss: z.boolean().default(false),
    personId: recordId.optional().describe('Whom it is about'),
    facilityId: wholeNumber.positive().optional().describe('Where it is, if it names no facility'),
    withoutBed: z.boolean().default(false),
    confirmed: z.boolean().default(false).describe('Apply it in spite of the doubt that `reason` gives'),
  }),
  output: z.object({ id: z.string() }),
});

const setAsideSchema = waitingSchema
  .pick({ id: true, received: true, type: true, reason: true })
  .extend({ patientId: z.string().nullable(), refused: z.boolean() });

export type SetAsideMessage = z.infer<typeof setAsideSchema>;

export const listSetAside = defineCall({
  name: 'hl7.setAside',
  summary: 'Messages that were refused, or that by rule changed nothing, newest first',
  right: feedRights.send,
  route: { method: 'GET', path: '/api/integration/hl7/set-aside' },
  input: z.object(pagingInput(10)),
  output: pageSchema(setAsideSchema),
});
