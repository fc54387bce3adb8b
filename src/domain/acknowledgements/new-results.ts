import { z } from 'zod';
import { caseRecord, type Case } from '../case-record/case';
import { partsOf } from '../case-record/codes/precaution-words';
import { precautionRecord, precautionState, type Precaution } from '../cases/precaution';
import { suggestedPrecautions } from '../cases/suggestions';
import { groupBy } from '../core/group-by';
import { can } from '../core/rights';
import { byId } from '../core/store';
import { describeCount } from '../labs/colony-count';
import { labRecord, storedLabSchema, type Lab } from '../labs/lab';
import { isFind, versionOf, waitsOnlyAtFormerHome } from '../labs/news';
import { labRights } from '../labs/rights';
import { accountsFor } from '../labs/strains';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { standingFlags, type Flag } from '../people/flags';
import { fullName, personRecord, type Person } from '../people/person';
import { roommateFinder } from '../people/roommates';
import { callsForBarrier, meetsBarrier, partsOfType } from '../register/enhanced-barrier';
import type { Settings } from '../settings/settings';
import { isAmong } from '../text/matching';
import { addDays, dateIn, formatDate } from '../time/calendar';
import { inboxItemSchema, type InboxScope, type InboxSource } from '../views/inbox';
import { answersTo, changedCare, formerHomeHasRead, idOfOpening, storedAcknowledgementSchema } from './acknowledgement';
import { alertListRecord } from './alert-list';
import { isAlert } from './alert-organisms';
import { findingOf } from './describe-result';
import { FIT_LISTS, fitsCase, isCarried, isScreen, likelySiteId } from './fitting-case';

const LISTS = [...FIT_LISTS, 'labResults', 'infectionTypes', 'precautionTypes'] as const;
type ResultLists = Lists<(typeof LISTS)[number]>;

const resultItem = inboxItemSchema.extend({
  kind: z.literal('result'),
  lab: storedLabSchema,
  version: z.string().describe('Send it back when acknowledging, so that a correction made meanwhile stays unread'),
  positive: z.boolean().describe('False once it has been corrected to something else, or withdrawn'),
  earlier: storedAcknowledgementSchema.nullable().describe('What was acknowledged before it changed'),
  openCases: z.array(z.object({ id: z.string(), site: z.string(), onsetDate: z.string() })),
  offeredCaseId: z.string().nullable().describe('The one open case that it fits, if it is linked to none'),
  siteId: z.int().nullable().describe('The site that a case of it would usually have'),
  screen: z.boolean(),
  carrier: z
    .object({ known: z.boolean() })
    .nullable()
    .describe('For an organism that people carry: whether the person is known to carry it'),
  precautionIds: z.array(z.int()).describe('Those that are advised and not in force'),
  inForce: z.array(z.int()),
  formerHome: z
    .enum(['only', 'too'])
    .nullable()
    .describe('Whether the caller answers for a home that the resident has left since it was collected'),
  openedTwice: z.array(z.string()).describe('The sites, if two people gave it different cases, and both are open'),
  roommates: z.array(z.string()).describe('For an urgent one: who shares their room now'),
});

export type ResultItem = z.infer<typeof resultItem>;

function carrierOffer(lab: Lab, person: Person, lists: ResultLists): ResultItem['carrier'] {
  if (!isCarried(lab, lists) || person.dateOfDeath) return null;
  const isOfIt = (flag: Flag): boolean => flag.kind === 'organism' && accountsFor(flag, lab, lists.organisms);
  return { known: standingFlags(person.flags).some(isOfIt) };
}

/** Under US rules, Enhanced Barrier takes the place of Contact for a carrier, or nothing does. */
function calledFor(lab: Lab, settings: Settings, lists: ResultLists): Code<'precautionTypes'>[] {
  if (settings.region === 'US' && isCarried(lab, lists))
    return callsForBarrier({ ...lab, kind: 'organism' }, settings, lists.organisms) ? ['enhanced-barrier'] : [];
  return suggestedPrecautions({ site: null, infectionType: null, organisms: [lab] }, lists)?.precautions ?? [];
}

function advised(lab: Lab, inForce: readonly Precaution[], settings: Settings, lists: ResultLists): number[] {
  // Those of a case end with it, and a carrier's must go on.
  const lasting = isCarried(lab, lists) ? inForce.filter(({ caseId }) => !caseId) : inForce;
  const parts = lasting.flatMap(({ precautionId }) => partsOfType(precautionId, lists.precautionTypes));
  return calledFor(lab, settings, lists).flatMap((code) => {
    const entry = lists.precautionTypes.entryFor(code);
    const isMet =
      code === 'enhanced-barrier' ? meetsBarrier(parts) : partsOf[code].every((part) => parts.includes(part));
    return entry && !entry.archived && !isMet ? entry.id : [];
  });
}

