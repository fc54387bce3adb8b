import { evidenceChanged } from '../case-record/hooks';
import type { CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { READING_LISTS, type ReadingLists } from '../lab-reading/order';
import { labRecord, type Lab } from '../labs/lab';
import { blankLab, saveLab } from '../labs/save-lab';
import { CORRECTED, isStale, PRELIMINARY, type Slot } from '../labs/slot';
import { readLists } from '../lists/storage';
import { requirePerson } from '../people/about-person';
import { filedUnder, isSameLine, slotOf, type Filed } from './earlier-reports';
import type { Growth, LabReportFields, ReportedResult, ReportLine } from './lab-report';
import { isSameOrganism, madeFinal, revised, withPanel } from './revise-result';

interface Entry {
  reported: ReportedResult;
  at: number;
  slot: Slot;
  says: ReportLine['says'];
}

export const resultId = (reportId: string, at: number): string => derivedId(reportId, `result ${at}`);

/** Messages can arrive out of order, and a preliminary result that only repeats a final one adds nothing. */
function isLate(
  { slot, reported }: Entry,
  filed: readonly Filed[],
  entries: readonly Entry[],
  lists: ReadingLists,
): boolean {
  const own = filed.filter((old) => isSameLine(slot, old.slot));
  if (own.some((old) => isStale(slot, old.slot))) return true;
  if (slot.rank > PRELIMINARY) return false;
  const repeats = ({ result, organism }: Filed): boolean =>
    reported.result === 'pending' ||
    (lists.labResults.codeOf(result) === reported.result && isSameOrganism(organism, reported.organism, lists));
  if (own.length > 0) return own.some((old) => old.active && old.slot.rank > PRELIMINARY && repeats(old));
  const isPartlyFinal = entries.some((each) => each.slot.rank > PRELIMINARY);
  return filed.some(
    ({ slot: old }) =>
      old.rank > PRELIMINARY && (old.issued > slot.issued || (old.issued === slot.issued && !isPartlyFinal)),
  );
}

/** A correction may hold only what changed, so other tests' final results stand, and other isolates unless nothing grew. */
function replacesOtherLine(
  { slot, reported, says }: Entry,
  old: Filed,
  report: LabReportFields,
  lists: ReadingLists,
): boolean {
  if (says || isStale(slot, old.slot)) return false;
  const isEarly = old.slot.rank === PRELIMINARY;
  if (slot.code !== old.slot.code) {
    // A culture's lines change their codes as it goes on. A panel's do not.
    const isOfCulture = !old.organism || lists.labProcedures.is(old.procedure, 'culture');
    if (isEarly) return old.slot.code === report.order || (isOfCulture && report.rank > PRELIMINARY);
    return slot.rank === CORRECTED && reported.result === 'positive' && !old.organism;
  }
  const isRenumbered = slot.rank === CORRECTED && old.organism === reported.organism;
  const isNoGrowth = reported.result === 'negative' && !reported.organism;
  return slot.rank > PRELIMINARY && (isEarly || isRenumbered || isNoGrowth || !slot.isolate || !old.slot.isolate);
}

async function takeBack(
  old: Filed,
  { rank, issued }: Pick<Slot, 'rank' | 'issued'>,
  context: CommandContext,
): Promise<void> {
  await context.store.update(labRecord, {
    ...old,
    active: false,
    slot: { ...old.slot, rank, issued, withdrawn: true },
    // Whoever acted on it must hear that it no longer stands.
    ...(old.acknowledged ? { unreadSince: context.enteredAt } : old.unreadSince && { unreadSince: null }),
  });
  if (old.caseId) await evidenceChanged(old.caseId, context);
}

/**
 * Records a report's results, each in the place of what an earlier report of the order said of the same thing.
 * `earlier` is a reviewer's word, by id, on whether an earlier result stands.
 */
export async function fileResults(
  report: LabReportFields,
  results: readonly ReportedResult[],
  occasion: CommandContext,
  earlier: Record<string, boolean> = {},
): Promise<void> {
  const context = { ...occasion, imported: true };
  const lists = await readLists(context.store, ...READING_LISTS);
  const person = await requirePerson(context.store, report.personId);
  const filed = (await filedUnder(report, context.store, lists.labSources)).filter(({ id }) => earlier[id] !== true);
  const entries = results.map((reported, at) => ({
    reported,
    at,
    slot: slotOf(report, reported),
    says: report.lines[reported.line]?.says,
  }));
  const fresh = entries.filter((entry) => !isLate(entry, filed, entries, lists));
  const isReported = (old: Filed): boolean => entries.some(({ slot }) => isSameLine(slot, old.slot));
  const replaces = (entry: Entry, old: Filed): boolean =>
    isSameLine(entry.slot, old.slot)
      ? entry.says !== 'final-as-it-was'
      : !isReported(old) && replacesOtherLine(entry, old, report, lists);

  const standing = new Set(filed.filter(({ active }) => active));
  const claim = (fits: (old: Filed) => boolean): Filed | undefined =>
    [...standing].find((old) => fits(old) && standing.delete(old));
  const telling = fresh.filter(({ says }) => !says);
  // Those of the same organism are paired first, so that each keeps its link to a case.
  const alike = telling.map((entry) =>
    claim((old) => replaces(entry, old) && isSameOrganism(old.organism, entry.reported.organism, lists)),
  );
  for (const [place, entry] of telling.entries()) {
    const old =
      alike[place] ?? claim((each) => isSameLine(entry.slot, each.slot)) ?? claim((each) => replaces(entry, each));
    const base = old ?? blankLab(resultId(report.id, entry.at), person, report.facilityId);
    const lab = revised(old, base, entry.reported, report, lists);
    const wasDeleted = ({ active, slot, result, organism }: Filed): boolean =>
      !active && !slot.withdrawn && isSameLine(entry.slot, slot) && result === lab.result && organism === lab.organism;
    if (old || !filed.some(wasDeleted)) await saveLab(lab, old, context);
  }

  for (const old of standing) {
    const finalising = fresh.find(({ slot, says }) => says === 'final-as-it-was' && isSameLine(slot, old.slot));
    const replacer = fresh.find((entry) => replaces(entry, old))?.slot;
    if (finalising && old.slot.found) await saveLab(madeFinal(old, finalising.reported, report, lists), old, context);
    else if (replacer || earlier[old.id] === false)
      await takeBack(old, replacer ?? { ...report, rank: CORRECTED }, context);
  }
}

/** Adds what a later panel says to the isolate that it is about. */
export async function addToIsolate(old: Lab, panel: Growth, issued: string, context: CommandContext): Promise<void> {
  const lab = withPanel(old, panel, issued, await readLists(context.store, 'organisms'));
  await saveLab(lab, old, { ...context, imported: true });
}
