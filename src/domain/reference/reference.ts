import { z } from 'zod';
import { defineQuery } from '../core/query';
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
import { coded, readList } from '../lists/storage';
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

export type ReferenceData = z.infer<typeof referenceSchema>;
export type Reference = ReferenceData & { places: Places };

async function readData(store: Reader): Promise<ReferenceData> {
  return {
    settings: await readSettings(store),
    facilities: await readList(store, facilityRecord),
    units: await readList(store, unitRecord),
    sites: coded(store, 'sites', await readList(store, siteRecord)),
    symptoms: coded(store, 'symptoms', await readList(store, symptomRecord)),
    precautionTypes: coded(store, 'precautionTypes', await readList(store, precautionTypeRecord)),
    workerTypes: coded(store, 'workerTypes', await readList(store, workerTypeRecord)),
    moments: coded(store, 'moments', await readList(store, momentRecord)),
    customTypes: coded(store, 'customTypes', await readList(store, customTypeRecord)),
  };
}

export async function readReference(store: Reader): Promise<Reference> {
  const data = await readData(store);
  return { ...data, places: new Places(data) };
}

export const referenceQuery = defineQuery({
  name: 'organization.reference',
  summary: 'Settings, places and pick lists in one answer',
  right: appRights.use,
  route: { method: 'GET', path: '/api/organization/reference' },
  input: z.object({}),
  output: referenceSchema,
  run: (_, { store }) => readData(store),
});
