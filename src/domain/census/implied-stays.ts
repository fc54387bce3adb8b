import type { CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { censusToday } from '../people/about-person';
import type { PersonFields } from '../people/person';
import { checkPlace } from '../places/check-place';
import { withStays } from './chain';
import { checkChosenPlace, checkStayDate, newStay, nextDay } from './new-stay';
import { saveStays } from './save-stays';
import { readStays, samePlace, type StayFields } from './stay';

/** Stays for callers that only say how things stand: the API's person calls, and imports. */

const endingOf = { D: 'discharge', T: 'transferOut' } as const;

export async function firstStays(
  person: PersonFields,
  admissionDate: string | null | undefined,
  context: CommandContext,
): Promise<void> {
  const { status, dateOfDeath } = person;
  const today = await censusToday(person, context);
  const place = status === 'C' ? person : { ...person, bedId: null };
  await (status === 'C' ? checkChosenPlace : checkPlace)(place, context);
  if (admissionDate) await checkStayDate('admissionDate', admissionDate, person, context);

  const [id, endId] = [derivedId(person.id, 'admission'), derivedId(person.id, 'end')];
  const stays: StayFields[] = [];
  if (status === 'C' || admissionDate)
    stays.push(
      newStay(person, { id, kind: 'admit', date: admissionDate ?? today, dateAssumed: !admissionDate }, place),
    );
  if (status !== 'C') {
    const kind = dateOfDeath ? 'death' : endingOf[status];
    stays.push(newStay(person, { id: endId, kind, date: dateOfDeath ?? today, dateAssumed: !dateOfDeath }, place));
  }
  await saveStays(person.id, withStays([], ...stays), context, { dateField: 'admissionDate', chosenId: id });
}

/** A date that nobody gave cannot contradict a date of death. */
export function assumedUpTo(stays: readonly StayFields[], date: string): StayFields[] {
  return stays.map((stay) => (stay.dateAssumed && stay.date > date ? { ...stay, date } : stay));
}

export async function impliedStays(
  before: PersonFields,
  wanted: PersonFields,
  id: string,
  context: CommandContext,
): Promise<void> {
  const { status, dateOfDeath, facilityId } = wanted;
  const stored = await readStays(context.store, before.id);
  if (dateOfDeath) {
    const earlier = assumedUpTo(
      stored.filter(({ kind }) => kind !== 'death'),
      dateOfDeath,
    );
    const death =
      stored.find(({ kind }) => kind === 'death') ?? newStay(before, { id, kind: 'death', date: dateOfDeath });
    const stays = withStays(earlier, { ...death, date: dateOfDeath });
    return saveStays(before.id, stays, context, { dateField: 'dateOfDeath' });
  }

  const today = { id, date: await nextDay(before, stored, context), dateAssumed: true };
  // With the date of death taken away, that stay is a plain discharge.
  let stays = stored.map((stay): StayFields => (stay.kind === 'death' ? { ...stay, kind: 'discharge' } : stay));
  if (before.dateOfDeath && stays.at(-2)?.presence === 'gone') stays = stays.slice(0, -1);
  const last = stays.at(-1);
  if (status !== 'C') {
    const ending = last?.presence === 'gone' ? stays.pop() : undefined;
    stays.push({ ...(ending ?? newStay(before, { ...today, kind: 'discharge' })), kind: endingOf[status] });
  } else if (before.status !== 'C' || !samePlace(before, wanted)) {
    await checkChosenPlace(wanted, context);
    const kind = before.status === 'C' ? (facilityId === before.facilityId ? 'move' : 'transfer') : 'admit';
    stays.push(newStay(wanted, { ...today, kind }));
  }
  await saveStays(before.id, stays, context, { dateField: 'status', chosenId: id });
}
