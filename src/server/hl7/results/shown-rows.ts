import { shownRow, type ShownRow } from '../../../domain/imports/report';
import type { ReadingLists } from '../../../domain/lab-reading/order';
import { slotOf } from '../../../domain/lab-reports/earlier-reports';
import type { Growth, ReportFields } from '../../../domain/lab-reports/lab-report';
import { asRecorded } from '../../../domain/lab-reports/revise-result';
import { describeResistance } from '../../../domain/lists/resistance';
import { textOf } from '../../../domain/lists/pick-lists';

type Cells = Parameters<typeof shownRow>[0];

function growthCells(growth: Growth, { medications }: ReadingLists): Cells {
  const { colonyCount, colonyComparator, colonyCountTo, colonyUnit, resistance, susceptibilities } = growth;
  const tests = susceptibilities.map(
    ({ medicationId, result }) => `${textOf(medications.entries, medicationId)} ${result ?? 'withdrawn'}`,
  );
  return {
    colonyCount,
    ...(colonyCount !== null && { colonyComparator: colonyComparator?.charAt(0), colonyCountTo, colonyUnit }),
    resistance: describeResistance(resistance),
    susceptibilities: tests.join('; ') || null,
  };
}

/** A row for each result, or one with `report` for an order that a person may have to read. */
export function rowsOf(report: ReportFields, who: Cells, lists: ReadingLists): ShownRow[] {
  const { labId, collectionDate, cultureDate, source, lines, loose, doubt } = report;
  const order = { ...who, labId, collectionDate, cultureDate, source };
  if (doubt ?? loose) {
    const text = [report.test, ...lines.map((line) => line.text)].filter(Boolean).join('; ');
    return [shownRow({ ...order, ...(loose && growthCells(loose, lists)), report: text.slice(0, 2000) || 'Empty' })];
  }
  return report.results.map((result) => {
    const { organism, procedure, line } = result;
    const { says, text } = lines[line] ?? {};
    const recorded = says ? { result: null, status: says } : asRecorded(result, slotOf(report, result).rank, lists);
    return shownRow({ ...order, procedure, organism, ...recorded, ...growthCells(result, lists), originalText: text });
  });
}
