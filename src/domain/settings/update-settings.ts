import { defineCommand } from '../core/command';
import { Hook } from '../core/hook';
import { check } from '../core/problem';
import { setupRights } from '../core/rights';
import type { CommandStore } from '../core/staged-store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { readSettings, SETTINGS_ID, settingsFields, settingsRecord } from './settings';

/** The organisation follows another region's rules from now on. */
export const regionChanged = new Hook<(store: CommandStore) => Promise<void>>();

export const updateSettings = defineCommand({
  name: 'settings.update',
  summary: "Change the organisation's settings",
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/settings' },
  onlineOnly: true,
  input: settingsFields.omit({ fictional: true }).partial().extend({ from: startingValues }),
  output: settingsFields,
  async run({ from, ...changes }, { store }) {
    const before = await readSettings(store);
    const settings = mergeEdit(before, changes, from);
    check({
      handHygieneBelowTarget:
        settings.handHygieneBelowTarget > settings.handHygieneTarget && 'This cannot be higher than the target',
      longestPassword:
        settings.longestPassword < settings.shortestPassword && 'This cannot be less than the shortest password',
      caseOrigins:
        settings.originRequired && settings.caseOrigins.length === 0 && 'Keep an origin, or no case can be opened',
    });
    await store.update(settingsRecord, { ...settings, id: SETTINGS_ID });
    if (settings.region !== before.region) await store.catalogue.tell(regionChanged, store);
  },
  reply: (_, { store }) => readSettings(store),
});
