import { expect, test } from 'vitest';
import { notesWith, RAPID_TESTS, rapidFields } from '../../src/domain/labs/rapid-tests';
import { List } from '../../src/domain/lists/list';
import { declared } from '../support/lists';
import { rename } from '../support/renames';
import { accepted, openWard } from './ward';

const RESULTS = RAPID_TESTS.flatMap(({ results }) => results);

async function presetsOf({ admin }) {
  const lists = {};
  for (const name of ['labProcedures', 'labSources', 'labResults', 'organisms'])
    lists[name] = new List(declared(name), await accepted(admin.get(`/api/lists/${name}`)));
  return RESULTS.map((result) => rapidFields(result, lists));
}

async function archive({ admin }, list, name) {
  const { id } = (await accepted(admin.get(`/api/lists/${list}`))).find(({ displayText }) => displayText === name);
  await accepted(admin.put(`/api/lists/${list}/${id}`, { archived: true }));
}

test("every preset is a result that can be saved, in the home's own words", async () => {
  const ward = await openWard();
  await rename(ward.admin, 'labResults', 'Positive', 'Detected');
  await rename(ward.admin, 'organisms', 'Influenza A', 'Flu A');
  const person = await ward.admit();
  const saved = [];
  for (const fields of await presetsOf(ward)) saved.push(await ward.addLab(person, { ...fields, colonyCount: null }));
  expect(saved.map(({ result, organism }) => [result, organism])).toEqual([
    ['Negative', 'SARS-CoV-2'],
    ['Detected', 'SARS-CoV-2'],
    ['Negative', null],
    ['Detected', 'Flu A'],
    ['Detected', 'Influenza B'],
    ['Negative', 'Respiratory syncytial virus (RSV)'],
    ['Detected', 'Respiratory syncytial virus (RSV)'],
  ]);
});

test('a preset never records an entry that the home has put away', async () => {
  const ward = await openWard();
  await archive(ward, 'labProcedures', 'Rapid antigen test');
  await archive(ward, 'organisms', 'Influenza B');
  const presets = await presetsOf(ward);
  expect(presets[1]).toMatchObject({ procedure: 'POC Device', result: 'Preliminary Positive - POC Device' });
  expect(presets[4]).toBeUndefined();
});

test("changing the preset keeps the nurse's note, and drops the last preset's", () => {
  const negative = notesWith(RESULTS[2], 'Faint line');
  expect([negative, notesWith(RESULTS[3], negative)]).toEqual([
    'Tested for influenza A and B. Faint line',
    'Faint line',
  ]);
});

test('a negative influenza preset names the virus on the line list', async () => {
  const ward = await openWard();
  const person = await ward.admit();
  const { id: caseId } = await ward.openCase(person);
  const outbreak = await ward.declare();
  await accepted(ward.admin.post(`/api/outbreak/${outbreak.id}/cases/${caseId}`));
  const at = RESULTS.findIndex(({ note }) => note);
  const fields = { ...(await presetsOf(ward))[at], colonyCount: null, notes: notesWith(RESULTS[at], 'Second swab') };
  await ward.addLab(person, { ...fields, caseId });
  const { lines } = await accepted(ward.admin.get(`/api/outbreak/${outbreak.id}/line-list`));
  expect(lines[0].values.Result).toBe('Negative, tested for influenza A and B');
});
