import { isStandingCase, caseRecord, isOpen } from '../case-record/case';
import { precautionRecord, precautionState } from '../cases/precaution';
import { startPrecaution } from '../cases/precaution-commands';
import { trustedTime, type CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { requireRight } from '../core/rights';
import { same } from '../edits/merge-edit';
import type { Lab } from '../labs/lab';
import { saveLab } from '../labs/save-lab';
import { accountsFor } from '../labs/strains';
import type { Strain } from '../lists/strain-codes';
import { readLists } from '../lists/storage';
import { requirePerson, undeleted } from '../people/about-person';
import { standingFlags, type Flag } from '../people/flags';
import { putFlag } from '../people/save-flag';
import { treatmentRights } from '../treatments/rights';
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

export async function startPrecautions(
  lab: Lab,
  { id, precautionIds }: { id: string; precautionIds: number[] },
  context: CommandContext,
): Promise<void> {
  const { store, user } = context;
  requireRight(user, treatmentRights.modify);
  const [person, startDate] = [await requirePerson(store, lab.personId), trustedTime(context)];
  const lists = await readLists(store, 'organisms', 'labProcedures', 'labSources');
  const linked = isCarried(lab, lists) ? undefined : await store.get(caseRecord, lab.caseId ?? '');
  const infection = linked && isOpen(linked) ? linked : undefined;
  const lasting = undeleted(await store.find(precautionRecord, 'personId', person.id)).filter(
    (each) =>
      each.endDate === null &&
      [null, infection?.id].includes(each.caseId) &&
      // A colleague's may have begun after this entry was made, and reached the server first.
      precautionState(each, context.receivedAt ?? startDate) === 'active',
  );
  for (const precautionId of new Set(precautionIds)) {
    if (lasting.some((each) => each.precautionId === precautionId)) continue;
    const precaution = { id: derivedId(id, `precaution ${precautionId}`), precautionId, startDate, endDate: null };
    await startPrecaution(precaution, person, infection, context, '');
  }
}
