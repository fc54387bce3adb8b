import { planRecord } from '../../domain/action-plans/plan';
import { caseRecord } from '../../domain/case-record/case';
import { recordTypes } from '../../domain/catalogue';
import type { RecordType } from '../../domain/core/record';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import { personRecord } from '../../domain/people/person';
import type { FeedState } from '../storage/account-database';

/** The device holds only part of what a query asks about. */
export class NotHeld extends Error {
  /** No facility means that the download is unfinished. */
  constructor(readonly facilityIds: number[] = []) {
    super('This device does not hold these records');
  }
}

const subjects: RecordType[] = [personRecord, caseRecord, outbreakRecord, planRecord];

/** A device that holds a person, a case, an outbreak or a plan holds all that is recorded about them. */
export async function holdsSubjectOf(input: object, store: Reader): Promise<boolean> {
  const named = ['personId', 'caseId', 'id', 'outbreakIds'].flatMap((name) => Reflect.get(input, name) as unknown);
  const ids = named.filter((id) => typeof id === 'string');
  const isHeld = async (id: string): Promise<boolean> => {
    for (const type of subjects) if (await store.get(type, id)) return true;
    return false;
  };
  return ids.length > 0 && (await Promise.all(ids.map(isHeld))).every(Boolean);
}

/** A query narrows itself to some facilities through its `facilityIds`. Without it, it is about all of the user's. */
export function requireHeld(
  type: RecordType,
  input: object,
  user: User,
  feed: FeedState | undefined,
  subjectHeld: boolean,
): void {
  if (!feed) throw new NotHeld();
  if (type.reference) return;
  if (!feed.complete || !feed.kinds.includes(type.kind)) throw new NotHeld();
  if (!type.facilities || subjectHeld) return;
  const asked =
    'facilityIds' in input && Array.isArray(input.facilityIds) && input.facilityIds.length > 0
      ? input.facilityIds
      : user.facilityIds;
  const missing = user.facilityIds.filter((id) => asked.includes(id) && !feed.keptFacilityIds.includes(id));
  if (missing.length > 0) throw new NotHeld(missing);
}

/** The kinds of record that were added after the release which made this download. */
export function kindsLackedBy(feed: FeedState | undefined): string[] {
  return feed?.complete ? [...recordTypes.keys()].filter((kind) => !feed.kinds.includes(kind)) : [];
}
