import { z } from 'zod';
import { newUsername, passwordRules } from '../accounts/credentials';
import { recoveryKeyField } from '../backups/recovery-key';
import { requiredText } from '../core/fields';
import { createFacility } from '../places/create-facility';
import { REGIONS } from '../settings/regions';
import { defaultSettings, settingsFields } from '../settings/settings';

/** What the page and the server agree on while a data folder is empty. Nobody has an account yet, so no right applies. */

export const firstRunRoutes = {
  status: { method: 'GET', path: '/api/first-run' },
  link: { method: 'POST', path: '/api/first-run/link' },
  recoveryKey: { method: 'POST', path: '/api/first-run/recovery-key' },
  organization: { method: 'POST', path: '/api/first-run/organization' },
  demo: { method: 'POST', path: '/api/first-run/demo' },
} as const;

/** Comes before the secret in the one-time link. A browser never sends a fragment, so no proxy logs it. */
export const SET_UP_FRAGMENT = '#set-up=';

export const firstRunStatus = z.object({ needed: z.boolean() });
export const setUpLink = z.object({ secret: z.string().max(200) });

const administrator = z
  .object({
    name: requiredText(250),
    username: newUsername,
    password: z.string().max(1000),
    confirmPassword: z.string().max(1000).optional(),
  })
  .superRefine((fields, context) => {
    for (const [field, message] of Object.entries(passwordRules(fields, defaultSettings))) {
      if (message) context.addIssue({ code: 'custom', path: [field], message });
    }
  });

export const firstRunAnswers = setUpLink.extend({
  organizationName: settingsFields.shape.organizationName,
  region: z.enum(REGIONS),
  administrator,
  recoveryKey: recoveryKeyField.optional().describe('For backups. Without it, administrators are asked to keep one'),
  facility: createFacility.input
    .pick({ displayText: true, type: true, timeZone: true })
    .extend({ units: createFacility.input.shape.units.unwrap().min(1, 'Add at least one unit') }),
});

export const demoAccounts = z.object({
  accounts: z.array(z.object({ username: z.string(), name: z.string() })),
  password: z.string(),
});
