import { placeMatcher } from '../../../domain/imports/match-place';
import type { Person } from '../../../domain/people/person';
import type { Place } from '../../../domain/places/places';
import type { FeedContext, Review } from '../message/feed-context';
import { NeedsReview } from '../message/patient';
import type { Location } from './visit';

const namesPlace = ({ unit, room, bed }: Location): boolean => Boolean(unit ?? room ?? bed);

/** Undefined where the message gives no reason to put them anywhere. */
export function findPlace(
  location: Location,
  { reference, facilityId: named }: FeedContext,
  { withoutBed }: Review,
  person?: Person,
): Place | undefined {
  const { unit, room, bed } = location;
  const facilityId = named ?? person?.facilityId;
  const anywhere = facilityId ? { facilityId, unitId: null, bedId: null } : undefined;
  if (!namesPlace(location)) return person?.status === 'C' ? undefined : anywhere;

  const match = placeMatcher(reference.units);
  const places = reference.facilities.flatMap(({ id }) => {
    const found = id === (named ?? id) ? match(id, withoutBed ? { unit } : location) : 'unknown';
    return typeof found === 'string' ? [] : { facilityId: id, ...found };
  });
  // Homes of one chain often number their beds alike.
  const [place, rival] = places.some((each) => each.facilityId === facilityId)
    ? places.filter((each) => each.facilityId === facilityId)
    : places;
  if (place && !rival && place.bedIds.length <= 1)
    return { facilityId: place.facilityId, unitId: place.unitId, bedId: place.bedIds[0] ?? null };
  if (withoutBed) return anywhere;
  const text = [unit, room, bed].filter(Boolean).join(', ');
  throw new NeedsReview(place ? `More than one bed fits "${text}".` : `There is no bed "${text}".`, 'bed');
}
