import { expect, test } from 'vitest';
import { bothValues } from '../../src/features/sync/refusal-words';

test('a conflict over a field with no words shows both texts, but never an id or a hash', () => {
  const conflicts = [
    { field: 'preferredName', mine: 'Peg', theirs: 'Maggie' },
    { field: 'photo', mine: 'a'.repeat(64), theirs: 'b'.repeat(64) },
  ];
  expect(bothValues({ problem: { conflicts }, fields: [] }, 'DD-MM-YYYY')).toEqual([
    { label: 'Preferred name', mine: 'Peg', theirs: 'Maggie' },
    { label: 'Photo', mine: 'Your version', theirs: 'Their version' },
  ]);
});
