import { compareText } from '../core/store';
import { samePlace, type StayFields, type StayKind } from './stay';

const isIn = (stay: StayFields | undefined): stay is StayFields => stay !== undefined && stay.presence !== 'gone';

/** The kept record's word stands while it has them in the home, unless only the other knows their bed. */
function ruling(kept: StayFields | undefined, other: StayFields | undefined): StayFields | undefined {
  if (!isIn(kept)) return isIn(other) ? other : undefined;
  const knowsMore = isIn(other) && kept.bedId === null && other.bedId !== null && other.facilityId === kept.facilityId;
  return knowsMore ? other : kept;
}

function kindBetween(last: StayFields | undefined, next: StayFields): StayKind | undefined {
  if (!isIn(last)) return 'admit';
  if (last.facilityId !== next.facilityId) return 'transfer';
  if (last.presence !== next.presence) return next.presence === 'away' ? 'leave' : 'return';
  return samePlace(last, next) ? undefined : 'move';
}

/** One chain from two records of one person, so that a day which both cover counts once. */
export function combineStays(keptStays: readonly StayFields[], otherStays: readonly StayFields[]): StayFields[] {
  const chain: StayFields[] = [];
  let kept: StayFields | undefined;
  let other: StayFields | undefined;
  for (const stay of [...keptStays, ...otherStays].toSorted((a, b) => compareText(a.date, b.date))) {
    if (keptStays.includes(stay)) kept = stay;
    else other = stay;
    const [last, now] = [chain.at(-1), ruling(kept, other)];
    if (last?.kind === 'death' && stay.presence === 'gone') continue;
    if (stay.kind === 'death' || !now) {
      if (stay.kind === 'death' || last?.presence !== 'gone') chain.push(stay);
      continue;
    }
    const kind = kindBetween(last, now);
    if (!kind) continue;
    const { facilityId, unitId, bedId } = now;
    const presence = kind === 'admit' || kind === 'transfer' ? 'here' : now.presence;
    chain.push({ ...stay, kind, facilityId, unitId, bedId, presence });
  }
  return chain;
}
