import { defineCommand } from '../core/command';
import { Problem } from '../core/problem';
import { defaultMoments, defaultPrecautionTypes, defaultSites, defaultWorkerTypes } from './default-lists';
import { momentRecord, precautionTypeRecord, siteRecord, symptomRecord, workerTypeRecord } from './pick-lists';
import { readSettings, SETTINGS_ID, settingsFields, settingsRecord } from './settings';

export const setUpOrganization = defineCommand({
  name: 'organization.setUp',
  version: 1,
  summary: 'Set up the organisation with the default pick lists',
  right: 'setup.manage',
  route: { method: 'POST', path: '/api/organization' },
  onlineOnly: true,
  input: settingsFields.partial().required({ organizationName: true }),
  output: settingsFields,
  async run(settings, { store }) {
    if (await store.get(settingsRecord, SETTINGS_ID)) {
      throw new Problem('id-taken', { detail: 'This organisation is already set up.' });
    }
    await store.insert(settingsRecord, { ...(await readSettings(store)), ...settings, id: SETTINGS_ID });

    let symptomId = 0;
    for (const [index, { symptoms = [], requireSymptoms = false, ...site }] of defaultSites.entries()) {
      const siteId = index + 1;
      await store.insert(siteRecord, { ...site, id: siteId, requireSymptoms, archived: false });
      for (const [displayText, colorCode, criteria] of symptoms) {
        symptomId += 1;
        await store.insert(symptomRecord, { id: symptomId, siteId, displayText, colorCode, criteria, archived: false });
      }
    }
    for (const [type, texts] of [
      [precautionTypeRecord, defaultPrecautionTypes],
      [workerTypeRecord, defaultWorkerTypes],
      [momentRecord, defaultMoments],
    ] as const) {
      for (const [index, displayText] of texts.entries()) {
        await store.insert(type, { id: index + 1, displayText, archived: false });
      }
    }
  },
  reply: (_, { store }) => readSettings(store),
});
