import { z } from 'zod';
import { defineQuery } from '../core/query';
import type { RecordType } from '../core/record';
import { appRights } from '../core/rights';
import type { Reader } from '../core/store';
import {
  customTypeRecord,
  entrySchema,
  momentRecord,
  precautionTypeRecord,
  siteRecord,
  siteSchema,
  symptomRecord,
  symptomSchema,
  workerTypeRecord,
} from '../lists/pick-lists';
import { withCodes } from '../lists/uncoded-entries';
import { facilityRecord, facilitySchema, Places, unitRecord, unitSchema } from '../places/places';
import { readSettings, settingsFields } from '../settings/settings';

const referenceSchema = z.object({
  settings: settingsFields,
  facilities: z.array(facilitySchema),
  units: z.array(unitSchema),
  sites: z.array(siteSchema),
  symptoms: z.array(symptomSchema),
  precautionTypes: z.array(entrySchema),
  workerTypes: z.array(entrySchema),
  moments: z.array(entrySchema),
  customTypes: z.array(entrySchema),
});

export type Reference = z.infer<typeof referenceSchema>;

/** Records with integer ids, in the order they were put in, or else made. */
export async function readList<Fields extends { id: number; position?: number }>(
  store: Pick<Reader, 'all'>,
  type: RecordType<Fields>,
): Promise<Fields[]> {
  return (await store.all(type)).toSorted((a, b) => (a.position ?? a.id) - (b.position ?? b.id));
}

export async function readPlaces(store: Reader): Promise<Places> {
  return new Places({ facilities: await store.all(facilityRecord), units: await store.all(unitRecord) });
}

export async function readReference(store: Reader): Promise<Reference> {
  return {
    settings: await readSettings(store),
    facilities: await readList(store, facilityRecord),
    units: await readList(store, unitRecord),
    sites: withCodes('sites', await readList(store, siteRecord)),
    symptoms: withCodes('symptoms', await readList(store, symptomRecord)),
    precautionTypes: withCodes('precautionTypes', await readList(store, precautionTypeRecord)),
    workerTypes: withCodes('workerTypes', await readList(store, workerTypeRecord)),
    moments: withCodes('moments', await readList(store, momentRecord)),
    customTypes: withCodes('customTypes', await readList(store, customTypeRecord)),
  };
}

export const referenceQuery = defineQuery({
  name: 'organization.reference',
  summary: 'Settings, places and pick lists in one answer',
  right: appRights.use,
  route: { method: 'GET', path: '/api/organization/reference' },
  input: z.object({}),
  output: referenceSchema,
  run: (_, { store }) => readReference(store),
});
