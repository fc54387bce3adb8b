import { defineCommand } from '../core/command';
import { check } from '../core/problem';
import { setupRights } from '../core/rights';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { readSettings, SETTINGS_ID, settingsFields, settingsRecord } from './settings';

export const updateSettings = defineCommand({
  name: 'settings.update',
  summary: "Change the organisation's settings",
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/settings' },
  onlineOnly: true,
  input: settingsFields.omit({ fictional: true }).partial().extend({ from: startingValues }),
  output: settingsFields,
  async run({ from, ...changes }, { store }) {
    const settings = mergeEdit(await readSettings(store), changes, from);
    check({
      handHygieneBelowTarget:
        settings.handHygieneBelowTarget > settings.handHygieneTarget && 'This cannot be higher than the target',
      longestPassword:
        settings.longestPassword < settings.shortestPassword && 'This cannot be less than the shortest password',
      caseOrigins:
        settings.originRequired && settings.caseOrigins.length === 0 && 'Keep an origin, or no case can be opened',
    });
    await store.update(settingsRecord, { ...settings, id: SETTINGS_ID });
  },
  reply: (_, { store }) => readSettings(store),
});
