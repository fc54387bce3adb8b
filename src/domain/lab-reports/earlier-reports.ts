import type { Reader } from '../core/store';
import { isUrine, labRecord, type Lab } from '../labs/lab';
import { CORRECTED, PRELIMINARY, type Slot } from '../labs/slot';
import type { List } from '../lists/list';
import type { LabReportFields, ReportedResult, ReportFields } from './lab-report';

/** A result that a report left. */
export type Filed = Lab & { slot: Slot };

export function slotOf(report: ReportFields, { line }: Pick<ReportedResult, 'line'>): Slot {
  const { accession, order, issued, rank, source, collectionDate: collected } = report;
  return {
    accession,
    order,
    issued,
    source,
    collected,
    ...(report.lines[line]?.slot ?? { code: order, isolate: '', rank }),
  };
}

export const isSameLine = (a: Slot, b: Slot): boolean => a.code === b.code && a.isolate === b.isolate;

/** A final report may say more of the specimen than the preliminary one did. */
export function maySourcesAgree(a: string | undefined, b: string, sources: List<'labSources'>): boolean {
  if (a === undefined || sources.identityOf(a) === sources.identityOf(b)) return true;
  return sources.is(a, 'other') || sources.is(b, 'other') || (isUrine(a, sources) && isUrine(b, sources));
}

/** What earlier reports of the same order left. One number may cover two swabs, and may be used again. */
export async function filedUnder(
  report: LabReportFields,
  store: Reader,
  sources: List<'labSources'>,
): Promise<Filed[]> {
  const { personId, accession, order, source, collectionDate } = report;
  const ofOrder = (await store.find(labRecord, 'personId', personId)).filter(
    (lab): lab is Filed => lab.slot?.accession === accession && (lab.slot.order ?? order) === order,
  );
  const ofSpecimen = ofOrder.filter(
    ({ slot }) =>
      maySourcesAgree(slot.source, source, sources) &&
      (slot.rank === PRELIMINARY || (slot.collected ?? collectionDate) === collectionDate),
  );
  const corrects = [report, ...report.lines.flatMap(({ slot }) => slot ?? [])].some(({ rank }) => rank === CORRECTED);
  // What is corrected may be the specimen itself.
  return ofSpecimen.length === 0 && corrects ? ofOrder : ofSpecimen;
}
