import { expect, test } from 'vitest';
import { placeMatcher } from '../../src/domain/imports/match-place';

/** One unit. Each bed's id is its place in the list, from 1. */
function bedsFitting(beds, text) {
  const rooms = beds.map(([room, bed], at) => ({
    id: at + 1,
    displayText: room,
    beds: [{ id: at + 1, displayText: bed }],
  }));
  const match = placeMatcher([{ id: 1, facilityId: 1, code: 'B', displayText: 'Birch', rooms }])(1, text);
  return match.bedIds ?? match;
}

const both = [
  ['1-01', '1'],
  ['1', '1'],
];

test.each([
  [both, { room: '1-01' }, [1]],
  [both, { room: '1' }, [2]],
  [both, { room: 'Room 1', bed: '01' }, [2]],
  [both, { unit: 'Birch', room: 'Chambre 1-01', bed: '1' }, [1]],
  [[['1', '1']], { room: '1-01' }, 'unknown'],
  [[['1-01', '1']], { room: '1' }, 'unknown'],
  [[['1-01', 'A']], { room: '1', bed: '1' }, 'unknown'],
  [[['101', 'A']], { room: 'Room 0101a' }, [1]],
  [[['101', '01']], { room: '101', bed: '1' }, [1]],
  [[['101', '101A']], { room: '101A' }, [1]],
  [[['101', '3']], { unit: 'Birch', bed: 'Bed 03' }, [1]],
])('among %j, %j is %j', (beds, text, expected) => {
  expect(bedsFitting(beds, text)).toEqual(expected);
});
