import { z } from 'zod';
import { defineCall } from '../core/call';
import { recordId } from '../core/fields';
import { wholeNumber } from '../core/limits';
import { bothValuesSchema } from '../edits/clash';
import { deviceRights } from './rights';

const deviceRow = z.object({
  id: z.string(),
  label: z.string(),
  isThisDevice: z.boolean(),
  people: z.array(z.object({ username: z.string(), name: z.string(), pending: z.int(), wiped: z.boolean() })),
  lastContact: z.string(),
  pending: z.int().describe('Unsent entries, as of the last contact'),
  facilityIds: z.array(z.int()),
  state: z.enum(['active', 'revoked', 'wiped']),
});

export type DeviceRow = z.infer<typeof deviceRow>;

export const listDevices = defineCall({
  name: 'devices.list',
  summary: "The devices that hold one of the caller's facilities, latest contact first",
  right: deviceRights.manage,
  route: { method: 'GET', path: '/api/devices' },
  input: z.object({}),
  output: z.array(deviceRow),
});

export const revokeDevice = defineCall({
  name: 'device.revoke',
  summary: 'Revoke a device',
  right: deviceRights.manage,
  route: { method: 'POST', path: '/api/devices/:id/revocation' },
  input: z.object({ id: recordId }),
  output: deviceRow,
});

export const allowDevice = defineCall({
  name: 'device.allow',
  summary: 'Allow a revoked device again',
  right: deviceRights.manage,
  route: { method: 'DELETE', path: '/api/devices/:id/revocation' },
  input: z.object({ id: recordId }),
  output: deviceRow,
});

const heldEntry = z.object({
  id: z.int(),
  author: z.string(),
  deviceId: z.string(),
  enteredAt: z.string(),
  title: z.string(),
  about: z.string().optional().describe('Which record, by its place and date'),
  timeZone: z.string().optional().describe("That of the record's facility"),
  typed: z.array(z.tuple([z.string(), z.string()])).describe('Each label with its value'),
  clash: z
    .object({
      changedBy: z.string().optional(),
      changedAt: z.string().optional(),
      both: z.array(bothValuesSchema).describe("`mine` is the entry's value, and `theirs` the record's"),
      mark: z.string().describe('Stands for these values'),
    })
    .optional()
    .describe('Someone else has changed the same fields since'),
  reviewable: z.boolean().describe('False when the caller could not have made this entry, and so may not read it'),
});

export type HeldEntry = z.infer<typeof heldEntry>;

export const listHeldEntries = defineCall({
  name: 'devices.heldEntries',
  summary: 'The oldest hundred entries taken in from revoked devices and deactivated accounts',
  right: deviceRights.manage,
  route: { method: 'GET', path: '/api/devices/held-entries' },
  input: z.object({}),
  output: z.object({ content: z.array(heldEntry), totalElements: z.int() }),
});

export const decideHeldEntry = defineCall({
  name: 'device.decideHeldEntry',
  summary: 'Accept or reject an entry that was taken in for review',
  right: deviceRights.manage,
  route: { method: 'PUT', path: '/api/devices/held-entries/:id' },
  input: z.object({
    id: wholeNumber,
    decision: z.enum(['accepted', 'rejected']),
    overwrite: z.boolean().default(false).describe("Accepts it over someone else's change"),
    keepTheirs: z.boolean().default(false).describe("Accepts only what does not clash with someone else's change"),
    mark: z.string().max(16).optional().describe('Of the clash that was shown. A different clash is refused'),
  }),
  output: z.object({}),
});
