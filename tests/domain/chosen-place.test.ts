import { expect, test } from 'vitest';
import { nearestOnOffer } from '../../src/ui/filters/location-choice';

const facilities = [{ id: 1, archived: true }, { id: 2 }, { id: 3 }];
const units = [
  { id: 10, facilityId: 1 },
  { id: 30, facilityId: 3 },
  { id: 31, facilityId: 3, archived: true },
];
const workplace = { facilities, units, keptFacilities: facilities };

test.each([
  ['no choice', undefined, { facilityId: 2 }],
  ['all facilities', {}, {}],
  ['a unit alone', { unitId: 30 }, { facilityId: 3, unitId: 30 }],
  ['an archived unit', { unitId: 31 }, { facilityId: 3 }],
  ['an archived facility', { facilityId: 1, unitId: 10 }, { facilityId: 2 }],
  ["a facility that is no longer the user's", { facilityId: 9, unitId: 90 }, { facilityId: 2 }],
  ['a category that is gone', { category: 'North' }, { facilityId: 2 }],
])('%s: %j is opened as %j', (_, choice, place) => {
  expect(nearestOnOffer(choice, workplace)).toEqual(place);
});
