import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf, life, live, TODAY } from './lives';
import { accepted, openWard } from './ward';

const lives = fc.array(life, { minLength: 1, maxLength: 3 });

test('resident days equal a day-by-day count, however the stays were entered and corrected', async () => {
  const { admin, admit } = await openWard();
  const everyone = [];
  await fc.assert(
    fc.asyncProperty(lives, fc.nat(TODAY), fc.nat(TODAY + 20), async (people, first, length) => {
      for (const { events, nights } of people.map(live)) {
        const [admission, ...rest] = events;
        const { id } = await admit({
          ...admission,
          patientId: String(everyone.push(nights)),
          admissionDate: dateOf(admission.day),
        });
        for (const { day, late, ...stay } of rest) {
          // Some are entered as today's, and back-dated afterwards.
          const stayId = crypto.randomUUID();
          await accepted(admin.post(`/api/clients/${id}/stays`, { ...stay, stayId, date: dateOf(late ? TODAY : day) }));
          const made = (await accepted(admin.get(`/api/clients/${id}/stays`))).some((each) => each.id === stayId);
          if (late && made) await accepted(admin.patch(`/api/stays/${stayId}`, { date: dateOf(day) }));
        }
      }
      const counted = {};
      for (let day = first; day <= first + length; day++) {
        for (const unitId of everyone.flatMap((nights) => nights[day] ?? [])) {
          const key = `${unitId} ${dateOf(day).slice(0, 7)}`;
          counted[key] = (counted[key] ?? 0) + 1;
        }
      }
      const rows = await accepted(
        admin.get(`/api/census/resident-days?start=${dateOf(first)}&end=${dateOf(first + length)}`),
      );
      expect(
        Object.fromEntries(
          rows.map(({ unitId, year, month, total }) => [`${unitId} ${year}-${String(month).padStart(2, '0')}`, total]),
        ),
      ).toEqual(counted);
    }),
    { seed: 20_260_310, numRuns: 40, endOnFailure: true },
  );
});
