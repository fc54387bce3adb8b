import { settleCase } from '../../cases/settle-case';
import type { CommandContext } from '../../core/command';
import { derivedId } from '../../core/fields';
import { readLists } from '../../organization/lists/storage';
import { requirePerson } from '../../people/about-person';
import { NO_COUNT } from '../colony-count';
import { LAB_NOTE_LIMIT, labRecord, ORIGINAL_TEXT_LIMIT, type Lab, type LabFields } from '../lab';
import { READING_LISTS, type ReadingLists } from '../reading/order';
import { resistantName } from '../reading/subjects';
import { resistanceAfter } from '../resistance';
import { blankLab, saveLab } from '../save-lab';
import type { Growth, LabReportFields, ReportedResult, ReportFields } from './lab-report';
import { CORRECTED, isStale, PRELIMINARY, type Slot } from './slot';

export type Filed = Lab & { slot: Slot };

/** What earlier reports of the same order left. */
export async function filedUnder(
  { personId, accession, order }: Pick<LabReportFields, 'personId' | 'accession' | 'order'>,
  { store }: CommandContext,
): Promise<Filed[]> {
  const labs = await store.find(labRecord, 'personId', personId);
  return labs.filter((lab): lab is Filed => lab.slot?.accession === accession && (lab.slot.order ?? order) === order);
}

export function slotOf(report: ReportFields, { line }: ReportedResult): Slot {
  const { accession, order, issued, rank } = report;
  return { accession, order, issued, ...(report.lines[line]?.slot ?? { code: order, isolate: '', rank }) };
}

export const isSameLine = (a: Slot, b: Slot): boolean => a.code === b.code && a.isolate === b.isolate;

const joined = (...notes: (string | false | null | undefined)[]): string =>
  [...new Set(notes.flatMap((note) => (note ? note.split('; ') : [])).filter(Boolean))]
    .join('; ')
    .slice(0, LAB_NOTE_LIMIT);

/** The result, with more of what is known about its isolate. */
export function withGrowth<
  Result extends Pick<LabFields, 'organism' | 'resistance' | 'notes'> & Pick<Growth, 'susceptibilities'>,
>(lab: Result, growth: Growth, { organisms }: Pick<ReadingLists, 'organisms'>): Result {
  const tests = Object.fromEntries([
    ...growth.ruledOut.map((name) => [name, false] as const),
    ...growth.resistance.map((name) => [name, true] as const),
  ]);
  const resistance = resistanceAfter(tests, lab.resistance);
  const latest = new Map(
    [...lab.susceptibilities, ...growth.susceptibilities].map((each) => [each.medicationId, each]),
  );
  const { colonyCount, colonyComparator = null, colonyCountTo = null, colonyUnit } = growth;
  return {
    ...lab,
    ...(colonyCount !== null && { colonyCount, colonyComparator, colonyCountTo, colonyUnit }),
    organism: lab.organism && resistantName(lab.organism, tests, organisms),
    resistance,
    susceptibilities: [...latest.values()].filter(({ result }) => result),
    notes: joined(lab.notes, growth.notes) || null,
  };
}

/** Only a final result counts toward a definition, so a preliminary one is Pending. */
export function asRecorded(
  reported: ReportedResult,
  rank: number,
  { labResults }: ReadingLists,
): { result: string; notes: string | null } {
  const outcome = reported.result ?? 'pending';
  const isEarly = rank === PRELIMINARY && outcome !== 'pending' && outcome !== 'not-performed';
  return {
    result: labResults.labelFor(isEarly ? 'pending' : outcome),
    notes: joined(isEarly && `Preliminary: ${labResults.labelFor(outcome)}`, reported.notes) || null,
  };
}

/** What a user has added to the notes. */
const usersNotes = ({ notes, slot }: Filed): string =>
  (notes ?? '').replace(slot.notes ?? '', '').replace(/^(; )+|(; )+$/g, '');

function revised(
  old: Filed | undefined,
  base: LabFields,
  reported: ReportedResult,
  report: LabReportFields,
  lists: ReadingLists,
): LabFields {
  const slot = slotOf(report, reported);
  const { result, notes } = asRecorded(reported, slot.rank, lists);
  const { labId, collectionDate, cultureDate, source } = report;
  // A culture is often sent again without the panel that came after it.
  const kept = old?.organism === reported.organism ? old : undefined;
  const isolate = {
    ...base,
    ...NO_COUNT,
    labId,
    collectionDate,
    cultureDate,
    source: old && lists.labSources.is(source, 'other') ? old.source : source,
    procedure: reported.procedure ?? old?.procedure ?? lists.labProcedures.labelFor('unknown'),
    reason: base.reason ?? 'Not Selected',
    result,
    organism: reported.organism,
    resistance: slot.rank === CORRECTED ? null : kept?.resistance,
    susceptibilities: reported.susceptibilities.length > 0 ? [] : (kept?.susceptibilities ?? []),
    notes,
    originalText: report.lines[reported.line]?.text.slice(0, ORIGINAL_TEXT_LIMIT) ?? null,
    reportId: report.id,
  };
  const lab = withGrowth(isolate, reported, lists);
  const needsOrganism = lists.labResults.is(result, 'positive', 'indeterminate');
  return {
    ...lab,
    organism: lab.organism ?? (needsOrganism ? lists.organisms.labelFor('unknown') : null),
    notes: joined(lab.notes, old && usersNotes(old)) || null,
    slot: {
      ...slot,
      notes: lab.notes ?? undefined,
      found: (slot.rank === PRELIMINARY && reported.result) || undefined,
    },
  };
}

