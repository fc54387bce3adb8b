import { compareText, type Reader } from '../core/store';
import type { Lists } from '../lists/list';
import { readLists } from '../lists/storage';
import { readGroups } from '../people/about-person';
import { drugOf } from '../treatments/drugs';
import { lastDayOf, treatmentRecord, type Treatment } from '../treatments/treatment';
import { plainEntry, type NamedEntry } from './entry';
import { DRUGS_FOR, NO_END, type Episode } from './episode';
import { clearanceRecord, refusalRecord, type Clearance, type Refusal, type Virus } from './records';

/** A decision, with the record that holds it. `virus` is what its drug is for. */
export type Held = { entry: NamedEntry; virus?: Virus } & (
  { course: Treatment; refusal?: undefined } | { refusal: Refusal; course?: undefined }
);

type DrugLists = Lists<'medications' | 'routes'>;

export function virusOf(
  drug: number | string | null | undefined,
  { medications }: Lists<'medications'>,
): Virus | undefined {
  return (['influenza', 'covid'] as const).find((virus) => medications.is(drug ?? null, ...DRUGS_FOR[virus]));
}

function isCourseIn(episode: Episode, course: Treatment, { medications, routes }: DrugLists): boolean {
  return (
    medications.is(course.medicationId ?? course.customMedication, ...DRUGS_FOR[episode.virus]) &&
    !routes.is(course.route, 'topical', 'eye', 'ear') &&
    course.daysOfTherapy !== 0 &&
    course.startDate <= episode.to &&
    (lastDayOf(course) ?? NO_END) >= episode.from
  );
}

/** What rules out one virus's drug says nothing of the other's. */
function isRefusalIn(episode: Episode, { date, virus }: Refusal): boolean {
  const isOfVirus = virus === episode.virus || [virus, episode.virus].includes('either');
  return isOfVirus && date >= episode.from && date <= episode.to;
}

function heldBy(course: Treatment, { medications }: DrugLists): Held {
  const drug = drugOf(course, medications);
  const entry = plainEntry({
    ...course,
    decision: course.prophylactic ? 'prophylaxis' : 'treatment',
    medicationId: drug?.id ?? null,
    endDate: lastDayOf(course),
    note: course.notes,
  });
  return {
    course,
    virus: virusOf(course.medicationId ?? course.customMedication, { medications }),
    entry: { ...entry, id: course.id, medication: drug?.displayText ?? course.customMedication },
  };
}

function refusalEntry(refusal: Refusal): NamedEntry {
  return { ...plainEntry({ ...refusal, startDate: refusal.date }), id: refusal.id, medication: null };
}

/** Two of one day are told apart by what they are, because the clocks of two tablets cannot say which came last. */
function orderOf({ entry, course, refusal }: Held): string {
  if (course) return [entry.startDate, entry.endDate ?? NO_END, course.prophylactic ? 1 : 2, course.created].join();
  return [entry.startDate, entry.startDate, refusal.superseded ? 0 : 3, refusal.created].join();
}

/** Each person's decisions, oldest first. The last one stands. */
export async function readHistories(
  store: Reader,
  personIds: readonly string[],
): Promise<(personId: string, episode: Episode) => Held[]> {
  const lists = await readLists(store, 'medications', 'routes');
  const coursesOf = await readGroups(store, treatmentRecord, 'personId', personIds);
  const refusalsOf = await readGroups(store, refusalRecord, 'personId', personIds);
  return (personId, episode) =>
    [
      ...coursesOf(personId)
        .filter((course) => isCourseIn(episode, course, lists))
        .map((course) => heldBy(course, lists)),
      ...refusalsOf(personId)
        .filter((refusal) => isRefusalIn(episode, refusal))
        .map((refusal) => ({ refusal, entry: refusalEntry(refusal) })),
    ].toSorted((a, b) => compareText(orderOf(a), orderOf(b)) || compareText(a.entry.id, b.entry.id));
}

function isReplaced({ course, virus, entry }: Held, after: readonly Held[]): boolean {
  if (!course) return after.length > 0;
  // A refusal is of the other virus's drug only if it followed that, and left this one running.
  return after.some((next, at) =>
    next.course ? next.virus === virus : at === 0 || (entry.endDate ?? NO_END) <= next.entry.startDate,
  );
}

/** The last decision, and before it any course that nothing has replaced: a drug for one virus leaves the other's. */
export function standingIn(history: readonly Held[]): Held[] {
  return history.filter((held, at) => !isReplaced(held, history.slice(at + 1)));
}

/** Each person's clearances, oldest first. One from another episode is too old to dose by. */
export async function readClearances(
  store: Reader,
  personIds: readonly string[],
): Promise<(personId: string, episode: Episode) => Clearance[]> {
  const clearancesOf = await readGroups(store, clearanceRecord, 'personId', personIds);
  return (personId, { from, to }) =>
    clearancesOf(personId)
      .filter(({ date }) => date >= from && date <= to)
      .toSorted((a, b) => compareText(a.date + a.updated, b.date + b.updated));
}
