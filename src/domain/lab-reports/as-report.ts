import { noDetails, type Details, type Meaning, type ReadingLists, type Status } from '../lab-reading/order';
import type { Account, OrderReading } from '../lab-reading/read-order';
import { labelOf } from '../lab-reading/subjects';
import { LAB_NOTE_LIMIT } from '../labs/lab';
import { resistanceAfter, RESISTANCES, type Resistance, type ResistanceTests } from '../lists/resistance';
import { CORRECTED, FINAL, PRELIMINARY } from '../labs/slot';
import type { Code } from '../lists/define-list';
import type { Growth, LabReportFields, ReportLine } from './lab-report';
import type { WordingMeaning } from './wordings';

/** Between the reader's terms and the records'. */

export function rankOf(status: Status): number {
  if (status === 'awaited' || status === 'preliminary') return PRELIMINARY;
  return ['corrected', 'withdrawn', 'not-performed'].includes(status) ? CORRECTED : FINAL;
}

function growthOf({ count, resistance, susceptibilities, notes }: Details): Growth {
  return {
    colonyCount: null,
    colonyUnit: 'cfu/mL',
    ...count,
    resistance: resistanceAfter(resistance),
    ruledOut: RESISTANCES.filter((name) => resistance[name] === false),
    susceptibilities: susceptibilities.slice(0, 100),
    notes: notes.join('; ').slice(0, LAB_NOTE_LIMIT) || null,
  };
}

function lineOf({ line, text, fate, wording, isCode }: Account, hasResult: boolean): ReportLine {
  const { test, isolate, status } = line;
  const says = fate === 'result' && (status === 'withdrawn' || status === 'final-as-it-was') ? status : undefined;
  const slot = { code: test.code.slice(0, 250), isolate: isolate.slice(0, 250), rank: rankOf(status) };
  return {
    text,
    fate,
    wording,
    isCode: isCode || undefined,
    says,
    slot: hasResult || fate === 'unread' ? slot : undefined,
  };
}

export function asReport(
  { accounts, findings, loose, doubt }: OrderReading,
  { organisms, labProcedures }: ReadingLists,
): Pick<LabReportFields, 'lines' | 'results' | 'loose' | 'doubt'> {
  const outcomes = new Map(findings.map(({ account, outcome }) => [account, outcome]));
  return {
    lines: accounts.map((account, at) => ({
      ...lineOf(account, outcomes.has(at)),
      // It repeats its result, so it needs no earlier one.
      ...(outcomes.get(at) && { says: undefined }),
    })),
    results: findings.map((finding) => {
      const { account, outcome, organism, resistance, procedure, own } = finding;
      return {
        ...growthOf(finding),
        line: account,
        result: outcome ?? null,
        organism: organism ? labelOf(organism, resistance, organisms).slice(0, 250) : null,
        procedure: labProcedures.labelFor(procedure ?? 'unknown'),
        suggested: finding.suggested ?? [],
        borrowed: {
          count: Boolean(finding.count && !own.count),
          resistance: resistanceAfter(resistance).filter((name) => !own.resistance[name]),
        },
      };
    }),
    loose: loose ? growthOf(loose) : null,
    doubt: doubt ?? null,
  };
}

const allFound = (names: readonly Resistance[]): ResistanceTests =>
  Object.fromEntries(names.map((name) => [name, true]));

export function asMeaning({ results, resistance }: WordingMeaning, { organisms }: ReadingLists): Meaning {
  return {
    resistance: allFound(resistance),
    findings: results.map(({ result, organism, resistance: own, ...count }) => ({
      ...noDetails(),
      outcome: result ?? undefined,
      organism: organism
        ? { name: organism, code: organisms.entryOf(organism)?.code as Code<'organisms'> | undefined }
        : undefined,
      count: count.colonyCount === null ? undefined : count,
      resistance: allFound(own),
    })),
  };
}
