import { compareText } from '../core/store';
import { mayBePrimary, type Lab, type LabResults } from './lab';

const LATEST = 3;

/**
 * The newest few results, and every one that is pending. The findings of those days are all kept, so that a panel's
 * negatives cannot crowd out its positive.
 */
export function latestResults<Row extends Lab>(labs: readonly Row[], results: LabResults): Row[] {
  const isFinding = (lab: Row): boolean =>
    mayBePrimary(lab, results) || results.is(lab.result, 'positive', 'preliminary-positive');
  const newestFirst = labs.toSorted(
    (a, b) =>
      compareText(b.collectionDate, a.collectionDate) ||
      Number(isFinding(b)) - Number(isFinding(a)) ||
      compareText(b.created, a.created),
  );
  const since = newestFirst[LATEST - 1]?.collectionDate ?? '';
  return newestFirst.filter(
    (lab, at) => at < LATEST || results.is(lab.result, 'pending') || (isFinding(lab) && lab.collectionDate >= since),
  );
}
