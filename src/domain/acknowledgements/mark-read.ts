import { trustedTime, type CommandContext } from '../core/command';
import { inFacilityOf } from '../core/record';
import { labRecord, type Lab } from '../labs/lab';
import { NEWS_LISTS, versionOf, waitsOnlyAtFormerHome } from '../labs/news';
import { readLists } from '../lists/storage';
import { filedWith, ownAndFollowed, zoneAmong } from '../people/about-person';
import { personRecord } from '../people/person';
import { dateIn } from '../time/calendar';
import { acknowledgementRecord, answersTo, formerHomeHasRead, type Acknowledgement } from './acknowledgement';
import { findingOf } from './describe-result';

interface Read {
  resultId: string;
  version?: string | undefined;
  finding?: string | null | undefined;
}

type Answer = Pick<
  Acknowledgement,
  'id' | 'finding' | 'actions' | 'reason' | 'resisted' | 'versionRead' | 'byFormerHome'
>;

export async function keepAnswer(lab: Lab, answer: Answer, context: CommandContext): Promise<void> {
  const date = dateIn(trustedTime(context), await zoneAmong(ownAndFollowed(lab), context));
  const signed = { ...filedWith(lab), ...answer, resultId: lab.id, by: context.user.name, date };
  await context.store.insert(acknowledgementRecord, signed);
}

/**
 * Takes it out of the inbox, unless it has been corrected since it was read. After a transfer, each home answers for
 * itself: one has the resident, and the other their former roommates. Call it once the actions are done.
 */
export async function markRead(
  { resultId, version, finding }: Read,
  answer: Pick<Answer, 'id' | 'actions' | 'reason'>,
  context: CommandContext,
): Promise<void> {
  const { store, user } = context;
  const [lab, lists] = [await store.require(labRecord, resultId), await readLists(store, ...NEWS_LISTS)];
  const versionRead = version ?? versionOf(lab, lists);
  const isAsRead = versionRead === versionOf(lab, lists);
  const wasRead = isAsRead ? findingOf(lab, lists) : (finding ?? 'An earlier version of the result');
  const person = await store.get(personRecord, lab.personId);
  const byFormerHome = !person || !inFacilityOf(user, personRecord, person);
  const signed = { ...answer, finding: wasRead, versionRead, resisted: null, ...(byFormerHome && { byFormerHome }) };
  await keepAnswer(lab, signed, context);
  if (byFormerHome) {
    if (isAsRead && waitsOnlyAtFormerHome(lab)) await store.update(labRecord, { ...lab, unreadSince: null });
    return;
  }

  const isCollectedElsewhere = lab.personType === 'Client' && !user.facilityIds.includes(lab.facilityId);
  if (
    isAsRead &&
    lab.unreadSince &&
    isCollectedElsewhere &&
    !formerHomeHasRead(await answersTo(lab.id, store), versionRead)
  ) {
    if (!waitsOnlyAtFormerHome(lab))
      await store.update(labRecord, { ...lab, readAtNewHome: lab.unreadSince, acknowledged: true });
    return;
  }
  // Whatever was done on the strength of what has been corrected since, somebody must look at it again.
  const isSettled = lab.acknowledged && answer.actions.includes('none');
  if (!isAsRead && !isSettled && waitsOnlyAtFormerHome(lab)) return putBack(lab, context);
  const unreadSince = isAsRead ? null : (lab.unreadSince ?? (isSettled ? null : trustedTime(context)));
  if (!lab.acknowledged || unreadSince !== (lab.unreadSince ?? null))
    await store.update(labRecord, { ...lab, unreadSince, acknowledged: true });
}

export function putBack(lab: Lab, context: CommandContext): Promise<void> {
  const forEveryHome = lab.readAtNewHome && { readAtNewHome: null };
  return context.store.update(labRecord, { ...lab, ...forEveryHome, unreadSince: trustedTime(context) });
}
