import { groupBy } from '../core/group-by';
import type { Reader } from '../core/store';
import type { Likeness } from '../imports/corrections/likeness';
import type { Review } from '../imports/corrections/review';
import type { ChangeWords } from '../imports/kind';
import { textOf } from '../lists/pick-lists';
import { addDays, formatInstant } from '../time/calendar';
import { describeOutcome, observationRecord, tickedTypes, type Observation } from './observation';

type Sighting = Pick<
  Observation,
  'facilityId' | 'unitId' | 'collectionDate' | 'observerName' | 'workerTypeId' | 'momentId' | 'outcome'
> &
  Partial<Pick<Observation, 'assignedName' | 'comments'>>;

const PARTS = ['minute', 'unit', 'observer', 'worker', 'moment', 'action'] as const;
type Part = (typeof PARTS)[number];

export const minuteOf = ({ collectionDate }: Pick<Sighting, 'collectionDate'>): number =>
  Math.floor(collectionDate / 60_000);

function keyOf(sighting: Sighting, without: readonly Part[] = []): string {
  const { facilityId, unitId: unit, observerName: observer, workerTypeId: worker, momentId: moment } = sighting;
  const parts = { minute: minuteOf(sighting), unit, observer, worker, moment, action: sighting.outcome.outcome };
  return JSON.stringify([facilityId, PARTS.map((part) => (without.includes(part) ? null : parts[part]))]);
}

/** What a correction may have changed, and how like the record the row then is. */
const CORRECTIONS: [changed: Part[], Likeness][] = [
  [['action'], 'likely'],
  [['moment'], 'likely'],
  [['worker'], 'likely'],
  [['unit'], 'likely'],
  [['observer'], 'possible'],
  [['minute'], 'remote'],
  [['worker', 'moment', 'action'], 'remote'],
];

/** So that many identical observations cost no more than a few. */
const MOST_COMPARED = 20;

/** Observations by key. Those that rows have claimed are dropped as they are met. */
class Pool {
  private readonly byKey: Map<string, Observation[]>;

  constructor(
    observations: readonly Observation[],
    private readonly without: readonly Part[] = [],
  ) {
    this.byKey = groupBy(observations.toReversed(), (each) => keyOf(each, without));
  }

  free(sighting: Sighting, review: Review): Observation[] {
    const [all, free] = [this.byKey.get(keyOf(sighting, this.without)) ?? [], [] as Observation[]];
    for (let next = all.pop(); next; next = free.length < MOST_COMPARED ? all.pop() : undefined)
      if (review.isFree(next.id)) free.push(next);
    all.push(...free.toReversed());
    return free;
  }
}

/** Identical rows are separate observations, so each record that was here before the import answers for one row. */
export class EarlierObservations {
  private readonly exact: Pool;
  private similar: Record<'ofSameDays' | 'missing', Pool[]> | undefined;

  private constructor(private readonly observations: readonly Observation[]) {
    this.exact = new Pool(observations);
  }

  /** A day either side, because an instant may be written in another zone than the facility's. */
  static async around(dates: readonly string[], store: Reader): Promise<EarlierObservations> {
    const observations = [];
    for (const day of new Set([...new Set(dates)].flatMap((date) => [-1, 0, 1].map((days) => addDays(date, days)))))
      observations.push(await store.find(observationRecord, 'date', day));
    return new EarlierObservations(observations.flat());
  }

  /** Without a time, a whole day's observations resemble each other, so only what the file has dropped is compared. */
  async match(sighting: Sighting, isTimed: boolean, store: Reader, review: Review): Promise<Observation | undefined> {
    if (this.observations.length === 0) return undefined;
    const exact = this.exact.free(sighting, review);
    if (exact.length > 0) return review.match(exact, sighting, () => 'exact');

    review.awaitExactMatches();
    this.similar ??= await this.poolsOf(store, review);
    for (const [at, [, likeness]] of CORRECTIONS.entries()) {
      const [missing] = this.similar.missing[at]?.free(sighting, review) ?? [];
      if (missing) return review.match([missing], sighting, () => likeness);
    }
    for (const [at, [, likeness]] of CORRECTIONS.entries()) {
      const [near] = (isTimed && likeness === 'likely' && this.similar.ofSameDays[at]?.free(sighting, review)) || [];
      if (near) return review.match([near], sighting, () => 'possible');
    }
    return undefined;
  }

  private async poolsOf(store: Reader, review: Review): Promise<Record<'ofSameDays' | 'missing', Pool[]>> {
    const missing = [];
    for (const id of review.missing()) missing.push(await store.get(observationRecord, id));
    const pools = (all: readonly (Observation | undefined)[]): Pool[] => {
      const standing = all.filter((each): each is Observation => Boolean(each?.active));
      return CORRECTIONS.map(([changed]) => new Pool(standing, changed));
    };
    return { ofSameDays: pools(this.observations), missing: pools(missing) };
  }
}

export const observationChanges: ChangeWords = {
  names: { workerTypeId: 'workerType', momentId: 'moment', otherMomentIds: 'otherMoments' },
  values(reference) {
    return {
      workerTypeId: (id: number) => textOf(reference.workerTypes, id),
      momentId: (id: number) => textOf(reference.moments, id),
      otherMomentIds: (ids: number[]) => ids.map((id) => textOf(reference.moments, id)),
      customTypes: tickedTypes,
      outcome: describeOutcome,
      collectionDate: (when: number, { facId }) =>
        formatInstant(when, reference.places.timeZone(Number(facId)), 'D MMM YYYY'),
    };
  },
};
