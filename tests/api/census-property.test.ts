import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted, openWard } from './ward';

/** Day 0 is 20 December 2025 and day 80 is today, so the range crosses a new year and a clock change. */
const TODAY = 80;
const dateOf = (day) => new Date(Date.UTC(2025, 11, 20 + day)).toISOString().slice(0, 10);
const UNITS = { 1: 1, 2: 1, 3: 2 };

const step = fc.record({ wait: fc.nat(12), choice: fc.nat(5), unitId: fc.constantFrom(1, 2, 3), late: fc.boolean() });
const lives = fc.array(fc.array(step, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 3 });

/** Plays out one life. `nights[day]` is the unit where they slept, written down day by day with no intervals. */
function live(steps) {
  const [events, nights] = [[], []];
  let [day, state, unit] = [0, 'gone', null];
  for (const { wait, choice, unitId, late } of steps) {
    day += wait;
    if (day > TODAY || state === 'dead') break;
    const going = UNITS[unitId] === UNITS[unit] ? 'move' : 'transfer';
    const kinds = {
      gone: ['admit'],
      here: [going, going, 'leave', 'leave', 'discharge', 'death'],
      away: ['return', 'return', 'discharge'],
    }[state];
    const kind = kinds[choice % kinds.length];
    const placing = ['admit', 'move', 'transfer'].includes(kind);
    if (placing) unit = unitId;
    state = { leave: 'away', discharge: 'gone', death: 'dead' }[kind] ?? 'here';
    events.push({ kind, day, late, ...(placing && { facId: UNITS[unit], unitId: unit }) });
    for (let night = day; night <= TODAY; night++) nights[night] = state === 'here' ? unit : null;
  }
  return { events, nights };
}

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
