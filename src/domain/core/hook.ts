import type { RecordType } from './record';

export interface Contribution {
  hook: Pick<Hook<never>, 'part'>;
  item: unknown;
  rank: number;
}

const UNRANKED = 1000;

/** Lets an area collect from those above it, or tell them of a change, without importing them. */
export class Hook<Item> {
  /** Which module of an area adds to it. A save then loads no report. */
  constructor(readonly part: 'contributions' | 'views' | 'lists' = 'contributions') {}

  /** The lowest rank comes first, and those with none come last, in the order of the areas. */
  add(item: Item, rank = UNRANKED): Contribution {
    return { hook: this, item, rank };
  }
}

/** What a handler may ask of the catalogue. */
export interface Collector {
  recordTypes: ReadonlyMap<string, RecordType>;
  addedTo<Item>(hook: Hook<Item>): Item[];
  /** Runs what the areas above have registered, one after another. */
  tell<Facts extends unknown[]>(hook: Hook<(...facts: Facts) => Promise<void>>, ...facts: Facts): Promise<void>;
}
