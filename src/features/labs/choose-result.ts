import type { LabFields, LabResults } from '../../domain/labs/lab';
import { requiredFor } from '../../domain/labs/lab-rules';

type Growth = Pick<LabFields, 'organism'> & Partial<Pick<LabFields, 'colonyCount' | 'susceptibilities'>>;

export type ResultValues = Growth & {
  result: string | null;
  cultureDate: string | null;
  /** What had grown before the result was changed to one that found nothing. It is kept in the draft, and not saved. */
  withdrawn?: Growth | undefined;
};

/** What changes in a form with its result. A slip of the finger must not cost a culture. */
export function chooseResult(
  values: ResultValues,
  result: string | null,
  results: LabResults,
  today: string,
): Partial<ResultValues> {
  const { organism, colonyCount, susceptibilities, cultureDate, withdrawn } = values;
  const chosen = { result, cultureDate: cultureDate ?? (results.is(result, 'pending') ? null : today) };
  const isFind = (each: string | null): boolean => Boolean(each) && requiredFor(each, results).organism;
  if (isFind(result)) return { ...chosen, ...(!organism && withdrawn), withdrawn: undefined };
  if (!result || !isFind(values.result)) return chosen;
  const none = susceptibilities ? { organism: null, colonyCount: null, susceptibilities: [] } : { organism: null };
  return { ...chosen, ...none, withdrawn: { organism, ...(susceptibilities && { colonyCount, susceptibilities }) } };
}
