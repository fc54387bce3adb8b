import { z } from 'zod';
import { defineCall, type Call } from '../core/call';
import { dateOrInstant, listId, optionalText, recordId, serviceAddress } from '../core/fields';
import { jobSchema } from '../core/job';
import { setupRights } from '../core/rights';
import { personRights } from '../people/rights';
import { treatmentRights } from '../treatments/rights';

export const signInLabels = {
  none: 'None',
  bearer: 'Bearer token',
  client: 'Client credentials',
  key: 'Signed key (SMART Backend Services)',
} as const;

export const connectionFields = z.object({
  address: serviceAddress('https://records.example/fhir/R4').describe('The base of a FHIR R4 server'),
  signIn: z.enum(['none', 'bearer', 'client', 'key']),
  tokenAddress: optionalText(2000).default(null).describe('Without it, .well-known/smart-configuration is asked'),
  applicationId: optionalText(250).default(null),
  scope: optionalText(1000).default(null),
  organizations: z
    .record(z.string().regex(/^\d+$/), z.string().trim().max(64))
    .default({})
    .describe("By facility id, the id of its Organization there. An organisation's only facility needs none"),
});

export type ConnectionFields = z.infer<typeof connectionFields>;

const PATH = '/api/integration';
const managing = { right: setupRights.manage, output: z.object({ connection: connectionFields.nullable() }) } as const;

export const getConnection = defineCall({
  ...managing,
  name: 'recordsSystem.get',
  summary: 'The records system, without its secret',
  route: { method: 'GET', path: `${PATH}/records-system` },
  input: z.object({}),
});

export const saveConnection = defineCall({
  ...managing,
  name: 'recordsSystem.save',
  summary: 'Set the records system, once it has answered a test',
  route: { method: 'PUT', path: `${PATH}/records-system` },
  input: connectionFields.extend({
    secret: z
      .string()
      .trim()
      .max(8000)
      .default('')
      .describe('The token or client secret. Blank keeps that of the same addresses'),
  }),
});

export const removeConnection = defineCall({
  ...managing,
  name: 'recordsSystem.remove',
  summary: 'Disconnect the records system, and forget its secret and keys',
  route: { method: 'DELETE', path: `${PATH}/records-system` },
  input: z.object({}),
});

/** Open to anyone, so that the records system can fetch it. */
export const PUBLIC_KEYS_PATH = `${PATH}/records-system/jwks.json`;
export const keySetSchema = z.object({ keys: z.array(z.record(z.string(), z.unknown())) });

export const makeKeys = defineCall({
  name: 'recordsSystem.makeKeys',
  summary: 'The public keys to register with the records system. The pairs are made at the first call',
  right: setupRights.manage,
  route: { method: 'POST', path: `${PATH}/records-system/keys` },
  input: z.object({}),
  output: keySetSchema,
});

const statusSchema = z.object({ lastSync: z.string().nullable(), syncEnabled: z.boolean() });
export type SyncStatus = z.infer<typeof statusSchema>;

const tallySchema = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  notFound: z.int().describe('Residents whom the records system does not know'),
  rejected: z.int(),
  reasons: z.array(z.string()).describe('Why, for the first few'),
  toCheck: z.int().optional().describe('How many were listed for a person to check'),
  setAside: z
    .array(z.object({ reason: z.string(), count: z.int() }))
    .optional()
    .describe('What is certainly no resident, dose or course here, by rule'),
});

export type Tally = z.infer<typeof tallySchema>;

export const SYNCS_A_DAY = { immunizations: 1, medications: 2 };
export type Synced = keyof typeof SYNCS_A_DAY;

const resident = z.object({ id: recordId });

function callsFor(what: Synced): {
  status: Call<typeof resident, typeof statusSchema>;
  sync: Call<typeof resident, z.ZodType<SyncStatus & Tally>>;
} {
  return {
    status: defineCall({
      name: `sync.${what}Status`,
      summary: `When a resident's ${what} were last pulled, and whether they may be now`,
      right: personRights.read,
      route: { method: 'GET', path: `${PATH}/${what}/client/:id/sync-status` },
      input: resident,
      output: statusSchema,
    }),
    sync: defineCall({
      name: `sync.${what}`,
      summary: `Pull a resident's ${what} from the records system`,
      right: what === 'medications' ? treatmentRights.modify : personRights.modify,
      route: { method: 'POST', path: `${PATH}/${what}/client/:id` },
      input: resident,
      output: statusSchema.extend(tallySchema.shape),
    }),
  };
}

export const residentSyncs = { immunizations: callsFor('immunizations'), medications: callsFor('medications') };

export const facilitySyncStatus = defineCall({
  name: 'sync.facilityStatus',
  summary: "When a facility's immunizations were last pulled, and whether they may be now",
  right: personRights.read,
  route: { method: 'GET', path: `${PATH}/immunizations/facility/:facilityId/sync-status` },
  input: z.object({ facilityId: listId }),
  output: statusSchema,
});

export const syncFacility = defineCall({
  name: 'sync.facility',
  summary: "Start to pull a facility's immunizations, antimicrobials or residents",
  right: personRights.modify,
  route: { method: 'POST', path: `${PATH}/async-jobs/facility/:facilityId` },
  input: z.object({
    facilityId: listId,
    entity: z
      .enum(['facilityImmunizations', 'facilityMedications', 'facilityResidents'])
      .default('facilityImmunizations'),
    createdDateTime: dateOrInstant.nullish().describe('Only what the records system has changed since then'),
  }),
  output: z.object({ jobId: recordId }),
});

export const getSyncJob = defineCall({
  name: 'sync.job',
  summary: 'How far a pull has come',
  right: personRights.read,
  route: { method: 'GET', path: `${PATH}/async-jobs/job/:jobId` },
  input: z.object({ jobId: recordId }),
  output: jobSchema.extend({ result: tallySchema.nullable() }),
});
