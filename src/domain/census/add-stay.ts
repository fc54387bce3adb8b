import { z } from 'zod';
import type { CommandContext } from '../core/command';
import { calendarDate, derivedId, listId, newId, recordId } from '../core/fields';
import { parseInput } from '../core/parse-input';
import { check, REQUIRED } from '../core/problem';
import { found } from '../core/store';
import { mergeRelated, startingValues } from '../edits/merge-edit';
import { requirePerson } from '../people/about-person';
import { requireUnlocked } from '../people/locks';
import { withStays } from './chain';
import { endOpenRecords, recordsToEnd } from './end-open-records';
import { assumedUpTo } from './implied-stays';
import { checkChosenPlace, checkStayDate, newStay, nextDay } from './new-stay';
import { saveStays } from './save-stays';
import { isEnding, PLACING_KINDS, readStays, samePlace, stayKind, stayOn, type StayFields } from './stay';

export const stayInput = z.object({
  id: recordId.describe('The resident'),
  stayId: newId,
  kind: stayKind,
  date: calendarDate.optional().describe('By default, today'),
  until: calendarDate.nullish().describe('For a leave or an admission that has already ended'),
  facilityId: listId.optional().describe('By default, where they were on that date'),
  unitId: listId.nullish(),
  bedId: listId.nullish(),
  ...recordsToEnd.shape,
  from: startingValues,
});

type Endings = z.output<typeof recordsToEnd>;
type StayInput = Omit<z.output<typeof stayInput>, keyof Endings> & Partial<Endings>;

function madeRoomFor({ kind, date }: StayFields, stays: readonly StayFields[]): StayFields[] {
  // A bed is often freed first, and the reason recorded afterwards with its true date.
  const last = stays.at(-1);
  const freed = isEnding(kind) && last?.kind === 'move' && last.bedId === null && last.date > date;
  const chain = freed ? stays.slice(0, -1) : [...stays];
  if (kind === 'death') return assumedUpTo(chain, date);
  // An admission that nobody dated moves back, because whatever happened earlier shows that they were here.
  return kind === 'admit' ? chain : [...assumedUpTo(chain.slice(0, 1), date), ...chain.slice(1)];
}

/** A move to the bed that they were in. */
function changesNothing(moveId: string, chain: readonly StayFields[]): boolean {
  const at = chain.findIndex(({ id }) => id === moveId);
  const [last, move] = [chain[at - 1], found(chain[at])];
  return last !== undefined && last.presence !== 'gone' && samePlace(last, move) && !last.bedClashWith;
}

/** The work of every command that adds to a resident's stays. */
export async function addStay(input: StayInput, context: CommandContext): Promise<void> {
  const { store, queued } = context;
  const { stayId: id, kind, until, from } = input;
  const person = await requirePerson(store, input.id);
  check({ id: person.personType === 'Staff' && 'Staff have no beds or stays' });
  await requireUnlocked('stays', person, context);
  if (input.date) await checkStayDate('date', input.date, person, context);
  if (until) await checkStayDate('until', until, person, context);
  const stays = await readStays(store, person.id);
  const date = input.date ?? (await nextDay(person, stays, context));
  check({
    facilityId: kind === 'transfer' && !input.facilityId && REQUIRED,
    until:
      until &&
      ((kind !== 'admit' && kind !== 'leave' && 'Only a leave or an admission takes an end date') ||
        (until < date && 'End date cannot be before the start date')),
  });

  const then = stayOn(stays, date) ?? person;
  const placing = PLACING_KINDS.includes(kind);
  const { facilityId = then.facilityId, unitId = null, bedId = null } = placing ? input : then;
  const place = { facilityId, unitId, bedId };
  if (placing) await checkChosenPlace(place, context);
  // Two people who each moved the resident somewhere else must settle which is true.
  if (from && placing) mergeRelated(person, { unitId, bedId }, from, () => true);

  let stay = newStay(person, { id, kind, date }, place);
  const chain = madeRoomFor(stay, stays);
  const current = chain.findLast((each) => each.date <= date);
  check({ date: !current && kind !== 'admit' && 'Date cannot be before their admission' });
  const isIn = current !== undefined && current.presence !== 'gone';
  if (queued && kind === 'admit' && isIn && !until)
    stay = { ...stay, kind: facilityId === current.facilityId ? 'move' : 'transfer', secondAdmission: true };
  const repeated = queued && current?.kind === kind && current.date === date && !until && !placing;
  const end = { id: derivedId(id, 'end'), kind: kind === 'leave' ? 'return' : 'discharge' } as const;
  const added = withStays(chain, stay, ...(until ? [newStay(person, { ...end, date: until }, place)] : []));
  if (!repeated && !(kind === 'move' && changesNothing(id, added)))
    await saveStays(person.id, added, context, { chosenId: id });
  await endOpenRecords(repeated ? current : stay, parseInput(recordsToEnd, input), context);
}
