import type { Stored } from '../core/record';
import { compareText } from '../core/store';

const MOST_IN_A_PACK = 500;

/** Records of one kind in the order of their ids, cut evenly into the groups that a tablet seals together. */
export function inPacks(records: readonly Stored[]): Stored[][] {
  const sorted = records.toSorted((a, b) => compareText(String(a.id), String(b.id)));
  const size = Math.ceil(sorted.length / Math.ceil(sorted.length / MOST_IN_A_PACK));
  return Array.from({ length: Math.ceil(sorted.length / size) }, (_, at) => sorted.slice(at * size, (at + 1) * size));
}
