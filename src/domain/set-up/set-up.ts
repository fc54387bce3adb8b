import { z } from 'zod';
import { defineCommand } from '../core/command';
import { Hook } from '../core/hook';
import { Problem } from '../core/problem';
import { setupRights } from '../core/rights';
import type { CommandStore } from '../core/staged-store';
import { defaultEntries } from '../lists/default-entries';
import { pickLists } from '../lists/define-list';
import { writeEntries } from '../lists/storage';
import { regionalSettings, REGIONS, type Region } from '../settings/regions';
import { defaultSettings, readSettings, SETTINGS_ID, settingsFields, settingsRecord } from '../settings/settings';

/** An area writes what it starts with in a new organisation. */
export const organizationStarted = new Hook<(region: Region | undefined, store: CommandStore) => Promise<void>>();

/** Not among the defaults, which also fill in what an existing organisation has never set. */
const onFromTheStart = { rulesEngineEnabled: true, complianceEnabled: true, floorMapEnabled: true };

export const setUpOrganization = defineCommand({
  name: 'organization.setUp',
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
        .describe('Whose rules apply, and whose date format, weeks, pick lists and outbreak thresholds to start from'),
    }),
  output: settingsFields,
  async run({ region, ...settings }, { store }) {
    if (await store.get(settingsRecord, SETTINGS_ID)) {
      throw new Problem('id-taken', { detail: 'This organisation is already set up.' });
    }
    const regional = region && { region, ...regionalSettings[region] };
    const first = { ...defaultSettings, ...onFromTheStart, ...regional, ...settings };
    await store.insert(settingsRecord, { ...first, id: SETTINGS_ID });
    // The origins are among the settings.
    for (const list of store.catalogue.addedTo(pickLists))
      if (list.name !== 'caseOrigins') await writeEntries(store, list.name, defaultEntries(list, region));
    await store.catalogue.tell(organizationStarted, region, store);
  },
  reply: (_, { store }) => readSettings(store),
});
