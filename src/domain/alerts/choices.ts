import { z } from 'zod';
import { can, setupRights } from '../core/rights';
import type { User } from '../core/user';
import { alertRights } from './rights';

export const choicesSchema = z.object({
  about: z.enum(['everything', 'urgent', 'nothing']).describe('Which items of the inbox'),
  timing: z.enum(['atOnce', 'daily']),
  digestHour: z.int().min(0).max(23).describe("By the clocks of the user's first facility"),
  byEmail: z.boolean().describe("To the account's own address"),
});

export type Choices = z.infer<typeof choicesSchema>;

/** A system administrator has a lead's roles at every facility, and may have nothing to do with care. */
export const isOwnLead = (user: User): boolean => can(user, alertRights.lead) && !can(user, setupRights.manage);

export const defaultChoices = (user: User): Choices => ({
  about: 'urgent',
  timing: 'atOnce',
  digestHour: 7,
  byEmail: isOwnLead(user),
});
