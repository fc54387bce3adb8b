import { precautionRecord, type Precaution } from '../cases/precaution';
import type { RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { compareText } from '../core/store';
import { immunizationRecord } from '../immunizations/immunization';
import { describeCount } from '../labs/colony-count';
import { labRecord } from '../labs/lab';
import { TEST_DETAILS } from '../labs/test-details';
import { undeleted, type AboutPerson } from '../people/about-person';
import { fold } from '../text/matching';
import { treatmentRecord } from '../treatments/treatment';
import { specimenOf } from './dependants';

/** How to tell that two records, one from each side of a merge, are the same fact. */
interface Sameness<Fields extends AboutPerson> {
  type: RecordType<Fields>;
  /** Records with the same key may be. Null for one that cannot be told. */
  key(record: Fields): string | null;
  /** They are, unless both fill one of these differently. */
  details: readonly (keyof Fields)[];
  note: { field: keyof Fields; limit: number };
  /** For details that do not simply fill each other's blanks. Undefined if they disagree. */
  settle?(mine: Fields, theirs: Fields): Partial<Fields> | undefined;
}

const sameness = <Fields extends AboutPerson>(rule: Sameness<Fields>): Sameness<Fields> => rule;

export const sameDose = sameness({
  type: immunizationRecord,
  key: ({ description, date, declined }) => JSON.stringify([fold(description), date, declined]),
  details: ['expiry', 'declinedReason', 'vaccineType', 'location', 'lotNumber'],
  note: { field: 'note', limit: 250 },
});

export const sameResult = sameness({
  type: labRecord,
  key: (lab) => lab.labId && JSON.stringify([specimenOf(lab), lab.result, lab.organism]),
  details: [
    'caseId',
    'procedure',
    'cultureDate',
    ...TEST_DETAILS,
    'colonyCount',
    'resistance',
    'susceptibilities',
    'originalText',
    'reportId',
    'slot',
  ],
  note: { field: 'notes', limit: 1000 },
  settle(mine, theirs) {
    const counted = [mine, theirs].filter(({ colonyCount }) => colonyCount !== null);
    const { colonyUnit, colonyComparator, colonyCountTo } = counted[0] ?? mine;
    return new Set(counted.map(describeCount)).size > 1 ? undefined : { colonyUnit, colonyComparator, colonyCountTo };
  },
});

const sameCourse = sameness({
  type: treatmentRecord,
  key: ({ medicationId, customMedication, startDate, prophylactic }) =>
    JSON.stringify([medicationId ?? fold(customMedication ?? ''), startDate, prophylactic]),
  details: ['caseId', 'dosage', 'frequency', 'route', 'provider', 'decision', 'decisionNote', 'reviewed'],
  note: { field: 'notes', limit: 1000 },
  settle(mine, theirs) {
    const ends = [mine, theirs].map((course) => {
      const { endDate, daysOfTherapy } = { ...course, ...course.cutShort, ...course.endedBy?.was };
      return JSON.stringify([endDate, daysOfTherapy]);
    });
    if (ends[0] !== ends[1] || Boolean(mine.follows) !== Boolean(theirs.follows)) return undefined;
    // A time-out or a discharge may have been recorded on one alone.
    const { endDate, daysOfTherapy, cutShort, endedBy } =
      (theirs.endDate ?? '9') < (mine.endDate ?? '9') ? theirs : mine;
    const { startCriteria } = mine.caseId ? mine : theirs;
    return {
      endDate,
      daysOfTherapy,
      cutShort,
      endedBy,
      startCriteria,
      reviewedBy: mine.reviewedBy ?? theirs.reviewedBy,
    };
  },
});

const isBlank = (value: unknown): boolean => (Array.isArray(value) ? value.length === 0 : (value ?? null) === null);
const spelling = (value: unknown): string => fold(JSON.stringify(value)).replaceAll(' ', '');

function asOne<Fields extends AboutPerson>(rule: Sameness<Fields>, mine: Fields, theirs: Fields): Fields | undefined {
  const { details, note } = rule;
  if (rule.key(mine) === null || rule.key(mine) !== rule.key(theirs)) return undefined;
  const both = details.filter((field) => !isBlank(mine[field]) && !isBlank(theirs[field]));
  const text = [...new Set([mine[note.field], theirs[note.field]])].filter(Boolean).join('\n');
  const settled = rule.settle ? rule.settle(mine, theirs) : {};
  if (!settled || text.length > note.limit || both.some((field) => spelling(mine[field]) !== spelling(theirs[field])))
    return undefined;
  const filled = details.map((field) => [field, isBlank(mine[field]) ? theirs[field] : mine[field]] as const);
  return { ...mine, ...Object.fromEntries(filled), ...settled, [note.field]: text || null };
}

/** The records of one side, as they were before the merge. */
export interface Side {
  index: 'personId' | 'caseId';
  keptId: string;
  /** Those that came from the other side. */
  movedIds: ReadonlySet<string>;
}

/** What both sides recorded is kept once. Resolves to the id that each dropped record lives on as. */
export async function joinRepeats<Fields extends AboutPerson>(
  rule: Sameness<Fields>,
  { index, keptId, movedIds }: Side,
  store: CommandStore,
): Promise<Map<string, string>> {
  const records = undeleted<Stored<Fields>>(await store.find(rule.type, index, keptId));
  const unmatched = new Set(records.filter(({ id }) => !movedIds.has(id)));
  const joined = new Map<string, string>();
  for (const theirs of records.filter(({ id }) => movedIds.has(id))) {
    const mine = [...unmatched].find((each) => asOne<Fields>(rule, each, theirs));
    const one = mine && asOne<Fields>(rule, mine, theirs);
    if (!one) continue;
    unmatched.delete(mine);
    joined.set(theirs.id, one.id);
    await store.keepUp(rule.type, one);
    await store.keepUp(rule.type, { ...theirs, active: false });
  }
  return joined;
}

export async function joinCourses(side: Side, store: CommandStore): Promise<void> {
  const joined = await joinRepeats(sameCourse, side, store);
  for (const course of undeleted(await store.find(treatmentRecord, side.index, side.keptId))) {
    const follows = joined.get(course.follows ?? '');
    if (follows) await store.keepUp(treatmentRecord, { ...course, follows });
  }
}

/** Two nurses who each started Contact precautions started them once. Those of two cases end apart, so both stay. */
export async function joinPrecautions({ index, keptId, movedIds }: Side, store: CommandStore): Promise<void> {
  const precautions = undeleted(await store.find(precautionRecord, index, keptId))
    .filter(({ caseId, startDate, endDate }) => (index === 'caseId' || !caseId) && startDate !== endDate)
    .toSorted((a, b) => compareText(a.startDate, b.startDate));
  const latest = new Map<number, Precaution>();
  const isOnBoth = (kind: number): boolean =>
    new Set(precautions.filter((each) => each.precautionId === kind).map(({ id }) => movedIds.has(id))).size > 1;
  for (const precaution of precautions.filter(({ precautionId }) => isOnBoth(precautionId))) {
    const earlier = latest.get(precaution.precautionId);
    if (!earlier || (earlier.endDate ?? '9') < precaution.startDate) {
      latest.set(precaution.precautionId, precaution);
      continue;
    }
    const { endDate, endedBy } = (precaution.endDate ?? '9') > (earlier.endDate ?? '9') ? precaution : earlier;
    const standing = { ...earlier, endDate, endedBy };
    latest.set(precaution.precautionId, standing);
    await store.keepUp(precautionRecord, standing);
    await store.keepUp(precautionRecord, { ...precaution, active: false, mergedInto: earlier.id });
  }
}
