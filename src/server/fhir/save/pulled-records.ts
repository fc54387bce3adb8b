import { derivedId } from '../../../domain/core/fields';
import type { Stored } from '../../../domain/core/record';
import type { AboutPerson } from '../../../domain/people/about-person';
import type { OrderMemory } from './memory';
import { PULL_USER } from './pull';

export const isPulled = ({ createdBy }: { createdBy: string }): boolean => createdBy === PULL_USER;

/**
 * A record's id follows from its resource's, so a repeat adds nothing. `seeds` are the ids that it may have, one for
 * each way of naming its patient. What a pull deleted can come back under a next id; what a person deleted stays so.
 */
export function placeAmong<Row extends Stored<AboutPerson>>(
  records: ReadonlyMap<string, Row>,
  seeds: readonly string[],
): { id: string; existing: Row | undefined } {
  const places = seeds.map((seed) => {
    let [id, existing] = [seed, records.get(seed)];
    while (existing && !existing.active && existing.updatedBy === PULL_USER) {
      id = derivedId(id, 'again');
      existing = records.get(id);
    }
    return { id, existing };
  });
  const place = places.find(({ existing }) => existing?.active) ?? places.find(({ existing }) => existing) ?? places[0];
  return place ?? { id: '', existing: undefined };
}

/** One resource, and the resident in whose chart it goes. */
export interface Target {
  personId: string;
  about: string;
  seeds: string[];
  ended: OrderMemory['ended'];
  /** Gains the id of each record that a resource of this pull accounts for. */
  accounted: Set<string>;
}
