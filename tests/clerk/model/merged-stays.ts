import { ENDINGS, spellsOf } from './stays';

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

export function mergedStays(keptStays, otherStays) {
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
    else if (isResident(truth))
      stays.push(
        ...kindsBetween(last, truth).map((each) => ({
          ...stay,
          kind: each,
          place: truth.place,
          entered: each === kind ? stay.entered : 0,
        })),
      );
    else if (last?.state !== 'gone') stays.push(stay);
  }
  return stays;
}
