import { z } from 'zod';
import { listId } from '../core/fields';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { defineRecord } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { compareNaturally, sharesAny } from '../text/matching';
import { facilitiesOf, fullName, personSchema, type PersonFields } from './person';
import { caseRights } from './rights';

const providerSchema = personSchema
  .pick({ id: true, firstName: true, lastName: true, facilities: true })
  .extend({ active: z.boolean() });

/** The name of a staff member who prescribes. Every nurse needs it, and may see nothing else of them. */
export const providerRecord = defineRecord({
  kind: 'provider',
  label: 'Provider',
  schema: providerSchema,
  right: caseRights.read,
  facilities: (provider) => provider.facilities,
});

export async function keepProvider(person: PersonFields, store: CommandStore): Promise<void> {
  const { id, firstName, lastName } = person;
  const active = person.providerType === 'Yes' && person.status === 'C' && !person.mergedInto;
  const provider = { id, firstName, lastName, facilities: facilitiesOf(person), active };
  const before = await store.get(providerRecord, id);
  if (before ? JSON.stringify(providerSchema.parse(before)) !== JSON.stringify(provider) : active)
    await store.keepUp(providerRecord, provider);
}

export const listProviders = defineQuery({
  name: 'people.providers',
  summary: 'The names of active staff who prescribe',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/providers' },
  input: z.object({ facilityIds: anyOf(listId).optional() }),
  output: z.array(providerSchema.pick({ id: true, firstName: true, lastName: true })),
  run: async ({ facilityIds }, { store }) =>
    (await store.all(providerRecord))
      .filter((provider) => provider.active && sharesAny(facilityIds, provider.facilities))
      .map(({ id, firstName, lastName }) => ({ id, firstName, lastName }))
      .toSorted((a, b) => compareNaturally(fullName(a), fullName(b))),
});
