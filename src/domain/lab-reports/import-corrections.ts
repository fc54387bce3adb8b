import type { Ledger, Saved } from '../imports/corrections/ledger';
import { contradict, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import type { Review } from '../imports/corrections/review';
import { foundNothing, looksForOneOrganism, type GrowthLists } from '../labs/growth';
import { labRecord, mayBePrimary, type Lab, type LabFields } from '../labs/lab';
import { deleteLab, updateLab } from '../labs/lab-commands';
import { undeleted } from '../people/about-person';

type Row = Record<'labId' | 'source' | 'procedure' | 'cultureDate' | 'result' | 'organism', string | undefined> &
  Pick<LabFields, 'collectionDate'> &
  Partial<Pick<LabFields, 'susceptibilities'>>;

const NEAR_DAYS = 3;
const SPECIMEN = ['collectionDate', 'labId', 'source', 'procedure'] as const;

const isPending = ({ result }: Row | Lab, lists: GrowthLists): boolean => lists.labResults.is(result, 'pending');

const differingParts = (row: Row, lab: Lab): string[] =>
  SPECIMEN.filter((part) => lab[part] !== (row[part] ?? lab[part]));

function likenessToLab(row: Row, lab: Lab, lists: GrowthLists): Likeness | 'exact' | undefined {
  const [parts, sameOrganism] = [differingParts(row, lab), lab.organism === (row.organism ?? null)];
  const isNamed = Boolean(row.labId) && row.labId === lab.labId;
  if (parts.length === 0) {
    if (sameOrganism) return 'exact';
    // One culture cannot both grow nothing and grow something.
    const grewNothing = foundNothing(lab.result, lists) && !lab.organism && !looksForOneOrganism(lab.procedure, lists);
    return isNamed && grewNothing ? 'certain' : 'likely';
  }
  const isOneSlip = sameOrganism && parts.length === 1;
  if (!parts.includes('collectionDate')) return isOneSlip ? 'likely' : isNamed ? 'possible' : 'remote';
  if (isNamed) return isOneSlip ? 'certain' : 'possible';
  if (!isOneSlip || contradict(row.result, lab.result)) return undefined;
  return likenessOfDates(row.collectionDate, lab.collectionDate, NEAR_DAYS);
}

/**
 * The finds that a file's Negative takes back. It must name the same test of the same specimen. A specimen
 * that has a Negative beside its finds was tested for several things, so the row is about that one.
 */
function findsTakenBack(row: Row, ofSpecimen: readonly Lab[], lists: GrowthLists): Lab[] {
  const labs = undeleted(ofSpecimen);
  const isAboutAll = row.labId && !row.organism && lists.labResults.is(row.result, 'negative');
  if (!isAboutAll || labs.some(({ result }) => foundNothing(result, lists))) return [];
  return labs.filter(
    (lab) => mayBePrimary(lab, lists.labResults) && (row.procedure || !looksForOneOrganism(lab.procedure, lists)),
  );
}

/** The Negative here of a culture whose organism the row names: the row is older than that, or says Negative itself. */
function correctedAlready(row: Row, ofSpecimen: readonly Lab[], lists: GrowthLists): Lab | undefined {
  if (!row.organism || ofSpecimen.some(({ organism }) => organism === row.organism)) return undefined;
  return undeleted(ofSpecimen).find(
    (lab) =>
      lists.labResults.is(lab.result, 'negative') &&
      lab.organism === null &&
      !looksForOneOrganism(lab.procedure, lists) &&
      (lab.result === row.result || Boolean(row.labId && (row.cultureDate ?? '9') < (lab.cultureDate ?? ''))),
  );
}

/** The result that an older file must not take back. */
function laterResult(
  row: Row,
  ofSpecimen: readonly Lab[],
  takenBack: readonly Lab[],
  lists: GrowthLists,
): Lab | undefined {
  const isAwaited = ofSpecimen.some((lab) => isPending(lab, lists) && lab.organism === (row.organism ?? null));
  return (
    correctedAlready(row, ofSpecimen, lists) ??
    takenBack.find((lab) => (lab.cultureDate ?? '') > (row.cultureDate ?? '9')) ??
    (isPending(row, lists) && !isAwaited ? ofSpecimen.find((lab) => !isPending(lab, lists)) : undefined)
  );
}

interface Reading {
  row: Row;
  originalText: LabFields['originalText'];
  /** No earlier row of the file is about its specimen. */
  isFirstRow: boolean;
  lists: GrowthLists;
}

async function correct(
  lab: Lab,
  { row, originalText, lists }: Reading,
  ledger: Ledger,
  review: Review,
): Promise<Saved> {
  // With no date of its own, a result is dated by its collection.
  const isUndated = !isPending(row, lists) && (lab.cultureDate ?? lab.collectionDate) === lab.collectionDate;
  const wanted = { ...row, cultureDate: row.cultureDate ?? (isUndated ? row.collectionDate : undefined) };
  if (row.susceptibilities && foundNothing(row.result ?? null, lists)) {
    review.leaveOut({ field: 'susceptibilities', message: `A result that is ${row.result} has no susceptibilities.` });
    wanted.susceptibilities = undefined;
  }
  // Pending is a blank to fill in, whoever typed it.
  const isAnswered = isPending(lab, lists) && !isPending(row, lists);
  return review.correct(labRecord, isAnswered ? { ...lab, result: '' } : lab, wanted, (changes) =>
    ledger.perform(updateLab, { ...changes, originalText }),
  );
}

/** Brings the person's result that the row stands for up to date. Resolves to nothing if the row is a new one. */
export async function correctLab(
  personId: string,
  reading: Reading,
  ledger: Ledger,
  review: Review,
): Promise<Saved | undefined> {
  const { row, isFirstRow, lists } = reading;
  const theirs = await ledger.store.find(labRecord, 'personId', personId);
  const ofSpecimen = theirs.filter((lab) => differingParts(row, lab).length === 0);
  const takenBack = isFirstRow ? findsTakenBack(row, ofSpecimen, lists).filter(({ id }) => review.isFree(id)) : [];
  const later = laterResult(row, ofSpecimen, takenBack, lists);
  if (later) {
    review.mentions(ofSpecimen);
    const message = `The specimen's result here stays: ${[later.result, later.organism].filter(Boolean).join(', ')}.`;
    return { outcome: 'skipped', notes: [{ field: 'result', message }] };
  }

  const hasExact = ofSpecimen.some((lab) => review.isFree(lab.id) && likenessToLab(row, lab, lists) === 'exact');
  const awaited = isPending(row, lists) ? undefined : undeleted(ofSpecimen).find((lab) => isPending(lab, lists));
  const replaced = hasExact ? undefined : (takenBack[0] ?? awaited);
  if (replaced) review.repeats(replaced.id);
  const existing = replaced ?? review.match(theirs, row, (lab) => likenessToLab(row, lab, lists));
  for (const lab of takenBack.filter((each) => each !== existing))
    if ((await review.allowed(labRecord, lab, { result: row.result })).result)
      await ledger.perform(deleteLab, { id: lab.id });
  return existing && correct(existing, reading, ledger, review);
}
