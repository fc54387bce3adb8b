import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { IMPORTS, openImports } from './importing';
import { accepted, signedInAs, verdict } from './ward';

async function openAsLead() {
  const ward = await openImports();
  const lead = await signedInAs(ward, presets.lead, [1]);
  const send = (kind, text, options = {}) => ward.load(kind, text, { facility: undefined, ...options }, false, lead);
  return { ...ward, lead, send };
}

test('a lead imports every kind into their own facility, and undoes it', async () => {
  const { send } = await openAsLead();
  const done = [];
  for (const [kind, text] of Object.entries({
    residents: 'MRN,Name,Admitted\n1,Al Low,2026-01-01',
    staff: 'Staff ID,Name\nS1,Sam Stone',
    cases: 'MRN,Onset,Site\n1,2026-03-01,GI',
    labs: 'MRN,Collected,Organism\n1,2026-03-01,E. coli',
    treatments: 'MRN,Medication,Start,Days\n1,Cephalexin,2026-03-01,3',
    immunizations: 'MRN,Vaccine,Date\n1,Influenza,2026-03-01',
    observations: 'Date,Action\n2026-03-01,Rub',
    outbreaks: 'Site,Declared\nGI,2026-03-01',
  }))
    done.unshift(await send(kind, text));
  expect(done.map(({ tally }) => tally)).toEqual(Array(8).fill('1 created'));
  for (const { undo } of done) expect((await undo()).kept).toBe(0);
});

test("a lead's file neither reaches nor reveals another facility", async () => {
  const { send, admit, records } = await openAsLead();
  await admit({ facId: 2, unitId: 3, dateOfBirth: '1938-03-25' });
  const answers = [
    await send('residents', 'MRN,Name,Facility\n1,Al Low,2'),
    await send('residents', 'MRN,Name\n007,Al Low'),
    await send('cases', 'MRN,Name,Onset,Site\n007,Al Low,2026-03-01,GI'),
    await send('cases', 'MRN,Onset,Site\n007,2026-03-01,GI'),
    await send('outbreaks', 'Facility,Site,Declared\n2,GI,2026-03-01'),
    await send('observations', 'Facility,Date,Action\n2,2026-03-01,Rub'),
  ];
  expect(answers.map(({ tally }) => tally)).toEqual(Array(6).fill('1 rejected'));
  const chosen = await send('residents', 'MRN,Name\n1,Al Low', { facility: '2' });
  expect(chosen.refusal.message).toContain('No one facility');
  expect(JSON.stringify([answers, chosen])).not.toMatch(/Lovell|1938|Harbour/);
  expect(await records('person')).toHaveLength(1);
});

test('a lead sees and undoes only the imports that are wholly in their facilities', async () => {
  const { load, lead, admin, nurse } = await openAsLead();
  const roster = (...rows) => ['MRN,Name,Facility', ...rows].join('\n');
  const ours = await load('residents', roster('1,Al Low,1'));
  const others = [
    await load('residents', roster('2,Bo Far,2')),
    await load('residents', roster('3,Cy A,1', '4,Di B,2')),
  ];
  const upload = await accepted(admin.post(IMPORTS, { kind: 'cases', fileName: 'list.csv' }));
  expect(await accepted(lead.get(IMPORTS))).toMatchObject([{ id: ours.id }]);
  for (const { id } of [...others, upload]) {
    expect(await verdict(lead.post(`${IMPORTS}/${id}/undo`))).toBe('404 not-found');
    expect(await verdict(lead.post(`${IMPORTS}/${id}/runs`, { dryRun: true }))).toBe('404 not-found');
  }
  expect(await verdict(nurse.get(IMPORTS))).toBe('403 forbidden');
  expect(await accepted(lead.post(`${IMPORTS}/${ours.id}/undo`))).toMatchObject({ undone: 2, kept: 0 });
});

test("a partial undo says whose records it kept, and so does the import's row until it is undone whole", async () => {
  const { send, load, lead, records } = await openAsLead();
  const { id, undo } = await send('residents', 'MRN,Name\n1,Al Low\n2,Bo High');
  const row = async () => (await accepted(lead.get(IMPORTS))).find((each) => each.id === id);
  const built = await load('cases', 'MRN,Onset,Site\n2,2026-03-01,GI');
  // Each resident has a record and a stay.
  const kept = { kept: 2, keptFor: ['Bo High'], keptForMore: 0 };
  expect(await undo()).toEqual({ undone: 2, ...kept });
  expect(await row()).toMatchObject({ undone: null, partlyUndone: kept });
  await built.undo();
  await undo();
  expect(await row()).toMatchObject({ undone: expect.any(String), partlyUndone: null });
  expect(await records('person')).toEqual([]);
});
