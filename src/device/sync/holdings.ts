import type { User } from '../../domain/core/permissions';
import type { RecordType } from '../../domain/core/record';
import type { FeedState } from '../storage/account-database';

/** The device holds only part of what a query asks about. */
export class NotHeld extends Error {
  /** No facility means that the download is unfinished. */
  constructor(readonly facilityIds: number[] = []) {
    super('This device does not hold these records');
  }
}

/** A query narrows itself to some facilities through its `facilityIds`. Without it, it is about all of the user's. */
export function requireHeld(type: RecordType, input: object, user: User, feed: FeedState | undefined): void {
  if (!feed) throw new NotHeld();
  if (type.reference) return;
  if (!feed.complete || !feed.kinds.includes(type.kind)) throw new NotHeld();
  const asked =
    'facilityIds' in input && Array.isArray(input.facilityIds) && input.facilityIds.length > 0
      ? input.facilityIds
      : user.facilityIds;
  const missing = user.facilityIds.filter((id) => asked.includes(id) && !feed.keptFacilityIds.includes(id));
  if (missing.length > 0) throw new NotHeld(missing);
}
