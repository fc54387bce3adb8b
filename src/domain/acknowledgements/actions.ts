import { isStandingCase, caseRecord, isOpen, type Case } from '../case-record/case';
import { precautionRecord, precautionState } from '../cases/precaution';
import { startPrecaution } from '../cases/precaution-commands';
import { trustedTime, type CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { requireRight } from '../core/rights';
import type { Reader } from '../core/store';
import { same } from '../edits/merge-edit';
import { labRecord, type Lab } from '../labs/lab';
import { saveLab } from '../labs/save-lab';
import { accountsFor } from '../labs/strains';
import type { Strain } from '../lists/strain-codes';
import { readLists } from '../lists/storage';
import { requirePerson, undeleted } from '../people/about-person';
import { standingFlags, type Flag } from '../people/flags';
import { sidesJoined } from '../people/join-records';
import { putFlag } from '../people/save-flag';
import { treatmentRights } from '../treatments/rights';
import { answersTo } from './acknowledgement';
import { isCarried } from './fitting-case';

/** What can be done about a result. Each leaves alone what a colleague has done already, so two people never clash. */

export async function linkToCase(lab: Lab, caseId: string, context: CommandContext): Promise<void> {
  const isSettled = lab.caseId === caseId || (context.queued && (await isStandingCase(context.store, lab.caseId)));
  if (!isSettled && lab.active) await saveLab({ ...lab, caseId }, lab, context);
}

/** For a known carrier it is one more positive, which starts the count of negative swabs again. */
export async function recordCarrier(
  lab: Lab,
  carried: Strain & Pick<Flag, 'id' | 'carriage'>,
  context: CommandContext,
): Promise<void> {
  const { collectionDate: date, source: site } = lab;
  const [person, { organisms }] = [
    await requirePerson(context.store, lab.personId),
    await readLists(context.store, 'organisms'),
  ];
  const known = standingFlags(person.flags).find(
    (flag) => flag.kind === 'organism' && accountsFor(flag, carried, organisms),
  );
  if (!known) {
    const resistance = carried.resistance?.length ? [...carried.resistance] : null;
    const flag = { ...carried, resistance, site, startDate: date, endDate: null, active: true };
    return putFlag(person, { ...flag, kind: 'organism' }, undefined, context);
  }
  const [swab, swabs] = [{ date, result: 'positive' as const, site }, known.swabs ?? []];
  if (date < known.startDate) await putFlag(person, { ...known, startDate: date }, known, context);
  else if (date > known.startDate && !swabs.some((each) => same(each, swab)))
    await putFlag(person, { ...known, swabs: [...swabs, swab] }, known, context);
}

const startedBy = (answerId: string, precautionId: number): string => derivedId(answerId, `precaution ${precautionId}`);

/** Those of a carrier outlast a case. */
async function caseToIsolateFor(lab: Lab, store: Reader): Promise<Case | undefined> {
  const lists = await readLists(store, 'organisms', 'labProcedures', 'labSources');
  const linked = isCarried(lab, lists) ? undefined : await store.get(caseRecord, lab.caseId ?? '');
  return linked && isOpen(linked) ? linked : undefined;
}

/** What a colleague started for this result before it had a case belongs to that case, or it would never end. */
export async function adoptPrecautions(resultId: string, context: CommandContext): Promise<void> {
  const { store } = context;
  const lab = await store.require(labRecord, resultId);
  const [infection, answers] = [await caseToIsolateFor(lab, store), await answersTo(resultId, store)];
  const started = undeleted(await store.find(precautionRecord, 'personId', lab.personId)).filter(
    ({ id, caseId, precautionId }) => !caseId && answers.some((answer) => id === startedBy(answer.id, precautionId)),
  );
  if (!infection || started.length === 0) return;
  for (const precaution of started) await store.keepUp(precautionRecord, { ...precaution, caseId: infection.id });
  const movedIds = new Set(started.map(({ id }) => id));
  await store.catalogue.tell(sidesJoined, { index: 'caseId', keptId: infection.id, movedIds }, context);
}

export async function startPrecautions(
  lab: Lab,
  { id, precautionIds }: { id: string; precautionIds: number[] },
  context: CommandContext,
): Promise<void> {
  const { store, user } = context;
  requireRight(user, treatmentRights.modify);
  const [person, startDate] = [await requirePerson(store, lab.personId), trustedTime(context)];
  const infection = await caseToIsolateFor(lab, store);
  const lasting = undeleted(await store.find(precautionRecord, 'personId', person.id)).filter(
    (each) =>
      each.endDate === null &&
      [null, infection?.id].includes(each.caseId) &&
      // A colleague's may have begun after this entry was made, and reached the server first.
      precautionState(each, context.receivedAt ?? startDate) === 'active',
  );
  for (const precautionId of new Set(precautionIds)) {
    if (lasting.some((each) => each.precautionId === precautionId)) continue;
    const precaution = { id: startedBy(id, precautionId), precautionId, startDate, endDate: null };
    await startPrecaution(precaution, person, infection, context, '');
  }
}
