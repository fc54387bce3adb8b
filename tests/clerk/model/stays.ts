/** A resident's stays, as a list in the order that they happened. */

export const PLACINGS = ['admit', 'move', 'transfer'];
export const ENDINGS = ['discharge', 'transferOut', 'death'];

const leaves = { admit: 'in', return: 'in', transfer: 'in', leave: 'away' };

/** Each stay with the place that it is at, and whether it leaves them in, away or gone. */
export function spellsOf(stays) {
  let [place, state] = [undefined, 'unknown'];
  return stays.map((stay) => {
    const [from, before] = [place, state];
    if (PLACINGS.includes(stay.kind) || !place) place = stay.place;
    state = ENDINGS.includes(stay.kind) ? 'gone' : (leaves[stay.kind] ?? state);
    return { stay, kind: stay.kind, date: stay.date, place, state, from, before };
  });
}

function canHappen({ kind, before, place, from }) {
  const isResident = before === 'in' || before === 'away';
  if (kind === 'admit') return !isResident;
  if (kind === 'leave') return before === 'in';
  if (kind === 'return') return before === 'away';
  if (kind === 'move') return isResident && place.facilityId === from?.facilityId;
  if (kind === 'transfer') return isResident && place.facilityId !== from?.facilityId;
  return kind === 'death' || before !== 'gone';
}

export const makeSense = (stays) =>
  stays.length > 0 &&
  spellsOf(stays).every(canHappen) &&
  stays.slice(1).every((stay, at) => stays[at].kind !== 'death' && stays[at].date <= stay.date);

/** Within its day a stay goes last, or else as late as makes sense. Undefined if it can go nowhere. */
export function withStays(stays, stay, ...more) {
  if (!stay) return makeSense(stays) ? stays : undefined;
  for (let at = stays.length; at >= 0; at--) {
    const fits = (stays[at - 1]?.date ?? '') <= stay.date && stay.date <= (stays[at]?.date ?? '9');
    const whole = fits && withStays(stays.toSpliced(at, 0, stay), ...more);
    if (whole && more.every((next) => whole.indexOf(next) > whole.indexOf(stay))) return whole;
  }
  return undefined;
}

export const deathOf = (person) => person.stays.find(({ kind }) => kind === 'death')?.date;

export const isAway = ({ stays }) => spellsOf(stays).at(-1)?.state === 'away';
