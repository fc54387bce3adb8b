import { derivedId } from '../core/fields';
import { compareText } from '../core/store';
import { samePlace, type StayFields, type StayKind } from './stay';

const isIn = (stay: StayFields | undefined): stay is StayFields => stay !== undefined && stay.presence !== 'gone';

/** Where one record has got to, and when that spell in the home began. */
interface Account {
  stay?: StayFields;
  admitted?: string;
}

/** The kept record's word stands, unless only the other knows their bed. A leave on either counts. */
function ruling({ stay: kept }: Account, { stay: other, admitted = '' }: Account): StayFields | undefined {
  // A duplicate is usually left open when the real record is discharged.
  const left = kept?.date;
  if (!isIn(kept)) return isIn(other) && (!left || (admitted > left && !other.dateAssumed)) ? other : undefined;
  if (!isIn(other) || other.facilityId !== kept.facilityId) return kept;
  const placed = kept.bedId === null && other.bedId !== null ? other : kept;
  return { ...placed, presence: other.presence === 'away' ? 'away' : kept.presence };
}

function kindsBetween(last: StayFields | undefined, next: StayFields): StayKind[] {
  const arrival = isIn(last) ? last.facilityId !== next.facilityId && 'transfer' : 'admit';
  const moved = last && !arrival && !samePlace(last, next) && 'move';
  const turned =
    (arrival ? 'here' : last?.presence) !== next.presence && (next.presence === 'away' ? 'leave' : 'return');
  return ([arrival, moved, turned] as const).filter((kind) => typeof kind === 'string');
}

/** One chain from two records of one person, so that a day which both cover counts once. */
export function combineStays(keptStays: readonly StayFields[], otherStays: readonly StayFields[]): StayFields[] {
  const chain: StayFields[] = [];
  const [kept, other]: [Account, Account] = [{}, {}];
  for (const stay of [...keptStays, ...otherStays].toSorted((a, b) => compareText(a.date, b.date))) {
    Object.assign(keptStays.includes(stay) ? kept : other, { stay }, stay.kind === 'admit' && { admitted: stay.date });
    const [last, now] = [chain.at(-1), ruling(kept, other)];
    if (last?.kind === 'death' && (stay.presence === 'gone' || stay.dateAssumed)) continue;
    if (stay.kind === 'death' || !now) {
      if (stay.kind === 'death' || last?.presence !== 'gone') chain.push(stay);
      continue;
    }
    const { facilityId, unitId, bedId, presence } = now;
    for (const [at, kind] of kindsBetween(last, now).entries())
      chain.push({
        ...stay,
        id: at === 0 ? stay.id : derivedId(stay.id, kind),
        kind,
        facilityId,
        unitId,
        bedId,
        presence,
      });
  }
  return chain;
}
