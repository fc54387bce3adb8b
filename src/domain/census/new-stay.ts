import type { CommandContext } from '../core/command';
import { check } from '../core/problem';
import { about, censusToday, todayAmong } from '../people/about-person';
import type { PersonFields } from '../people/person';
import { checkOffered, checkPlace } from '../places/check-place';
import type { Place } from '../places/places';
import { later } from '../time/calendar';
import type { StayFields, StayKind } from './stay';

/** The day for a change that was given none: today, but never before the latest stay. */
export async function nextDay(
  person: PersonFields,
  stays: readonly StayFields[],
  context: CommandContext,
): Promise<string> {
  return later(await censusToday(person, context), stays.at(-1)?.date ?? '');
}

export async function checkStayDate(
  field: string,
  date: string,
  person: PersonFields,
  context: CommandContext,
): Promise<void> {
  check({ [field]: date > (await todayAmong([person.facilityId], context)) && 'Date cannot be in the future' });
}

export async function checkChosenPlace(place: Place, context: CommandContext): Promise<void> {
  await checkPlace(place, context);
  await checkOffered(place, context);
}

/** Linking it into the chain fills in the rest. */
export function newStay(
  person: PersonFields,
  { id, kind, date, dateAssumed = false }: { id: string; kind: StayKind; date: string; dateAssumed?: boolean },
  { facilityId, unitId, bedId }: Place = person,
): StayFields {
  const unlinked = { position: 0, until: null, presence: 'here' } as const;
  const unflagged = { bedClashWith: null, secondAdmission: false };
  return { ...about(person, facilityId), id, kind, date, dateAssumed, unitId, bedId, ...unflagged, ...unlinked };
}
