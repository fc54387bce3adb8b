import type { CommandContext } from '../core/command';
import { check, invalid, Problem } from '../core/problem';
import { byId, type Reader } from '../core/store';
import { changedFields } from '../edits/merge-edit';
import { bringHistory, undeleted } from '../people/about-person';
import { personRecord } from '../people/person';
import { readSettings } from '../settings/settings';
import { formatDate } from '../time/calendar';
import { flawIn, linked } from './chain';
import { endingCorrected } from './end-open-records';
import { followStays } from './follow-stays';
import { isEnding, PLACING_KINDS, readStays, stayRecord, type Stay, type StayFields } from './stay';

const FOREVER = '9999';

/** The first stay that takes a bed from someone else. Only days that it did not hold before are looked at. */
export async function firstClash(
  chain: readonly StayFields[],
  stored: readonly Stay[],
  store: Reader,
): Promise<{ stay: StayFields; occupant: Stay } | undefined> {
  for (const stay of chain) {
    const { bedId, date, personId } = stay;
    const until = stay.until ?? FOREVER;
    const held = stored.some((each) => each.bedId === bedId && each.date <= date && until <= (each.until ?? FOREVER));
    if (bedId === null || date === until || held) continue;
    const occupant = undeleted(await store.find(stayRecord, 'bedId', bedId)).findLast(
      (other) =>
        other.personId !== personId &&
        other.date !== other.until &&
        other.date < until &&
        date < (other.until ?? FOREVER),
    );
    if (occupant) return { stay, occupant };
  }
  return undefined;
}

interface Options {
  /** Where a form shows a flaw in the order. */
  dateField?: string;
  /** The stay whose place the user chose. Queued work keeps it, without the bed, when that turns out to be taken. */
  chosenId?: string;
  /** Both chains held their beds already. */
  merging?: boolean;
}

/** Checks a resident's whole chain, saves what differs, and sets their place and status from its last stay. */
export async function saveStays(
  personId: string,
  stays: readonly StayFields[],
  context: CommandContext,
  options: Options = {},
): Promise<void> {
  const { store, queued } = context;
  const { dateField = 'date', chosenId, merging } = options;
  const { dateFormat } = await readSettings(store);
  const show = (date: string): string => formatDate(date, dateFormat);
  const person = await store.require(personRecord, personId);
  const chain = linked(stays.map((stay) => ({ ...stay, personId })));
  const [first, last] = [chain[0], chain.at(-1)];
  if (!first || !last) throw invalid({ [dateField]: 'A resident needs at least one stay. Correct this one instead' });
  check({ [dateField]: flawIn(chain, show) });

  const stored = await readStays(store, personId);
  const clash = merging ? undefined : await firstClash(chain, stored, store);
  if (clash) {
    const { stay, occupant } = clash;
    const placing = chain.slice(0, stay.position + 1).findLast(({ kind }) => PLACING_KINDS.includes(kind));
    if (queued && placing && placing.id === chosenId) {
      const flagged = { ...placing, bedId: null, bedClashWith: occupant.personId };
      return saveStays(personId, chain.with(placing.position, flagged), context, options);
    }
    const message = occupant.until ? `This bed was occupied until ${show(occupant.until)}` : 'This bed is occupied';
    const whose = `Someone else has had their bed since ${show(occupant.date)}`;
    throw new Problem('bed-occupied', {
      errors: placing?.id === chosenId ? { bedId: message } : { [dateField]: whose },
    });
  }

  const before = byId(stored);
  for (const stay of chain) {
    const was = before.get(stay.id);
    const { followedTo } = was ?? stay;
    if (!was) await store.insert(stayRecord, stay);
    else if (changedFields(was, { ...was, ...stay, followedTo }).length > 0)
      await store.keepUp(stayRecord, { ...stay, followedTo });
    before.delete(stay.id);
  }
  for (const stay of before.values()) await store.keepUp(stayRecord, { ...stay, active: false });

  const { facilityId, unitId, bedId, bedClashWith, kind, presence } = last;
  const now = {
    ...person,
    facilityId,
    unitId,
    bedId,
    bedClashWith,
    onLeave: presence === 'away',
    status: presence === 'gone' ? (kind === 'transferOut' ? 'T' : 'D') : 'C',
    dateOfDeath: kind === 'death' ? last.date : null,
  } as const;
  await store.update(personRecord, now);
  if ([...stored, ...chain].some((stay) => stay.facilityId !== facilityId)) await bringHistory(now, store);
  if (stored.length === 0) return;

  for (const was of stored.filter((stay) => isEnding(stay.kind))) {
    const is = chain.find(({ id }) => id === was.id);
    // A merge drops an ending that the other record repeats, which does not make it untrue.
    if (is ? is.date !== was.date || is.kind !== was.kind : !merging)
      await store.catalogue.tell(endingCorrected, was, is, context);
  }
  await followStays(personId, store);
}
