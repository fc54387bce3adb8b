import { z } from 'zod';
import { defineCommand } from '../core/command';
import { Problem } from '../core/problem';
import { setupRights } from '../core/rights';
import { LIST_NAMES } from '../lists/catalogue';
import { defaultEntries } from '../lists/defaults/lists';
import { regionDefaults, REGIONS } from '../lists/defaults/regions';
import { writeEntries } from '../lists/storage';
import { configRecord, defaultConfig } from '../outbreaks/config';
import { defaultSettings, readSettings, SETTINGS_ID, settingsFields, settingsRecord } from '../settings/settings';

/** Not among the defaults, which also fill in what an existing organisation has never set. */
const onFromTheStart = { rulesEngineEnabled: true, complianceEnabled: true, floorMapEnabled: true };

export const setUpOrganization = defineCommand({
  name: 'organization.setUp',
  version: 1,
  summary: 'Set up the organisation with the default pick lists',
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/organization' },
  onlineOnly: true,
  input: settingsFields
    .partial()
    .required({ organizationName: true })
    .extend({
      region: z
        .enum(REGIONS)
        .optional()
        .describe('Whose date format, weeks, pick lists and outbreak thresholds to start from'),
    }),
  output: settingsFields,
  async run({ region, ...settings }, { store }) {
    if (await store.get(settingsRecord, SETTINGS_ID)) {
      throw new Problem('id-taken', { detail: 'This organisation is already set up.' });
    }
    const regional = region && regionDefaults[region].settings;
    await store.insert(settingsRecord, {
      ...defaultSettings,
      ...onFromTheStart,
      ...regional,
      ...settings,
      id: SETTINGS_ID,
    });
    // The origins are among the settings.
    for (const list of LIST_NAMES)
      if (list !== 'caseOrigins') await writeEntries(store, list, defaultEntries(list, region));
    await store.insert(configRecord, defaultConfig(region));
  },
  reply: (_, { store }) => readSettings(store),
});
