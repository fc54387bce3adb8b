import { caseRecord, type CaseFields, type Taken } from '../case-record/case';
import { placedAt } from '../census/place-of';
import { readStays, stayOn } from '../census/stay';
import type { CommandContext } from '../core/command';
import { pickFields } from '../core/pick-fields';
import type { Reader } from '../core/store';
import { changedFields } from '../edits/merge-edit';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { readPlaces } from '../places/places';
import { entryRecord } from '../symptoms/entry';
import { staysBy } from '../symptoms/place-entry';
import { wallClock } from '../time/wall-time';
import { countedIn } from './course';
import { followOnset } from './follow-case';
import { runsAt, type History, type Run } from './runs';
import { settleCase } from './settle-case';
import { suggestedOrigin } from './suggestions';

export async function readHistory(personId: string, store: Reader): Promise<History> {
  return {
    entries: await store.find(entryRecord, 'personId', personId),
    cases: undeleted(await store.find(caseRecord, 'personId', personId)),
    ...(await readLists(store, 'sites')),
  };
}

export type Beginning = Pick<CaseFields, 'onsetDate' | 'onsetTime' | 'origin'>;

/** Its first entry is the onset, and the origin is the one that the form would suggest for that. */
export async function beginningOf([first]: Run, store: Reader): Promise<Beginning> {
  const [stays, places] = [await readStays(store, first.personId), await readPlaces(store)];
  const { time } = wallClock(first.at, places.timeZone(first.facilityId));
  const suggested = suggestedOrigin(staysBy(first, stays, places), first.date);
  const origin = suggested && (await readLists(store, 'caseOrigins')).caseOrigins.entryFor(suggested.origin);
  return { onsetDate: first.date, onsetTime: time, origin: origin && !origin.archived ? origin.displayText : null };
}

/** The case with what it took, at the place of its first entry. Someone who falls ill is often moved that very day. */
export async function placedWith(
  infection: CaseFields,
  taken: Taken,
  [first]: Run,
  store: Reader,
): Promise<CaseFields> {
  const stays = await readStays(store, first.personId);
  const stay = stayOn(staysBy(first, stays, await readPlaces(store)), first.date);
  const timed = { ...infection, fromEntries: { ...taken, onsetAt: first.at } };
  return stay ? placedAt(timed, stay, stays) : timed;
}

/** The run that holds the entries which the case last read, or else what has replaced them. */
function runOf(infection: CaseFields, history: History): Run | undefined {
  const others = { ...history, cases: history.cases.filter(({ onsetDate }) => onsetDate < infection.onsetDate) };
  const { own, unplaced } = runsAt(history.sites.codeOf(infection.siteId), others);
  const isRead = (id: string | null): boolean => Boolean(id && infection.course?.entryIds.includes(id));
  const holds = (run: Run): boolean => run.some(({ id }) => isRead(id));
  const replaces = (run: Run): boolean => run.some(({ corrects }) => isRead(corrects));
  const opening = infection.fromEntries?.unplaced ? [...unplaced, ...own] : [...own, ...unplaced];
  return opening.find(holds) ?? opening.find(replaces);
}

/** An onset that came from the entries moves with them, until someone changes it on the case. */
async function withOnsetFollowed(infection: CaseFields, history: History, store: Reader): Promise<CaseFields> {
  const taken = infection.fromEntries;
  const isAs = (beginning: Beginning | Taken): boolean =>
    changedFields(infection, pickFields(beginning, ['onsetDate', 'onsetTime'])).length === 0;
  const run = taken && isAs(taken) ? runOf(infection, history) : undefined;
  if (!taken || !run) return infection;
  const begun = await beginningOf(run, store);
  const isTooLate = [infection.resolutionDate, infection.hospitalizedDate].some((day) => day && day < begun.onsetDate);
  if ((isAs(begun) && taken.onsetAt === run[0].at) || isTooLate) return infection;
  const { caseOrigins } = await readLists(store, 'caseOrigins');
  const wasSuggested = caseOrigins.identityOf(infection.origin) === caseOrigins.identityOf(taken.origin);
  const origin = (wasSuggested && begun.origin) || infection.origin;
  const fromEntries = { ...taken, ...begun, origin: wasSuggested ? origin : taken.origin };
  return placedWith({ ...infection, ...begun, origin }, fromEntries, run, store);
}

/** Settles each of a person's cases whose entries are no longer those that it last read. */
export async function followEntries(personId: string, context: CommandContext): Promise<void> {
  const { store } = context;
  const history = await readHistory(personId, store);
  for (const before of history.cases) {
    const infection = await withOnsetFollowed(before, history, store);
    if (infection !== before) {
      await store.keepUp(caseRecord, infection);
      await followOnset(before, infection, context);
    }
    // An entry never changes but to be struck, so its id stands for all that it says.
    const ids = countedIn(infection, history.sites.codeOf(infection.siteId), history.entries).map(({ id }) => id);
    if (infection !== before || String(ids) !== String(before.course?.entryIds ?? []))
      await settleCase(before.id, context);
  }
}
