import fc from 'fast-check';

/** Day 0 is 20 December 2025 and day 80 is today, so the range crosses a new year and a clock change. */
export const TODAY = 80;
export const dateOf = (day) => new Date(Date.UTC(2025, 11, 20 + day)).toISOString().slice(0, 10);
const UNITS = { 1: 1, 2: 1, 3: 2 };

const step = fc.record({ wait: fc.nat(12), choice: fc.nat(5), unitId: fc.constantFrom(1, 2, 3), late: fc.boolean() });
export const life = fc.array(step, { minLength: 1, maxLength: 8 });

/** Plays out one life. `nights[day]` is the unit where they slept, written down day by day with no intervals. */
export function live(steps) {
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
