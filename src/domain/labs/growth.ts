import { changedFields } from '../edits/merge-edit';
import type { Lists } from '../lists/list';
import { NO_COUNT } from './colony-count';
import type { LabFields } from './lab';

export type GrowthLists = Lists<'labResults' | 'labProcedures'>;

/** The test was answered, and nothing was found, or it was never done. */
export const foundNothing = (result: string | null, { labResults }: Lists<'labResults'>): boolean =>
  labResults.is(result, 'negative', 'assumed-negative', 'preliminary-negative', 'refused', 'not-performed');

/** It has no count and no susceptibilities, whatever it finds. */
export const growsNothing = (procedure: string | null, { labProcedures }: Lists<'labProcedures'>): boolean =>
  labProcedures.is(procedure, 'pcr', 'antigen', 'point-of-care', 'toxin', 'gdh', 'serology');

/** "Negative for influenza A" says something. "Negative for E. coli", of a culture, is only what it was before. */
export const looksForOneOrganism = (procedure: string | null, lists: GrowthLists): boolean =>
  growsNothing(procedure, lists) || lists.labProcedures.is(procedure, 'screening');

const untested = ({ resistance }: LabFields): Partial<LabFields> => ({
  susceptibilities: [],
  ...(resistance && { resistance: null }),
});

/**
 * A result without what it no longer stands behind. When a find is taken back, the organism and count that came with it
 * go too. New ones stay, since a laboratory may report a count that is too low to matter.
 */
export function withoutWithdrawnGrowth(
  lab: LabFields,
  before: LabFields | undefined,
  lists: GrowthLists,
  imported = false,
): LabFields {
  const isPending = (result: string): boolean => lists.labResults.is(result, 'pending');
  const isEmpty = foundNothing(lab.result, lists);
  const isWithdrawn =
    before &&
    !foundNothing(before.result, lists) &&
    // A laboratory's preliminary report is Pending, with all that it has found so far.
    (isEmpty || (isPending(lab.result) && !isPending(before.result) && !imported));
  if (!isWithdrawn) return isEmpty ? { ...lab, ...untested(lab) } : lab;

  const changed = changedFields(before, lab);
  // A test that was awaited, or that its laboratory reports by name, still says what it looked for.
  const namesTarget =
    changed.includes('reportId') ||
    ((imported || isPending(before.result)) && looksForOneOrganism(lab.procedure, lists));
  return {
    ...lab,
    organism: changed.includes('organism') || namesTarget ? lab.organism : null,
    ...(!changed.includes('colonyCount') && NO_COUNT),
    ...untested(lab),
  };
}
