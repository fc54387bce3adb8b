import { z } from 'zod';
import { recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import { stampsSchema } from '../core/record';
import { readPersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { describePlace, readStays, stayLabel, staySchema } from './stay';

const stayRowSchema = staySchema.extend(stampsSchema.shape).extend({
  label: z.string(),
  place: z.string(),
  bedStatus: z.enum(['Assigned', 'Unassigned', 'On leave', 'Discharged']),
});

export type StayRow = z.infer<typeof stayRowSchema>;

export const listStays = defineQuery({
  name: 'stays.list',
  summary: "A resident's stays, newest first",
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/stays' },
  input: z.object({ id: recordId }),
  output: z.array(stayRowSchema),
  shows: (stays) => stays.slice(0, 1).map((stay) => stay.personId),
  async run(input, context) {
    const places = await readPlaces(context.store);
    const stays = await readStays(context.store, (await readPersonRow(input, context)).id);
    return stays.toReversed().map((stay) => ({
      ...stay,
      label: stayLabel(stay, stays),
      place: describePlace(stay, places),
      bedStatus: ({ here: stay.bedId ? 'Assigned' : 'Unassigned', away: 'On leave', gone: 'Discharged' } as const)[
        stay.presence
      ],
    }));
  },
});
