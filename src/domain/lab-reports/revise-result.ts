import { pickFields } from '../core/pick-fields';
import type { ReadingLists } from '../lab-reading/order';
import { canResist, resistantName } from '../lab-reading/subjects';
import { NO_COUNT } from '../labs/colony-count';
import { LAB_NOTE_LIMIT, ORIGINAL_TEXT_LIMIT, type LabFields } from '../labs/lab';
import { resistanceAfter } from '../lists/resistance';
import { PRELIMINARY } from '../labs/slot';
import { slotOf, type Filed } from './earlier-reports';
import type { Growth, LabReportFields, ReportedResult } from './lab-report';

/** What a lab result becomes when a report speaks of it. */

type Organisms = Pick<ReadingLists, 'organisms'>;

function joined(...notes: (string | false | null | undefined)[]): string | null {
  const parts = notes.flatMap((note) => (note ? note.split('; ') : [])).filter(Boolean);
  return [...new Set(parts)].join('; ').slice(0, LAB_NOTE_LIMIT) || null;
}

/** The result, with more of what is known about its isolate. */
export function withGrowth<
  Result extends Pick<LabFields, 'organism' | 'resistance' | 'notes'> & Pick<Growth, 'susceptibilities'>,
>(lab: Result, growth: Growth, { organisms }: Organisms): Result {
  const tests = Object.fromEntries([
    ...growth.ruledOut.map((name) => [name, false] as const),
    ...growth.resistance.map((name) => [name, true] as const),
  ]);
  const latest = new Map(
    [...lab.susceptibilities, ...growth.susceptibilities].map((each) => [each.medicationId, each]),
  );
  const { colonyCount, colonyComparator = null, colonyCountTo = null, colonyUnit } = growth;
  return {
    ...lab,
    ...(colonyCount !== null && { colonyCount, colonyComparator, colonyCountTo, colonyUnit }),
    organism: lab.organism && resistantName(lab.organism, tests, organisms),
    resistance: resistanceAfter(tests, lab.resistance),
    susceptibilities: [...latest.values()].filter(({ result }) => result),
    notes: joined(lab.notes, growth.notes),
  };
}

/** The same for a panel, which may have been overtaken by a later one. */
export function withPanel(lab: LabFields, panel: Growth, issued: string, lists: Organisms): LabFields {
  const isOld = Boolean(issued) && (lab.slot?.tested ?? '') > issued;
  const isNews = ({ medicationId }: Growth['susceptibilities'][number]): boolean =>
    !isOld || lab.susceptibilities.every((each) => each.medicationId !== medicationId);
  const resistance = panel.resistance.filter((name) => canResist(lab.organism ?? '', name, lists.organisms));
  const growth = {
    ...panel,
    resistance,
    ruledOut: isOld ? [] : panel.ruledOut,
    susceptibilities: panel.susceptibilities.filter(isNews),
  };
  return {
    ...withGrowth(lab, growth, lists),
    slot: lab.slot && { ...lab.slot, tested: isOld ? lab.slot.tested : issued },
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
    notes: joined(isEarly && `Preliminary: ${labResults.labelFor(outcome)}`, reported.notes),
  };
}

/** A panel may have made Staphylococcus aureus MRSA since. */
export function isSameOrganism(a: string | null, b: string | null, { organisms }: Organisms): boolean {
  const [first, second] = [a, b].map(
    (name) => name && resistantName(name, { methicillin: true, vancomycin: true }, organisms),
  );
  const isResistant = (name: string | null): boolean => organisms.is(name, 'mrsa', 'vre');
  return organisms.identityOf(a) === organisms.identityOf(b) || (first === second && isResistant(a) !== isResistant(b));
}

/** What came in other messages stands when a culture is sent again. What its own line said is said afresh. */
function growthKept(old: Filed): Growth {
  const kept = pickFields(old, ['colonyCount', 'colonyComparator', 'colonyCountTo', 'colonyUnit', 'susceptibilities']);
  const resistance = (old.resistance ?? []).filter((name) => !old.slot.resistance?.includes(name));
  return { ...kept, resistance, ruledOut: [], notes: null };
}

export function revised(
  old: Filed | undefined,
  base: LabFields,
  reported: ReportedResult,
  report: LabReportFields,
  lists: ReadingLists,
): LabFields {
  const slot = slotOf(report, reported);
  const { result, notes } = asRecorded(reported, slot.rank, lists);
  const { labId, collectionDate, cultureDate, source } = report;
  const bare: LabFields = {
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
    resistance: null,
    susceptibilities: [],
    notes,
    originalText: report.lines[reported.line]?.text.slice(0, ORIGINAL_TEXT_LIMIT) ?? null,
    reportId: report.id,
  };
  const stands = old && reported.result === 'positive' && isSameOrganism(old.organism, reported.organism, lists);
  const lab = withGrowth(stands ? withGrowth(bare, growthKept(old), lists) : bare, reported, lists);
  const borrowed = report.results.find(({ line }) => line === reported.line)?.borrowed.resistance ?? [];
  const usersNotes = old?.notes?.replace(old.slot.notes ?? '', '');
  const needsOrganism = lists.labResults.is(result, 'positive', 'indeterminate');
  return {
    ...lab,
    organism: lab.organism ?? (needsOrganism ? lists.organisms.labelFor('unknown') : null),
    notes: joined(lab.notes, usersNotes),
    slot: {
      ...slot,
      notes: lab.notes ?? undefined,
      found: (slot.rank === PRELIMINARY && reported.result) || undefined,
      resistance: reported.resistance.filter((name) => !borrowed.includes(name)),
      tested: reported.susceptibilities.length > 0 ? report.issued : old?.slot.tested,
    },
  };
}

/** What a line that only makes a preliminary result final amounts to. */
export function madeFinal(
  old: Filed,
  reported: ReportedResult,
  report: LabReportFields,
  lists: ReadingLists,
): LabFields {
  const notes = joined(...(old.slot.notes?.split('; ') ?? []).filter((note) => !note.startsWith('Preliminary: ')));
  const { organism, procedure, originalText, slot } = old;
  const found = { result: slot.found ?? null, organism, procedure, notes, resistance: slot.resistance ?? [] };
  return { ...revised(old, old, { ...reported, ...found }, report, lists), originalText };
}
