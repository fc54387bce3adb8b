import { z } from 'zod';
import { listChoice, listId, type ListChoice } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import type { QueryContext } from '../core/query';
import { requireRight } from '../core/rights';
import { byId } from '../core/store';
import { chosen, chosenIds } from '../lists/pick-lists';
import type { Judged } from '../practice/breakdown';
import { deletedFilter, outcomeCriteria, sightingTest } from '../practice/sighting-filter';
import { readReference, type Reference } from '../reference/reference';
import { isAmong } from '../text/matching';
import { daysCovering, type Bound } from '../time/date-range';
import { readChecklist, type Checklist, type Step } from './checklist';
import { localTime, placedIn } from './local-time';
import { ppeAuditRecord, stepStatus, type PpeAudit } from './ppe-audit';
import { ppeRights } from './rights';

const choices = anyOf(listChoice).optional();

export const ppeFilter = z.object({
  start: localTime.optional(),
  end: localTime.optional(),
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  workerTypes: choices,
  auditTypes: choices,
  observers: anyOf(filterText).optional(),
  sectionNames: choices.describe('Counts only the steps of these forms'),
  observationPoints: choices.describe('Counts only these steps'),
  ...deletedFilter,
  hhOutcomeCriteria: outcomeCriteria,
});

export type PpeFilter = z.output<typeof ppeFilter>;

export function rangeIn({ start, end }: PpeFilter, timeZone: string): [Bound, Bound] {
  return [placedIn(start, timeZone), placedIn(end, timeZone)];
}

export interface JudgedStep extends Judged {
  auditTypeId: number;
  formId: number;
  stepId: number;
}

export interface PpeFindings {
  reference: Reference;
  checklist: Checklist;
  audits: PpeAudit[];
  /** Those of their steps that count. */
  steps: JudgedStep[];
}

/** A name can belong to a step of each form. */
function wantedSteps(
  { sectionNames, observationPoints = [] }: PpeFilter,
  { forms, steps }: Checklist,
): Map<number, Step> {
  const formIds = chosenIds(forms, sectionNames);
  const isNamed = (step: Step) => (choice: ListChoice) => choice === step.label || chosen([step], choice);
  return byId(
    steps.filter(
      (step) =>
        isAmong(formIds, step.formId) && (observationPoints.length === 0 || observationPoints.some(isNamed(step))),
    ),
  );
}

export async function findPpe(filter: PpeFilter, { store, user }: QueryContext): Promise<PpeFindings> {
  if (filter.includeDeleted || !filter.active) requireRight(user, ppeRights.delete);
  const [reference, checklist] = [await readReference(store), await readChecklist(store)];
  const isWanted = sightingTest(filter, reference);
  const auditTypeIds = chosenIds(checklist.auditTypes, filter.auditTypes);
  const ranges = new Map(reference.facilities.map(({ id, timeZone }) => [id, rangeIn(filter, timeZone)]));
  const wanted = wantedSteps(filter, checklist);
  function stepsOf(audit: PpeAudit): JudgedStep[] {
    const { date, facilityId, unitId, workerTypeId, observerName, auditTypeId } = audit;
    return Object.keys(audit.answers).flatMap((id) => {
      const [step, status] = [wanted.get(Number(id)), stepStatus(audit, id, filter.hhOutcomeCriteria)];
      if (!step || !status) return [];
      const { formId, id: stepId } = step;
      return { date, facilityId, unitId, workerTypeId, observerName, auditTypeId, status, formId, stepId };
    });
  }
  const byStep = Boolean(filter.sectionNames?.length || filter.observationPoints?.length);
  const hasSteps = (audit: PpeAudit): boolean => !byStep || stepsOf(audit).length > 0;
  const audits = (await store.find(ppeAuditRecord, 'date', daysCovering(...rangeIn(filter, 'UTC')))).filter((audit) => {
    const [start, end] = ranges.get(audit.facilityId) ?? [];
    return isWanted(audit, start, end) && isAmong(auditTypeIds, audit.auditTypeId) && hasSteps(audit);
  });
  return { reference, checklist, audits, steps: audits.flatMap(stepsOf) };
}
