import { recordImmunizations } from '../../domain/immunizations/immunization-commands';
import { personRecord } from '../../domain/people/person';
import { addDays, yearOf } from '../../domain/time/calendar';
import { demoAdmin } from './accounts';
import type { Strand } from './story';

const clinics = [
  { on: '10-20', description: 'Influenza', vaccineType: 'Influenza high-dose', personType: 'Client', uptake: 0.84 },
  { on: '10-27', description: 'Influenza', vaccineType: 'Influenza standard-dose', personType: 'Staff', uptake: 0.66 },
  { on: '11-05', description: 'COVID-19', vaccineType: 'COVID-19 mRNA', personType: 'Client', uptake: 0.72 },
];

/** Each autumn's clinics. A history that begins after them starts with their records. */
export const immunizations: Strand =
  ({ dice, store, firstDay, today, at, act }) =>
  async (day) => {
    for (const { on, personType, uptake, vaccineType, description } of clinics) {
      const latest =
        [today.slice(0, 4), yearOf(today) - 1].map((year) => `${year}-${on}`).find((date) => date <= today) ?? day;
      const date = day === firstDay && latest < firstDay ? latest : day;
      if (!date.endsWith(on)) continue;
      const people = (await store.all(personRecord)).filter(
        (person) => person.personType === personType && person.status === 'C',
      );
      const willing = people.filter(() => dice.chance(uptake));
      const unwilling = people.filter((person) => !willing.includes(person) && dice.chance(0.4));
      const given = {
        vaccineType,
        location: 'Left Deltoid',
        lotNumber: `DEMO-${date.slice(0, 4)}`,
        expiry: addDays(date, 365),
      };
      for (const [group, fields] of [
        [willing, { declined: false, ...given }],
        [unwilling, { declined: true, declinedReason: 'Declined by the person' }],
      ] as const) {
        if (group.length > 0)
          await act(demoAdmin, at(day, 11), recordImmunizations, {
            description,
            date,
            ...fields,
            personIds: group.map(({ id }) => id),
          });
      }
    }
  };
