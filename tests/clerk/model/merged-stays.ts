import { residentsIn } from './book';
import { latest } from './calendar';
import { ENDINGS, PLACINGS, spellsOf } from './stays';

/** One list of stays from two records of one resident. */

const isResident = (spell) => spell && spell.state !== 'gone';
const withBed = (spell, other) => (spell.place.bedId || !other.place.bedId ? spell : { ...spell, place: other.place });

/** What is true, given the latest that each record says. */
function truthOf(kept, other) {
  if (kept.overtaken || other.overtaken) {
    const [{ spell }, { spell: stale }] = kept.overtaken ? [other, kept] : [kept, other];
    const keepsBed = isResident(spell) && isResident(stale) && stale.place.facilityId === spell.place.facilityId;
    return keepsBed ? withBed(spell, stale) : spell;
  }
  if (!kept.spell) return other.spell;
  if (!isResident(kept.spell)) {
    // Only a date that somebody gave shows that they came back.
    const { date } = other.admission ?? {};
    const cameBack = date >= kept.spell.date && date > (kept.admission?.date ?? '') && !other.spell.stay.undated;
    return cameBack ? other.spell : kept.spell;
  }
  if (!isResident(other.spell) || other.spell.place.facilityId !== kept.spell.place.facilityId) return kept.spell;
  return { ...withBed(kept.spell, other.spell), ...(other.spell.state === 'away' && { state: 'away' }) };
}

/** The kinds of stay that lead from one state of things to another. */
function kindsBetween(last, next) {
  const arrival = isResident(last) ? last.place.facilityId !== next.place.facilityId && 'transfer' : 'admit';
  const moved = !arrival && (last.place.bedId !== next.place.bedId || last.place.unitId !== next.place.unitId);
  const turned = (arrival ? 'in' : last.state) !== next.state;
  return [arrival, moved && 'move', turned && (next.state === 'in' ? 'return' : 'leave')].filter(Boolean);
}

function eventsOf(record, stays) {
  let admission;
  return spellsOf(stays).map((spell) => {
    if (spell.kind === 'admit') admission = spell.stay;
    return { record, spell, admission, order: spell.date + (admission?.date ?? '') };
  });
}

export function mergedStays(keptStays, otherStays, now) {
  const [kept, other, stays] = [{}, {}, []];
  const events = [...eventsOf(kept, keptStays), ...eventsOf(other, otherStays)];
  for (const { record, spell, admission } of events.toSorted((a, b) => a.order.localeCompare(b.order))) {
    const { kind, date, stay } = spell;
    const twin = record === kept ? other : kept;
    Object.assign(record, { spell, admission }, kind === 'leave' && { leftOn: date });
    if (['admit', 'return', 'transfer'].includes(kind)) {
      record.overtaken = false;
      const isLater = date > twin.leftOn || (!stay.undated && date > twin.admission?.date);
      if (twin.spell?.state === 'away' && isLater) twin.overtaken = true;
    }
    const [last, truth] = [spellsOf(stays).at(-1), truthOf(kept, other)];
    if (last?.kind === 'death' && (ENDINGS.includes(kind) || stay.undated)) continue;
    if (kind === 'death') stays.push(stay);
    else if (record.overtaken) continue;
    else if (isResident(truth)) {
      const kinds = kindsBetween(last, truth);
      // The stay that an entry turns into was entered when it was. One that comes with it is entered now.
      const own = kinds.includes(kind) ? kind : kinds.at(-1);
      for (const each of kinds)
        stays.push({ ...stay, kind: each, place: truth.place, entered: each === own ? stay.entered : now });
    } else if (last?.state !== 'gone') stays.push(stay);
  }
  return stays;
}

/** The nights on which a resident held a bed, on leave or not. */
function bedsOf({ stays }) {
  return spellsOf(stays)
    .map((spell, at) => ({ ...spell, until: stays[at + 1]?.date ?? '9' }))
    .filter(({ state, place, date, until }) => state !== 'gone' && place.bedId && date < until);
}

/** After an undo, a bed that someone else has been given is theirs from that day. */
export function giveUpTakenBeds(book, person) {
  const taken = residentsIn(book).flatMap((other) => (other === person ? [] : bedsOf(other)));
  for (const { stay, place, date, until } of bedsOf(person)) {
    const since = taken.findLast((each) => each.place.bedId === place.bedId && each.date < until && date < each.until);
    if (!since) continue;
    const [bedless, at] = [{ ...place, bedId: null }, person.stays.indexOf(stay)];
    const move = { kind: 'move', date: latest(since.date, date), place: bedless, entered: book.now };
    if (since.date <= date && PLACINGS.includes(stay.kind)) stay.place = bedless;
    else person.stays = person.stays.toSpliced(at + Number(since.date > date), 0, move);
    return giveUpTakenBeds(book, person);
  }
  return undefined;
}
