import type { Cells } from '../imports/cells';
import { CREATED, type Ledger, type Saved } from '../imports/corrections/ledger';
import { daysApart, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import type { Review } from '../imports/corrections/review';
import type { ImportKind } from '../imports/kind';
import { describeResistance } from '../lists/resistance';
import { flagPart, flagPartsOf, flagWrites } from '../people/flag-part';
import { acquiredLabels, carriageLabels, flagKindLabels, woundTypeLabels, type Flag } from '../people/flags';
import { personRecord } from '../people/person';
import { saveFlag } from '../people/save-flag';
import { fold } from '../text/matching';
import { readStatus } from './words';

/** What the three kinds share. A change to a catheter judges its person's urinary cases again. */
export const ofFlags = {
  saves: { record: flagPart, writesAmong: flagWrites },
  reads: { shared: [personRecord] },
  changes: {
    names: { kind: 'device' },
    values: () => ({
      kind: (kind: Flag['kind']) => flagKindLabels[kind],
      resistance: describeResistance,
      carriage: (code: keyof typeof carriageLabels) => carriageLabels[code],
      acquired: (code: keyof typeof acquiredLabels) => acquiredLabels[code],
      woundType: (code: keyof typeof woundTypeLabels) => woundTypeLabels[code],
    }),
  },
} satisfies Partial<ImportKind>;

/** A row's flag. What the file leaves blank is undefined. */
export type Wanted = Pick<Flag, 'startDate'> & { [Field in keyof Omit<Flag, 'id'>]?: Flag[Field] | undefined };

/** A status that says it is over needs the day, or the flag would stand for ever. */
export function checkStatus(cells: Cells<string>, field: string, wanted: string): ReturnType<typeof readStatus> {
  const status = cells.read(field, readStatus, wanted);
  const { [field]: value, endDate } = cells.row.values;
  if (status === 'ended' && !endDate)
    cells.problems.push({ field: 'endDate', message: `"${value}" needs the date on which it ended.` });
  return status;
}

/** What a flag is to a row, whatever their dates: the same thing, perhaps so, another of its kind, or none of its kind. */
export type Relation = 'same' | 'akin' | 'other' | undefined;

const SAME_START_DAYS = 3;

/**
 * A later start over the same days is never taken for a correction unasked: a list that gives each change of a catheter
 * as its insertion would lose the days before it.
 */
function likeness(row: Wanted, flag: Flag, relation: Relation): Likeness | 'exact' | undefined {
  if (!relation) return undefined;
  const apart = daysApart(row.startDate, flag.startDate);
  if (apart === 0) return relation === 'same' ? 'exact' : 'possible';
  const overlaps = row.startDate < (flag.endDate ?? '9') && flag.startDate < (row.endDate ?? '9');
  if (relation !== 'same') return relation === 'akin' && overlaps ? 'possible' : undefined;
  if (!overlaps) return likenessOfDates(row.startDate, flag.startDate, SAME_START_DAYS);
  return apart <= SAME_START_DAYS || row.endDate === flag.endDate ? 'certain' : 'possible';
}

const sitesIn = (text: string | null | undefined): string[] => fold(text ?? '').split(/ *, */);

/** A list may give a carrier one row for each site, or for each positive. It is still one carriage. */
function sameCarriageAs(row: Wanted, theirs: readonly Flag[], relationTo: (flag: Flag) => Relation): Flag | undefined {
  const { kind, startDate, endDate = null, carriage, acquired } = row;
  const alike = theirs.filter(
    (flag) =>
      kind === 'organism' &&
      flag.active &&
      relationTo(flag) === 'same' &&
      endDate === flag.endDate &&
      (carriage ?? flag.carriage) === flag.carriage &&
      (acquired ?? flag.acquired) === flag.acquired,
  );
  return alike.find((flag) => flag.startDate === startDate) ?? alike[0];
}

export function savingFlag(
  row: Wanted,
  relationTo: (flag: Flag) => Relation,
): (personId: string, ledger: Ledger, review: Review) => Promise<Saved> {
  return async (personId, ledger, review) => {
    const theirs = flagPartsOf(await ledger.store.get(personRecord, personId));
    const find = sameCarriageAs(row, theirs, relationTo);
    const isListed = find && (!row.site || sitesIn(row.site).every((site) => sitesIn(find.site).includes(site)));
    if (find && !review.isFree(find.id)) {
      const changes = {
        ...(!isListed && { site: [find.site, row.site].filter(Boolean).join(', ') }),
        ...(row.startDate < find.startDate && { startDate: row.startDate }),
      };
      if (Object.keys(changes).length === 0) return { outcome: 'unchanged', notes: [] };
      await ledger.perform(saveFlag, { id: personId, flagId: find.id, ...changes });
      return { outcome: 'updated', notes: [] };
    }
    const wanted = isListed && row.site ? { ...row, site: find.site } : row;
    const existing = review.match(theirs, wanted, (flag) => likeness(wanted, flag, relationTo(flag)));
    if (!existing) {
      await ledger.perform(saveFlag, { ...wanted, id: personId });
      return CREATED;
    }
    return review.correct(flagPart, existing, wanted, ({ id: flagId, ...changes }) => {
      // Another organism does not keep the resistance of the last.
      const resistance = 'organism' in changes && { resistance: wanted.resistance ?? null };
      return ledger.perform(saveFlag, { ...changes, ...resistance, id: personId, flagId });
    });
  };
}
