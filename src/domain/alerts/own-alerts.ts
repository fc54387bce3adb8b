import { z } from 'zod';
import { defineCall } from '../core/call';
import { requiredText, serviceAddress } from '../core/fields';
import { caseRights } from '../people/rights';
import { choicesSchema } from './choices';
import { isPushService } from './push-services';

const path = '/api/alerts';
const right = caseRights.read;

const ownAlertsSchema = z.object({
  choices: choicesSchema,
  timeZone: z.string().describe("Of the digest's hour"),
  emailAddress: z.string().nullable(),
  sendsEmail: z.boolean().describe('Whether the organisation has set a mail server'),
  pushKey: z.string().describe('The VAPID public key, for a browser to subscribe with'),
  pushesHere: z.boolean().describe("Whether the caller's alerts go to the device that asks"),
});

export type OwnAlerts = z.infer<typeof ownAlertsSchema>;

export const getOwnAlerts = defineCall({
  name: 'alerts.get',
  summary: 'Which alerts the caller gets, and where',
  right,
  route: { method: 'GET', path },
  input: z.object({}),
  output: ownAlertsSchema,
});

export const chooseAlerts = defineCall({
  name: 'alerts.choose',
  summary: 'Choose which alerts the caller gets, and when',
  right,
  route: { method: 'PUT', path },
  input: choicesSchema,
  output: choicesSchema,
});

const base64Url = (bytes: number): z.ZodString => {
  const length = Math.ceil((bytes * 4) / 3);
  return z
    .string()
    .max(length + 2)
    .regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), `Use ${bytes} bytes in base64url`);
};

export const startPush = defineCall({
  name: 'alerts.startPush',
  summary: "Send the caller's alerts to the device that asks, until they log out there",
  right,
  route: { method: 'PUT', path: `${path}/push` },
  input: z.object({
    endpoint: requiredText(2000).refine(
      isPushService,
      'Push goes only to the services of Chrome, Edge, Firefox and Safari. Use one of those browsers',
    ),
    keys: z.object({ p256dh: base64Url(65), auth: base64Url(16) }),
    appAddress: serviceAddress('https://wardlight.example').describe('Given to the push service as the sender'),
  }),
  output: z.object({}),
});

export const stopPush = defineCall({
  name: 'alerts.stopPush',
  summary: "Stop sending the caller's alerts to the device that asks",
  right,
  route: { method: 'DELETE', path: `${path}/push` },
  input: z.object({}),
  output: z.object({}),
});

export const testPush = defineCall({
  name: 'alerts.testPush',
  summary: 'Push a test to the device that asks',
  right,
  route: { method: 'POST', path: `${path}/push/test` },
  input: z.object({}),
  output: z.object({}),
});
