import { PLACING_KINDS, type StayFields, type StayKind } from './stay';

type Presence = StayFields['presence'];

/** What each kind may follow, and where it leaves the resident. Only `move` leaves them as they were. */
const steps: Record<StayKind, { after: readonly (Presence | 'nothing')[]; leaves?: Presence }> = {
  admit: { after: ['nothing', 'gone'], leaves: 'here' },
  move: { after: ['here', 'away'] },
  leave: { after: ['here'], leaves: 'away' },
  return: { after: ['away'], leaves: 'here' },
  transfer: { after: ['here', 'away'], leaves: 'here' },
  // A roster can name people who left before the home began to use Wardlight.
  transferOut: { after: ['nothing', 'here', 'away'], leaves: 'gone' },
  discharge: { after: ['nothing', 'here', 'away'], leaves: 'gone' },
  death: { after: ['nothing', 'here', 'away', 'gone'], leaves: 'gone' },
};

/** Works out what follows from the order: each stay's end, presence and, where it names none, place. */
export function linked(stays: readonly StayFields[]): StayFields[] {
  const chain: StayFields[] = [];
  for (const [position, stay] of stays.entries()) {
    const last = chain.at(-1);
    const presence = steps[stay.kind].leaves ?? last?.presence ?? 'here';
    const { facilityId, unitId, bedId, bedClashWith } = PLACING_KINDS.includes(stay.kind) ? stay : (last ?? stay);
    const bed = presence === 'gone' ? { bedId: null, bedClashWith: null } : { bedId, bedClashWith };
    chain.push({ ...stay, facilityId, unitId, ...bed, position, presence, until: stays[position + 1]?.date ?? null });
  }
  return chain;
}

const nouns: Record<StayKind, string> = {
  admit: 'admission',
  move: 'move',
  leave: 'leave',
  return: 'return',
  transfer: 'transfer',
  transferOut: 'transfer out',
  discharge: 'discharge',
  death: 'death',
};

/** Why a linked chain cannot be true, if it cannot. */
export function flawIn(chain: readonly StayFields[], show: (date: string) => string): string | undefined {
  const named = ({ kind, date }: StayFields): string => `the ${nouns[kind]} on ${show(date)}`;
  for (const [at, stay] of chain.entries()) {
    const last = chain[at - 1];
    const fits = steps[stay.kind].after.includes(last?.presence ?? 'nothing');
    const cannot = `The ${nouns[stay.kind]} on ${show(stay.date)} cannot`;
    if (!last && !fits) return `${cannot} come before their admission`;
    if (!last) continue;
    if (last.kind === 'death') return `${cannot} follow ${named(last)}`;
    if (!fits && stay.kind === 'admit') {
      const began = chain.slice(0, at).findLast(({ kind }) => kind === 'admit') ?? last;
      return `The admission on ${show(stay.date)} overlaps the stay that began on ${show(began.date)}`;
    }
    if (!fits) return `${cannot} follow ${named(last)}`;
    if (stay.kind === 'transfer' && stay.facilityId === last.facilityId)
      return `${cannot} be to the facility that they were already at`;
    if (stay.kind === 'move' && stay.facilityId !== last.facilityId)
      return `${cannot} be to another facility than they were at. Record a transfer, or delete that move first`;
  }
  return undefined;
}

/** The chain with these stays added by date, in their order. Within a day a stay goes last, or else wherever it makes sense. */
export function withStays(stays: readonly StayFields[], ...added: StayFields[]): StayFields[] {
  const placed = ([stay, ...rest]: StayFields[], chain: readonly StayFields[], after = -1): StayFields[][] => {
    if (!stay) return [linked(chain)];
    const first = chain.filter((each) => each.date < stay.date);
    const last = chain.filter((each) => each.date <= stay.date);
    const positions = Array.from({ length: last.length - first.length + 1 }, (_, back) => last.length - back);
    return positions
      .filter((position) => position > after || stay.date !== chain[after]?.date)
      .flatMap((position) => placed(rest, chain.toSpliced(position, 0, stay), position));
  };
  const choices = placed(added, stays);
  return choices.find((chain) => !flawIn(chain, String)) ?? choices[0] ?? [];
}
