import { expect, test } from 'vitest';
import { mergeEdit } from '../../src/domain/edits/merge-edit';

/** Someone else has changed the name from Lovell. */
const current = Object.freeze({ name: 'King', city: 'Guelph', bed: null });

test('overwrites the fields sent when there are no starting values', () => {
  expect(mergeEdit(current, { name: 'Byron', city: null })).toEqual({ name: 'Byron', city: null, bed: null });
});

test('leaves a field that is sent as undefined', () => {
  expect(mergeEdit(current, { city: undefined }, { city: 'Elora' })).toEqual(current);
});

test('merges a change to another field, without undoing theirs', () => {
  const merged = mergeEdit(current, { name: 'Lovell', city: 'Elora' }, { name: 'Lovell', city: 'Guelph' });
  expect(merged).toEqual({ name: 'King', city: 'Elora', bed: null });
});

test('accepts the same change twice', () => {
  expect(mergeEdit(current, { name: 'King' }, { name: 'Lovell' })).toEqual(current);
});

test('treats a missing starting value and null as the same', () => {
  expect(mergeEdit(current, { bed: 4 }, { bed: undefined }).bed).toBe(4);
});

test('refuses different changes to the same fields, giving both values of each', () => {
  const conflicts = [
    { field: 'name', mine: 'Byron', theirs: 'King' },
    { field: 'bed', mine: 4, theirs: null },
  ];
  expect(() =>
    mergeEdit(current, { name: 'Byron', city: 'Elora', bed: 4 }, { name: 'Lovell', city: 'Guelph', bed: 2 }),
  ).toThrow(expect.objectContaining({ code: 'conflict', details: { conflicts } }));
});

test.each([
  ['keeps what each of us added', [1], [1, 2], [1, 3], [1, 3, 2]],
  ['drops what each of us removed', [1, 2, 3], [2, 3], [1, 2], [2]],
  ['adds once what we both added', [1], [1, 2, 3], [1, 2], [1, 2, 3]],
  ['compares items by content', [{ id: 1 }], [{ id: 1 }, { id: 2 }], [{ id: 3 }], [{ id: 3 }, { id: 2 }]],
])('merges lists by item: %s', (_, started, mine, theirs, merged) => {
  expect(mergeEdit({ list: theirs }, { list: mine }, { list: started })).toEqual({ list: merged });
});
