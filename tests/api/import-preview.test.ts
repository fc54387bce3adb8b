import { expect, test } from 'vitest';
import { withHint } from '../../src/server/imports/print-report';
import { openImports } from './importing';

const optionsOf = ({ refusals }) => refusals.map(({ option }) => option);

test('asks at once for columns, the year, the order of dates and the facility', async () => {
  const { load } = await openImports();
  const text = 'Code,Name,Sex,Sex,DOB,Admitted\n1,"Low, Al",M,M,01/02/1940,3 Jan\n2,"High, Bo",F,F,03/04/1941,4 Jan';
  const first = await load('residents', text, { facility: undefined }, true);
  expect(optionsOf(first)).toEqual(['map', 'map', 'year', 'dateOrder', 'facility']);
  expect(first.refusal).toEqual(first.refusals[0]);
  expect(first.fields.find(({ name }) => name === 'dateOfBirth').column).toBe(4);

  const answers = { map: { patientId: 'Code', gender: '#3' }, year: 2026, dateOrder: 'dmy' };
  expect(await load('residents', text, answers, true)).toMatchObject({ refusals: [], tally: '2 created' });
});

test('asks the order of dates that have no year, unless one of them settles it', async () => {
  const { load } = await openImports();
  const open = await load('cases', 'ID,Onset\n7,4/5\n8,4/6', {}, true);
  expect(optionsOf(open)).toEqual(['year', 'dateOrder']);
  expect(open.refusals[1].message).toContain('"4/5"');
  expect(optionsOf(await load('cases', 'ID,Onset\n7,4/5\n8,4/18', {}, true))).toEqual(['year']);
});

test('gives the command line a flag for each question', () => {
  const others = [{ message: 'Which order?', option: 'dateOrder' }];
  expect(withHint({ message: 'Which year?', option: 'year', others })).toMatch(/^Which year.*--year.*\n.*--date-order/);
});
