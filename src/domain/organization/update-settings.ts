import { defineCommand } from '../core/command';
import { mergeEdit, startingValues } from '../core/merge-edit';
import { readSettings, SETTINGS_ID, settingsFields, settingsRecord } from './settings';

export const updateSettings = defineCommand({
  name: 'settings.update',
  version: 1,
  summary: "Change the organisation's settings",
  right: 'setup.manage',
  route: { method: 'PUT', path: '/api/organization/settings' },
  onlineOnly: true,
  input: settingsFields.omit({ fictional: true }).partial().extend({ from: startingValues }),
  output: settingsFields,
  async run({ from, ...changes }, { store }) {
    await store.update(settingsRecord, { ...mergeEdit(await readSettings(store), changes, from), id: SETTINGS_ID });
  },
  reply: (_, { store }) => readSettings(store),
});
