import { expect, test } from 'vitest';
import { growsNothing, looksForOneOrganism } from '../../src/domain/labs/growth';
import { List } from '../../src/domain/lists/list';
import { chooseResult } from '../../src/features/labs/choose-result';
import { changesIn, startEdit, withDraft } from '../../src/ui/forms/edits';
import { declared } from '../support/lists';

const reloaded = (draft) => JSON.parse(JSON.stringify(draft));
const listOf = (name, codes) =>
  new List(
    declared(name),
    Object.entries(codes).map(([displayText, code], at) => ({ id: at + 1, displayText, code, archived: false })),
  );

test('a draft from before a form gained a field saves what is typed there, and keeps its own starting values', () => {
  const draft = { notes: 'Mine', from: { notes: null } };
  const form = withDraft(startEdit({ notes: 'Theirs', difficileTest: null }, ['notes', 'difficileTest']), draft);
  expect(changesIn({ ...form, difficileTest: 'toxin' })).toEqual({
    notes: 'Mine',
    difficileTest: 'toxin',
    from: { notes: null, difficileTest: null },
  });
});

test("a time-out's draft does not claim to have seen a course that began since", () => {
  const initial = { decision: 'narrow', next: {}, from: { decision: 'narrow', 'next.dosage': '1 g' } };
  expect(withDraft(initial, { decision: 'narrow', from: { decision: null } }).from).toEqual({ decision: null });
});

test('a culture comes back after a slip on Negative and a reload, unless another organism was chosen', () => {
  const results = listOf('labResults', { Positive: 'positive', Negative: 'negative', Pending: 'pending' });
  const choose = (values, result) => ({ ...values, ...chooseResult(values, result, results, '2026-03-10') });
  const susceptibilities = [{ medicationId: 1, result: 'S' }];
  const grown = { result: 'Positive', cultureDate: '2026-03-08', organism: 'MRSA', colonyCount: 900, susceptibilities };
  const slipped = reloaded(choose(grown, 'Negative'));
  expect(slipped).toMatchObject({ organism: null, colonyCount: null, susceptibilities: [] });
  expect(choose(slipped, 'Positive')).toEqual(grown);
  expect(choose(choose(slipped, 'Pending'), 'Positive')).toEqual(grown);
  expect(choose({ ...slipped, organism: 'VRE' }, 'Positive')).toMatchObject({ organism: 'VRE', susceptibilities: [] });
});

test('a toxin assay grows nothing, and a screening culture does, although each looks for one organism', () => {
  const lists = { labProcedures: listOf('labProcedures', { Toxin: 'toxin', Screen: 'screening' }) };
  const asked = (name) => [growsNothing(name, lists), looksForOneOrganism(name, lists)];
  expect([asked('Toxin'), asked('Screen')]).toEqual([
    [true, true],
    [false, true],
  ]);
});
