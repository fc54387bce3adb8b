import { z } from 'zod';
import { defineCommand } from '../core/command';
import { defineQuery } from '../core/query';
import { appRights, setupRights } from '../core/rights';
import { startingValues } from '../edits/merge-edit';
import { contactsSchema, readSettings } from './settings';
import { updateSettings } from './update-settings';

export const getContacts = defineQuery({
  name: 'contacts.get',
  summary: "The organisation's three contacts",
  right: appRights.use,
  route: { method: 'GET', path: '/api/configs/contacts' },
  input: z.object({}),
  output: contactsSchema,
  run: async (_, { store }) => contactsSchema.parse(await readSettings(store)),
});

export const saveContacts = defineCommand({
  name: 'contacts.save',
  summary: "Change the organisation's contacts",
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/configs/contacts' },
  onlineOnly: true,
  input: contactsSchema.partial().extend({ from: startingValues }),
  output: contactsSchema,
  run: (changes, context) => updateSettings.run(changes, context),
  reply: (_, context) => getContacts.run({}, context),
});