function caseOffers(
  lab: Lab,
  open: readonly Case[],
  lists: ResultLists,
): Pick<ResultItem, 'openCases' | 'offeredCaseId' | 'siteId'> {
  const [fitting, another] = lab.caseId ? [] : open.filter((infection) => fitsCase(lab, infection, lists));
  return {
    openCases: open.map(({ id, siteId, onsetDate }) => ({ id, site: textOf(lists.sites.entries, siteId), onsetDate })),
    offeredCaseId: fitting && !another ? fitting.id : null,
    siteId: likelySiteId(lab, lists),
  };
}

const byPerson = <Row extends { personId: string; active: boolean }>(rows: readonly Row[]): Map<string, Row[]> =>
  groupBy(undeleted(rows), ({ personId }) => personId);

/** The home that took the specimen is told too when its resident has moved on, because it has the roommates. */
function wasCollectedHere(lab: Lab, { user, facilityIds, unitIds, personId }: InboxScope): boolean {
  const isOfPlace = isAmong(facilityIds, lab.facilityId) && isAmong(unitIds, lab.unitId);
  return !personId && isOfPlace && user.facilityIds.includes(lab.facilityId);
}

export const newResults: InboxSource<typeof resultItem> = {
  schema: resultItem,
  async find(scope) {
    const { store, user, everyone, reference, now } = scope;
    if (!can(user, labRights.read)) return [];
    const unread = (await store.find(labRecord, 'unreadSince', {})).filter(
      (lab) => everyone.has(lab.personId) || wasCollectedHere(lab, scope),
    );
    if (unread.length === 0) return [];
    const { places, settings } = reference;
    const [lists, alertLists] = [await readLists(store, ...LISTS), byId(await store.all(alertListRecord))];
    const casesOf = byPerson(await store.find(caseRecord, 'openSince', {}));
    const lately = await store.find(precautionRecord, 'endDate', { from: addDays(dateIn(now, 'UTC'), -1) });
    const precautionsOf = byPerson(lately.filter((each) => precautionState(each, now) === 'active'));
    const roommatesOf = await roommateFinder(store, places);

    const items: ResultItem[] = [];
    for (const lab of unread) {
      const [person, version] = [
        everyone.get(lab.personId) ?? (await store.get(personRecord, lab.personId)),
        versionOf(lab, lists),
      ];
      const hasLeft = !person || (lab.personType === 'Client' && person.facilityId !== lab.facilityId);
      const answers = lab.acknowledged || hasLeft ? await answersTo(lab.id, store) : [];
      const isOwedThere = hasLeft && user.facilityIds.includes(lab.facilityId) && !formerHomeHasRead(answers, version);
      const isOnlyThere = !person || (hasLeft && waitsOnlyAtFormerHome(lab));
      if (isOnlyThere && !(isOwedThere && wasCollectedHere(lab, scope))) continue;
      // Whoever deletes a result may not know what was done on the strength of it.
      if (!lab.active && !lab.slot?.withdrawn && !answers.some(changedCare)) continue;

      const isTheirs = !isOnlyThere && everyone.has(person.id) && user.facilityIds.includes(person.facilityId);
      const facilityId = isTheirs ? person.facilityId : lab.facilityId;
      const [positive, inForce] = [lab.active && isFind(lab, lists), precautionsOf.get(lab.personId) ?? []];
      const urgent = positive && isAlert(lab, alertLists.get(facilityId), lists.organisms);
      const open = person ? (casesOf.get(person.id) ?? []) : [];
      const opened = open.filter(
        ({ id }) => id === lab.caseId || answers.some((answer) => answer.id === idOfOpening(id)),
      );
      const latest = answers.find(({ byFormerHome }) => !byFormerHome) ?? answers[0];
      const hasMoved = person?.status !== 'C' || person.bedId !== lab.bedId;
      const room = hasMoved && lab.personType === 'Client' && places.location(lab);
      const collected = `collected ${formatDate(lab.collectionDate, settings.dateFormat)}${room ? ` in ${room}` : ''}`;
      items.push({
        key: `result ${lab.id} ${lab.unreadSince}`,
        kind: 'result',
        facilityId,
        personId: lab.personId,
        title: findingOf(lab, lists),
        detail: [lab.source, describeCount(lab), collected].filter(Boolean).join(', '),
        urgent,
        since: lab.unreadSince ?? lab.updated,
        lab,
        version,
        positive,
        screen: isScreen(lab, lists),
        earlier: lab.acknowledged && latest && latest.versionRead !== version ? latest : null,
        formerHome: isOnlyThere ? 'only' : isOwedThere ? 'too' : null,
        openedTwice: opened[1] ? opened.map(({ siteId }) => textOf(lists.sites.entries, siteId)).toSorted() : [],
        ...caseOffers(lab, open, lists),
        carrier: positive && person ? carrierOffer(lab, person, lists) : null,
        precautionIds: positive && person?.status === 'C' ? advised(lab, inForce, settings, lists) : [],
        inForce: [...new Set(inForce.map(({ precautionId }) => precautionId))],
        roommates: urgent && !isOnlyThere && person.status === 'C' ? roommatesOf(person).map(fullName) : [],
      });
    }
    return items;
  },
};
