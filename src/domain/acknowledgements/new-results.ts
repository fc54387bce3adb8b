import { z } from 'zod';
import { caseRecord, type Case } from '../case-record/case';
import { partsOf } from '../case-record/codes/precaution-words';
import { precautionRecord, precautionState, type Precaution } from '../cases/precaution';
import { suggestedPrecautions } from '../cases/suggestions';
import { groupBy } from '../core/group-by';
import { can } from '../core/rights';
import { byId, compareText, type Reader } from '../core/store';
import { describeCount } from '../labs/colony-count';
import { labRecord, storedLabSchema, type Lab } from '../labs/lab';
import { isFind, versionOf } from '../labs/news';
import { labRights } from '../labs/rights';
import { accountsFor, resistantCodes } from '../labs/strains';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { standingFlags } from '../people/flags';
import { fullName, type Person } from '../people/person';
import { roommateFinder } from '../people/roommates';
import { callsForBarrier, meetsBarrier, partsOfType } from '../register/enhanced-barrier';
import type { Settings } from '../settings/settings';
import { addDays, dateIn, formatDate } from '../time/calendar';
import { inboxItemSchema, type InboxSource } from '../views/inbox';
import { acknowledgementRecord, storedAcknowledgementSchema, type Acknowledgement } from './acknowledgement';
import { alertListRecord } from './alert-list';
import { isAlert } from './alert-organisms';
import { findingOf } from './describe-result';
import { FIT_LISTS, fitsCase, isScreen, likelySiteId } from './fitting-case';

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
  carrier: z
    .object({ known: z.boolean(), carriage: z.enum(['colonised', 'infected']).nullable() })
    .nullable()
    .describe('For a resistant organism or a screen: whether the person is known to carry it'),
  precautionIds: z.array(z.int()).describe('Those that are advised and not in force'),
  inForce: z.array(z.int()),
  roommates: z.array(z.string()).describe('For an urgent one: who shares their room now'),
});

export type ResultItem = z.infer<typeof resultItem>;

/** Its precautions last as long as it is carried, and so belong to no case. */
export function isCarried(lab: Lab, lists: Lists<'organisms' | 'labProcedures' | 'labSources'>): boolean {
  return resistantCodes(lab, lists.organisms).length > 0 || Boolean(lab.resistance?.length) || isScreen(lab, lists);
}

function carrierOffer(lab: Lab, person: Person, lists: ResultLists): ResultItem['carrier'] {
  if (!isCarried(lab, lists) || person.dateOfDeath) return null;
  const known = standingFlags(person.flags).some(
    (flag) => flag.kind === 'organism' && accountsFor(flag, lab, lists.organisms),
  );
  return { known, carriage: isScreen(lab, lists) ? 'colonised' : null };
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

async function lastAcknowledgement(lab: Lab, store: Reader): Promise<Acknowledgement | null> {
  const all = lab.acknowledged ? undeleted(await store.find(acknowledgementRecord, 'resultId', lab.id)) : [];
  return all.filter(({ resisted }) => !resisted).toSorted((a, b) => compareText(b.created, a.created))[0] ?? null;
}

const byPerson = <Row extends { personId: string; active: boolean }>(rows: readonly Row[]): Map<string, Row[]> =>
  groupBy(undeleted(rows), ({ personId }) => personId);

export const newResults: InboxSource<typeof resultItem> = {
  schema: resultItem,
  async find({ store, user, everyone, reference, now }) {
    if (!can(user, labRights.read)) return [];
    const unread = (await store.find(labRecord, 'unreadSince', {})).filter(
      ({ personId, active, slot }) => everyone.has(personId) && (active || slot?.withdrawn),
    );
    if (unread.length === 0) return [];
    const [lists, alertLists] = [await readLists(store, ...LISTS), byId(await store.all(alertListRecord))];
    const casesOf = byPerson(await store.find(caseRecord, 'openSince', {}));
    const lately = await store.find(precautionRecord, 'endDate', { from: addDays(dateIn(now, 'UTC'), -1) });
    const precautionsOf = byPerson(lately.filter((each) => precautionState(each, now) === 'active'));
    const roommatesOf = await roommateFinder(store, reference.places);

    const items: ResultItem[] = [];
    for (const lab of unread) {
      const person = everyone.get(lab.personId);
      if (!person) continue;
      const facilityId = user.facilityIds.includes(person.facilityId) ? person.facilityId : lab.facilityId;
      const [positive, inForce] = [lab.active && isFind(lab, lists), precautionsOf.get(person.id) ?? []];
      const urgent = positive && isAlert(lab, alertLists.get(facilityId), lists.organisms);
      const collected = `collected ${formatDate(lab.collectionDate, reference.settings.dateFormat)}`;
      items.push({
        key: `result ${lab.id} ${lab.unreadSince}`,
        kind: 'result',
        facilityId,
        personId: person.id,
        title: findingOf(lab, lists),
        detail: [lab.source, describeCount(lab), collected].filter(Boolean).join(', '),
        urgent,
        since: lab.unreadSince ?? lab.updated,
        lab,
        version: versionOf(lab, lists),
        positive,
        earlier: await lastAcknowledgement(lab, store),
        ...caseOffers(lab, casesOf.get(person.id) ?? [], lists),
        carrier: positive ? carrierOffer(lab, person, lists) : null,
        precautionIds: positive && person.status === 'C' ? advised(lab, inForce, reference.settings, lists) : [],
        inForce: [...new Set(inForce.map(({ precautionId }) => precautionId))],
        roommates: urgent ? roommatesOf(person).map(fullName) : [],
      });
    }
    return items;
  },
};