/** What a line that only makes a preliminary result final amounts to. */
function madeFinal(old: Filed, reported: ReportedResult): ReportedResult {
  const notes = joined(...(old.slot.notes?.split('; ') ?? []).filter((note) => !note.startsWith('Preliminary: ')));
  const { colonyCount, colonyComparator, colonyCountTo, colonyUnit, organism, procedure } = old;
  const count = { colonyCount, colonyComparator, colonyCountTo, colonyUnit };
  return { ...reported, ...count, result: old.slot.found ?? null, organism, procedure, notes: notes || null };
}

async function takeBack(old: Filed, slot: Slot, context: CommandContext): Promise<void> {
  if (!old.active) return;
  const { rank, issued } = slot;
  await context.store.update(labRecord, {
    ...old,
    active: false,
    slot: { ...old.slot, rank, issued, withdrawn: true },
  });
  if (old.caseId) await settleCase(old.caseId, context);
}

export const resultId = (reportId: string, at: number): string => derivedId(reportId, `result ${at}`);

/** Records a report's results, each in the place of what an earlier report of the order said of the same thing. */
export async function fileResults(
  report: LabReportFields,
  results: readonly ReportedResult[],
  occasion: CommandContext,
): Promise<void> {
  const context = { ...occasion, imported: true };
  const lists = await readLists(context.store, ...READING_LISTS);
  const person = await requirePerson(context.store, report.personId);
  const filed = await filedUnder(report, context);
  const isLate = (slot: Slot): boolean =>
    filed.some(({ slot: old }) =>
      isSameLine(slot, old)
        ? isStale(slot, old)
        : slot.rank === PRELIMINARY &&
          old.rank > PRELIMINARY &&
          old.issued >= slot.issued &&
          !filed.some((each) => isSameLine(slot, each.slot)),
    );
  const fresh = results
    .map((reported, at) => ({ reported, at, slot: slotOf(report, reported), says: report.lines[reported.line]?.says }))
    .filter(({ slot }) => !isLate(slot));

  /** A correction may hold only what changed, so other tests' final results stand, and other isolates unless nothing grew. */
  const replacerOf = ({ slot: old }: Filed): Slot | undefined =>
    fresh.find(({ slot, reported, says }) => {
      if (isSameLine(slot, old)) return says !== 'final-as-it-was';
      if (says || isStale(slot, old) || results.some((each) => isSameLine(slotOf(report, each), old))) return false;
      if (slot.code !== old.code)
        return old.rank === PRELIMINARY && (old.code === report.order || report.rank > PRELIMINARY);
      return (
        slot.rank > PRELIMINARY &&
        (old.rank === PRELIMINARY ||
          (reported.result === 'negative' && !reported.organism) ||
          !slot.isolate ||
          !old.isolate)
      );
    })?.slot;

  const standing = new Set(filed.filter(({ active }) => active));
  const claim = (fits: (old: Filed) => boolean): Filed | undefined => {
    const old = [...standing].find(fits);
    if (old) standing.delete(old);
    return old;
  };
  const telling = fresh.filter(({ says }) => !says);
  // Those of the same organism are paired first, so that each keeps its link to a case.
  const same = telling.map(({ reported, slot }) =>
    claim((old) => isSameLine(slot, old.slot) && old.organism === reported.organism),
  );
  for (const [place, { reported, at, slot }] of telling.entries()) {
    const old =
      same[place] ??
      claim((each) => isSameLine(slot, each.slot)) ??
      claim((each) => Boolean(replacerOf(each)) && !fresh.some((other) => isSameLine(other.slot, each.slot)));
    const lab = revised(
      old,
      old ?? blankLab(resultId(report.id, at), person, report.facilityId),
      reported,
      report,
      lists,
    );
    const wasDeleted = (each: Filed): boolean =>
      !each.active &&
      !each.slot.withdrawn &&
      isSameLine(slot, each.slot) &&
      each.result === lab.result &&
      each.organism === lab.organism;
    if (old || !filed.some(wasDeleted)) await saveLab(lab, old, context);
  }
  for (const { reported, slot } of fresh.filter(({ says }) => says === 'final-as-it-was'))
    for (const old of [...standing].filter(
      (each) => isSameLine(slot, each.slot) && each.slot.found && standing.delete(each),
    ))
      await saveLab(
        { ...revised(old, old, madeFinal(old, reported), report, lists), originalText: old.originalText },
        old,
        context,
      );
  for (const old of standing) {
    const replacer = replacerOf(old);
    if (replacer) await takeBack(old, replacer, context);
  }
}

/** Adds what a later panel says to the isolate that it is about. */
export async function addToIsolate(old: Lab, growth: Growth, context: CommandContext): Promise<void> {
  const lab = withGrowth(old, growth, await readLists(context.store, ...READING_LISTS));
  await saveLab(lab, old, { ...context, imported: true });
}
