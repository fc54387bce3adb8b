import type { CommandStore } from '../core/staged-store';
import type { Reader } from '../core/store';
import { specimenOf } from '../labs/join-results';
import { labRecord } from '../labs/lab';
import { recordsAboutPeople, type AboutPerson, type RecordAboutPerson } from '../people/about-person';
import { treatmentRecord } from '../treatments/treatment';
import type { Merge } from './merge';

type OfCase = RecordAboutPerson<AboutPerson & { caseId: string | null }>;

/** Every kind of record that can belong to a case. */
export function caseChildren({ catalogue }: CommandStore): OfCase[] {
  return recordsAboutPeople(catalogue).filter(({ indexes }) => indexes?.includes('caseId')) as OfCase[];
}

/**
 * The ids of courses and organisms that were added to the kept side since a merge, but belong to a time-out or a
 * specimen that has gone back to the other.
 */
export async function newlyHangingOn(
  { journal }: Merge,
  [index, keptId, otherId]: ['personId' | 'caseId', string, string],
  store: Reader,
): Promise<Set<string>> {
  const isNew = ({ id }: { id: string }): boolean => !journal.some((change) => change.id === id);
  const courses = new Set((await store.find(treatmentRecord, index, otherId)).map(({ id }) => id));
  const added = (await store.find(treatmentRecord, index, keptId)).filter(isNew);
  // The set grows as it is read, so a course that follows a new one is found too.
  for (const earlier of courses) for (const { id, follows } of added) if (follows === earlier) courses.add(id);
  const labs = await store.find(labRecord, index, keptId);
  const specimens = new Set((await store.find(labRecord, index, otherId)).map(specimenOf));
  for (const lab of labs) if (!isNew(lab)) specimens.delete(specimenOf(lab));
  const hanging = [
    ...added.filter(({ id }) => courses.has(id)),
    ...labs.filter((lab) => lab.labId && specimens.has(specimenOf(lab))),
  ];
  return new Set(hanging.filter(isNew).map(({ id }) => id));
}
