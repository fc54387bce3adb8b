import { caseRecord, type CaseFields, type CriteriaChange } from '../case-record/case';
import type { CommandContext } from '../core/command';
import { found, type Reader } from '../core/store';
import { evaluate, type Verdict } from '../criteria/evaluate';
import type { Evidence } from '../criteria/evidence';
import { mcGeer } from '../criteria/mcgeer';
import { changedFields } from '../edits/merge-edit';
import { labLists, labRecord } from '../labs/lab';
import type { ListName } from '../lists/define-list';
import { List } from '../lists/list';
import { undeleted } from '../people/about-person';
import { readCodedLists, readEvidence, type CodedLists } from './case-evidence';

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
  lists?: CodedLists,
): Promise<void> {
  const infection = found(await store.get(caseRecord, id));
  const evidence = await readEvidence(infection, undeleted(await store.find(labRecord, 'caseId', id)), store, lists);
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

async function casesAffected(was: List<ListName>, is: List<ListName>, store: Reader): Promise<string[]> {
  const casesWhere = async (isAffected: (infection: CaseFields) => boolean): Promise<string[]> =>
    (await store.all(caseRecord)).filter(isAffected).map(({ id }) => id);
  if (is.declared.name === 'sites') return casesWhere(({ siteId }) => was.codeOf(siteId) !== is.codeOf(siteId));
  if (is.declared.name === 'symptoms')
    return casesWhere(({ symptomIds }) =>
      symptomIds.some((id) => was.entryOf(id)?.finding !== is.entryOf(id)?.finding),
    );
  if (is.declared.name === 'infectionTypes')
    return casesWhere(
      ({ siteId, infectionType }) =>
        was.ofSite(siteId).codeOf(infectionType) !== is.ofSite(siteId).codeOf(infectionType),
    );
  const field = (Object.keys(labLists) as (keyof typeof labLists)[]).find(
    (each) => labLists[each] === is.declared.name,
  );
  if (!field) return [];
  return (await store.all(labRecord)).flatMap((lab) =>
    lab.caseId && was.codeOf(lab[field]) !== is.codeOf(lab[field]) ? lab.caseId : [],
  );
}

/**
 * Judges every case that holds something whose meaning an edit of a list has changed. That includes a lab's own words,
 * which an entry can take as its name.
 */
export async function judgeAfterEdit(was: List<ListName>, is: List<ListName>, context: CommandContext): Promise<void> {
  const ids = new Set(await casesAffected(was, is, context.store));
  if (ids.size === 0) return;
  const lists = await readCodedLists(context.store);
  for (const id of ids) await judgeAgain(id, 'lists', context, lists);
}
