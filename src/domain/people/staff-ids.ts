import { z } from 'zod';
import { defineQuery } from '../core/query';
import type { Reader } from '../core/store';
import { readSettings } from '../settings/settings';
import { personRecord } from './person';
import { staffRights } from './rights';

const staffIdsSchema = z.object({
  staffId: z.int().describe('The highest number in use after the prefix; 0 with none'),
  nextStaffId: z.string(),
});

export async function readStaffIds(store: Reader): Promise<z.infer<typeof staffIdsSchema>> {
  const prefix = (await readSettings(store)).staffIdPrefix ?? '';
  const highest = (await store.find(personRecord, 'staffId', {}))
    .map(({ staffId }) => (staffId?.startsWith(prefix) ? staffId.slice(prefix.length) : ''))
    .filter((digits) => /^\d{1,15}$/.test(digits))
    .reduce((most, digits) => Math.max(most, Number(digits)), 0);
  return { staffId: highest, nextStaffId: `${prefix}${highest + 1}` };
}

export const lastStaffId = defineQuery({
  name: 'people.lastStaffId',
  summary: "The last automatic staff ID at the caller's facilities. The server assigns the next when one is left out",
  right: staffRights.read,
  route: { method: 'GET', path: '/api/clients/laststaffid' },
  input: z.object({}),
  output: staffIdsSchema,
  run: (_, { store }) => readStaffIds(store),
});
