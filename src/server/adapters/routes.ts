import { z } from 'zod';
import type { Call } from '../../domain/core/call';
import { appRights } from '../../domain/core/rights';
import type { Route } from '../../domain/core/route';

type Declaration = Omit<Call<z.ZodObject<Record<never, never>>>, 'output'>;

/** Declares a GET with no input that any user may make: settings, places and pick lists. */
export function forEveryone(name: string, path: string, summary: string): Declaration {
  return { name, summary, right: appRights.use, route: { method: 'GET', path }, input: z.object({}) };
}

export const post = (path: string): Route => ({ method: 'POST', path });
