import type { CommandContext } from '../core/command';
import { changedFields } from '../core/merge-edit';
import { found } from '../core/store';
import { evaluate, type Verdict } from '../criteria/evaluate';
import type { Evidence } from '../criteria/evidence';
import { mcGeer } from '../criteria/mcgeer';
import { labRecord, labLists, type LabFields } from '../labs/lab';
import type { ListName } from '../organization/lists/catalogue';
import type { AnyEntry } from '../organization/lists/entry';
import { undeleted } from '../people/about-person';
import { caseRecord, type CaseFields, type CriteriaChange } from './case';
import { readEvidence } from './case-evidence';

type Judgement = Pick<CaseFields, 'ruleIds' | 'rulesVersion' | 'lastRulesRunDate' | 'hadCatheter'>;

/** What a case keeps of its verdict. */
export function judgement(evidence: Evidence, verdict: Verdict | undefined, at: string): Judgement {
  return {
    ruleIds: verdict?.ruleIds ?? [],
    rulesVersion: verdict ? mcGeer.version : null,
    lastRulesRunDate: verdict ? at : null,
    hadCatheter: evidence.catheter || undefined,
  };
}

function why(before: CaseFields, verdict: Verdict | undefined): string {
  if (!verdict) return 'There is no definition for this site or type.';
  const { definitions, ruleIds, remarks, questions, reason } = verdict;
  const lost = definitions.filter(({ id, needs }) => before.ruleIds.includes(id) && needs);
  const gained = definitions.filter(({ id }) => ruleIds.includes(id) && !before.ruleIds.includes(id));
  const changes = [
    ...lost.map(({ name, needs }) => `${name} needs ${needs}.`),
    ...gained.map(({ name }) => `What is recorded meets the definition: ${name}.`),
  ];
  const otherwise = ruleIds.length > 0 ? `It meets: ${reason}.` : `It ${reason}.`;
  return [...remarks, ...questions.map(({ words }) => words), ...(changes.length > 0 ? changes : [otherwise])].join(
    ' ',
  );
}

/** For when the rules have changed and the case has not. A verdict that differs is kept beside the earlier one. */
export async function judgeAgain(
  id: string,
  cause: CriteriaChange['cause'],
  { store, enteredAt }: CommandContext,
): Promise<void> {
  const infection = found(await store.get(caseRecord, id));
  const evidence = await readEvidence(infection, undeleted(await store.find(labRecord, 'caseId', id)), store);
  const verdict = evaluate(mcGeer, evidence);
  const { lastRulesRunDate, ...judged } = judgement(evidence, verdict, enteredAt);
  if (infection.mergedInto || changedFields(infection, judged).length === 0) return;
  const was = { ruleIds: infection.ruleIds, rulesVersion: infection.rulesVersion };
  const became = { ruleIds: judged.ruleIds, rulesVersion: judged.rulesVersion };
  const differs = String(was.ruleIds) !== String(became.ruleIds) || !was.rulesVersion !== !became.rulesVersion;
  await store.keepUp(caseRecord, {
    ...infection,
    ...judged,
    lastRulesRunDate,
    ...(differs && { criteriaChange: { at: enteredAt, cause, was, became, why: why(infection, verdict) } }),
  });
}

/** When an entry comes to count as something else, so may every case that holds it. Call it once the list is saved. */
export async function judgeCasesHolding(list: ListName, entry: AnyEntry, context: CommandContext): Promise<void> {
  const { store } = context;
  const holds: Partial<Record<ListName, (infection: CaseFields) => boolean>> = {
    sites: ({ siteId }) => siteId === entry.id,
    symptoms: ({ symptomIds }) => symptomIds.includes(entry.id),
    infectionTypes: ({ siteId, infectionType }) => siteId === entry.siteId && infectionType === entry.displayText,
  };
  const [inCase, [inLab] = []] = [holds[list], Object.entries(labLists).find(([, name]) => name === list)];
  const ids = inCase
    ? (await store.all(caseRecord)).filter(inCase).map(({ id }) => id)
    : (inLab ? await store.all(labRecord) : [])
        .filter((lab) => lab[inLab as keyof LabFields] === entry.displayText)
        .flatMap(({ caseId }) => caseId ?? []);
  for (const id of new Set(ids)) await judgeAgain(id, 'lists', context);
}
