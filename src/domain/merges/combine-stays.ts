import { samePlace, type StayFields, type StayKind } from '../census/stay';
import { derivedId } from '../core/fields';
import { compareText } from '../core/store';

const isIn = (stay: StayFields | undefined): stay is StayFields => stay !== undefined && stay.presence !== 'gone';

/** Where one record has got to, and when that spell in the home began. */
interface Account {
  stay?: StayFields;
  admitted?: string;
  leftOn?: string;
  /** It has them on leave, but the other record has since seen them come back. */
  overtaken?: boolean;
}

const ARRIVALS: readonly StayKind[] = ['admit', 'return', 'transfer'];

/** Their bed was kept while they were away. */
function inKeptBed(stay: StayFields | undefined, away: StayFields | undefined): StayFields | undefined {
  if (!isIn(stay)) return undefined;
  const fits = isIn(away) && away.facilityId === stay.facilityId && (stay.unitId ?? away.unitId) === away.unitId;
  return fits && stay.bedId === null ? { ...stay, unitId: away.unitId, bedId: away.bedId } : stay;
}

/** The kept record's word stands, unless only the other knows their bed or their unit. A leave on either counts, until it is overtaken. */
function ruling(mine: Account, theirs: Account): StayFields | undefined {
  const [{ stay: kept }, { stay: other, admitted = '' }] = [mine, theirs];
  if (mine.overtaken) return inKeptBed(other, kept);
  if (theirs.overtaken) return inKeptBed(kept, other);
  if (!isIn(kept)) {
    // A duplicate is usually left open when the real record is discharged.
    const left = mine.stay?.date;
    const cameBack = !left || (admitted >= left && admitted > (mine.admitted ?? '') && !other?.dateAssumed);
    return isIn(other) && cameBack ? other : undefined;
  }
  if (!isIn(other) || other.facilityId !== kept.facilityId) return kept;
  const knowsMore = kept.bedId === null && (other.bedId !== null || (kept.unitId === null && other.unitId !== null));
  const placed = knowsMore ? other : kept;
  return { ...placed, presence: other.presence === 'away' ? 'away' : kept.presence };
}

function advance(own: Account, twin: Account, stay: StayFields): void {
  Object.assign(
    own,
    { stay },
    stay.kind === 'admit' && { admitted: stay.date },
    stay.kind === 'leave' && { leftOn: stay.date },
  );
  if (!ARRIVALS.includes(stay.kind)) return;
  own.overtaken = false;
  if (twin.stay?.presence !== 'away') return;
  const { leftOn = '' } = twin;
  const sameDay = stay.date === leftOn && !stay.dateAssumed && (twin.admitted ?? '') < stay.date;
  twin.overtaken ||= stay.date > leftOn || sameDay;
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
  // Within a day, the spell that began first comes first, whichever record is kept.
  const inOrder = [keptStays, otherStays]
    .flatMap((stays) =>
      stays.map((stay, at) => {
        const spell = stays.slice(0, at + 1).findLast(({ kind }) => kind === 'admit');
        return { stay, key: `${stay.date} ${spell?.date ?? ''}` };
      }),
    )
    .toSorted((a, b) => compareText(a.key, b.key));
  for (const { stay } of inOrder) {
    const [own, twin] = keptStays.includes(stay) ? [kept, other] : [other, kept];
    advance(own, twin, stay);
    if (own.overtaken && stay.kind !== 'death') continue;
    const [last, now] = [chain.at(-1), ruling(kept, other)];
    if (last?.kind === 'death' && (stay.presence === 'gone' || stay.dateAssumed)) continue;
    if (stay.kind === 'death' || !now) {
      if (stay.kind === 'death' || last?.presence !== 'gone') chain.push(stay);
      continue;
    }
    const { facilityId, unitId, bedId, presence } = now;
    const kinds = kindsBetween(last, now);
    const main = kinds.includes(stay.kind) ? stay.kind : kinds.at(-1);
    for (const kind of kinds)
      chain.push({
        ...stay,
        id: kind === main ? stay.id : derivedId(stay.id, kind),
        kind,
        facilityId,
        unitId,
        bedId,
        presence,
      });
  }
  return chain;
}
