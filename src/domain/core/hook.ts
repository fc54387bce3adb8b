import type { RecordType } from './record';

export interface Contribution {
  hook: object;
  item: unknown;
}

/** Lets an area collect from those above it, or tell them of a change, without importing them. */
export class Hook<Item> {
  add(item: Item): Contribution {
    return { hook: this, item };
  }
}

/** What a handler may ask of the catalogue. */
export interface Collector {
  recordTypes: ReadonlyMap<string, RecordType>;
  /** In the order of the areas. */
  addedTo<Item>(hook: Hook<Item>): Item[];
  /** Runs what the areas above have registered, one after another. */
  tell<Facts extends unknown[]>(hook: Hook<(...facts: Facts) => Promise<void>>, ...facts: Facts): Promise<void>;
}
