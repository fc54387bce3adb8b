import { foundNothing, looksForOneOrganism, type GrowthLists } from '../../labs/growth';
import { mayBePrimary, type Lab } from '../../labs/lab';
import { undeleted } from '../../people/about-person';

type Row = Record<'labId' | 'procedure' | 'cultureDate' | 'result' | 'organism', string | undefined>;

/**
 * The finds that a file's Negative takes back. It must name the same test of the same specimen. A specimen
 * that has a Negative beside its finds was tested for several things, so the row is about that one.
 */
export function findsTakenBack(row: Row, ofSpecimen: readonly Lab[], lists: GrowthLists): Lab[] {
  const labs = undeleted(ofSpecimen);
  const isAboutAll = row.labId && !row.organism && lists.labResults.is(row.result, 'negative');
  if (!isAboutAll || labs.some(({ result }) => foundNothing(result, lists))) return [];
  return labs.filter(
    (lab) => mayBePrimary(lab, lists.labResults) && (row.procedure || !looksForOneOrganism(lab.procedure, lists)),
  );
}

/** The row names an organism of a culture that is Negative here: it is older than that, or says Negative itself. */
export function isCorrectedAlready(row: Row, ofSpecimen: readonly Lab[], lists: GrowthLists): boolean {
  if (!row.organism || ofSpecimen.some(({ organism }) => organism === row.organism)) return false;
  return undeleted(ofSpecimen).some(
    (lab) =>
      lists.labResults.is(lab.result, 'negative') &&
      lab.organism === null &&
      !looksForOneOrganism(lab.procedure, lists) &&
      (lab.result === row.result || Boolean(row.labId && (row.cultureDate ?? '9') < (lab.cultureDate ?? ''))),
  );
}
