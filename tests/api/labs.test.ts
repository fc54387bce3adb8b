import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { saveUser } from '../support/clinic';
import { accepted, culture, errorsOf, NOT_IN_LIST, openWard } from './ward';

async function withUti() {
  const ward = await openWard();
  const person = await ward.admit({ admissionDate: '2026-02-01' });
  const { id: caseId } = await ward.openUti(person);
  const record = (fields) => ward.nurse.post('/api/labs', { ...culture, clientId: person.id, ...fields });
  return { ...ward, person, caseId, record, edit: ({ id }, fields) => ward.nurse.put(`/api/labs/${id}`, fields) };
}

const FIELDS = ['collectionDate', 'cultureDate', 'procedure', 'organism', 'source', 'reason', 'labId'];

test.each([
  ['Positive', []],
  ['Indeterminate', []],
  ['Preliminary Positive - POC Device', []],
  ['Preliminary Indeterminate - POC Device', []],
  ['Negative', ['organism']],
  ['Assumed Negative', ['organism']],
  ['Preliminary Negative - POC Device', ['organism']],
  ['Pending', ['cultureDate', 'organism']],
  ['Test Not Performed', ['organism', 'source', 'reason', 'labId']],
  ['Refused', ['procedure', 'organism', 'source', 'reason', 'labId']],
])('a result of %s needs every field but %j', async (result, optional) => {
  const { record } = await withUti();
  for (const field of FIELDS) {
    const { body } = await record({ result, [field]: null });
    expect([field, Object.keys(body.errors ?? {})]).toEqual([field, optional.includes(field) ? [] : [field]]);
  }
});

test('refuses dates out of order, an unknown result, and the case of someone else', async () => {
  const { record, admit, openCase } = await withUti();
  expect(await errorsOf(record({ cultureDate: '2026-03-05' }))).toEqual({
    cultureDate: 'Culture date cannot be before the collection date',
  });
  expect(await errorsOf(record({ cultureDate: '2026-03-11' }))).toEqual({
    cultureDate: 'Culture date cannot be in the future',
  });
  expect(await errorsOf(record({ result: 'Maybe' }))).toEqual({ result: NOT_IN_LIST });
  expect(await errorsOf(record({ caseId: (await openCase(await admit({ patientId: '8' }))).id }))).toHaveProperty(
    'caseId',
  );
});

test.each([
  [100_000, 'cfu/mL', true],
  [100_000, 'cfu/L', false],
  [1e8, 'cfu/L', true],
  [100, '10^6 cfu/L', true],
  [99, '10^6 cfu/L', false],
])('%d %s in voided urine meets the definition: %s', async (colonyCount, colonyUnit, met) => {
  const { record, caseId, readCase } = await withUti();
  await accepted(record({ caseId, colonyCount, colonyUnit }));
  expect((await readCase(caseId)).ruleIds).toEqual(met ? ['uti-without-catheter'] : []);
});

test('the first positive result linked is primary, until it is changed, unlinked or deleted', async () => {
  const { nurse, record, edit, caseId, readCase } = await withUti();
  const primary = async () => (await readCase(caseId)).primaryOrganism;
  const pending = await accepted(record({ caseId, result: 'Pending', organism: null }));
  expect(await primary()).toBeNull();
  await accepted(edit(pending, { result: 'Positive', organism: 'Escherichia coli' }));
  const second = await accepted(record({ caseId, organism: 'Enterococcus' }));
  expect(await primary()).toBe('Escherichia coli');
  await accepted(nurse.put(`/api/symptomDetails/${caseId}`, { primaryLabId: second.id }));
  expect(await primary()).toBe('Enterococcus');
  expect(await accepted(nurse.get(`/api/symptomDetail/${caseId}/labs`))).toHaveLength(2);

  await accepted(edit(pending, { caseId: null }));
  await accepted(nurse.delete(`/api/labs/${second.id}`));
  expect(await readCase(caseId)).toMatchObject({ primaryOrganism: null, result: null, ruleIds: [], labRecords: [] });
});

test('makes lab IDs that differ even in one instant', async () => {
  const { record } = await withUti();
  const made = async () => (await accepted(record({ labId: null, automaticLabId: true }))).labId;
  expect(new Set([await made(), await made(), null]).size).toBe(3);
});

test('filters and sorts the list, and counts each day', async () => {
  const { admin, nurse, person, caseId, addLab, hire } = await withUti();
  const swab = { procedure: 'PCR', source: 'Nasal swab', reason: 'Contact', organism: null };
  await addLab(person, { labId: 'A', caseId });
  await addLab(person, { ...swab, labId: 'B', result: 'Pending', collectionDate: '2026-03-09', cultureDate: null });
  await addLab(await hire(), { ...swab, labId: 'C', result: 'Negative', cultureDate: '2026-03-07' });
  for (const [search, labIds] of Object.entries({
    '': 'BAC',
    'sort=result': 'CBA',
    'start=2026-03-08&end=2026-03-08': 'A',
    'collectionStart=2026-03-07': 'B',
    'site=UTI': 'A',
    'organism=Escherichia coli': 'A',
    'result=Pending&result=Negative': 'BC',
    'source=Nasal swab&procedure=PCR&reason=Contact': 'BC',
    'clientType=Staff': 'C',
    'lastName=lov': 'BA',
    'recent=true': 'BC',
    'facIds=2': '',
    'labId=C': 'C',
    [`caseId=${caseId}`]: 'A',
    [`clientId=${person.id}&sort=cultureDate`]: 'BA',
  })) {
    const { content } = await accepted(admin.get(`/api/labs?${search}`));
    expect([search, content.map(({ labId }) => labId).join('')]).toEqual([search, labIds]);
    expect((await accepted(admin.get(`/api/labs/table/export?${search}`))).tables[0].rows).toHaveLength(labIds.length);
  }
  expect((await accepted(nurse.get('/api/labs'))).totalElements).toBe(2);
  expect(await accepted(admin.get('/api/labs/summary?withTotal=true'))).toMatchObject([
    { dateKey: '2026-03-09', client: { pending: 1, positive: 0 } },
    { dateKey: '2026-03-08', client: { positive: 1 }, staff: { negative: 0 } },
    { dateKey: '2026-03-07', client: { negative: 0 }, staff: { negative: 1 } },
    { dateKey: 'Total', client: { performed: 2, tested: 1 }, staff: { performed: 1, tested: 1 } },
  ]);
});

test('a result that counts as nothing has a column, so that the summary adds up', async () => {
  const { admin, record } = await withUti();
  const titles = async () => (await accepted(admin.get('/api/labs/summary/export'))).tables[0].columns;
  await accepted(record({}));
  expect(await titles()).not.toContain('Resident Other Result');
  await accepted(admin.post('/api/lists/labResults', { displayText: 'Contaminated' }));
  await accepted(record({ result: 'Contaminated' }));
  expect(await accepted(admin.get('/api/labs/summary'))).toMatchObject([
    { client: { positive: 1, other: 1, performed: 2 } },
  ]);
  expect(await titles()).toContain('Resident Other Result');
});

test('records a batch, and edits it whole or names the bad row and saves nothing', async () => {
  const { nurse, person, admit, caseId, count } = await withUti();
  const other = await admit({ patientId: '8', firstName: 'Bea', lastName: 'Abbot' });
  const entry = {
    ...culture,
    labId: undefined,
    result: 'Pending',
    organism: null,
    linkSiteId: 3,
    clientIds: [person.id, other.id],
  };
  const [ada, bea] = await accepted(nurse.post('/api/labs/batch/entry', entry));
  const { labId } = ada;
  expect([labId, bea.labId, ada.caseId, bea.caseId]).toEqual([
    expect.stringMatching(/^BATCH-20260310-/),
    labId,
    caseId,
    null,
  ]);
  expect(await accepted(nurse.get('/api/labs/batch/ids?startsWith=batch'))).toEqual([labId]);
  expect(await accepted(nurse.get('/api/labs/batch/ids?startsWith=x'))).toEqual([]);
  expect(await accepted(nurse.get('/api/labs/batches?startsWith=batch'))).toEqual([
    { labId, people: 2, pending: 2, collectionDate: '2026-03-06' },
  ]);

  const edit = (body) => nurse.post('/api/labs/batch', { labId, ...body });
  const { body } = await edit({
    rows: [
      { id: ada.id, result: 'Negative' },
      { id: bea.id, result: 'Positive' },
    ],
  });
  expect(body).toMatchObject({
    detail: 'Bea Abbot: Organism is required',
    errors: { 'rows.1.organism': 'Organism is required' },
  });
  expect(await count('/api/labs?result=Pending')).toBe(2);

  await accepted(edit({ rows: [{ id: bea.id, result: 'Positive', organism: 'MRSA' }] }));
  await accepted(edit({ from: { result: 'Pending' }, to: { result: 'Negative' } }));
  expect([await count('/api/labs?result=Negative'), await count('/api/labs?organism=MRSA&result=Positive')]).toEqual([
    1, 1,
  ]);
});

test('promotes the next positive when the primary is deleted, and frees the results of a deleted case', async () => {
  const { nurse, record, edit, caseId, readCase, openUti, person } = await withUti();
  const [first, second] = [
    await accepted(record({ caseId })),
    await accepted(record({ caseId, organism: 'Enterococcus' })),
  ];
  await accepted(nurse.delete(`/api/labs/${first.id}`));
  expect((await readCase(caseId)).primaryOrganism).toBe('Enterococcus');

  const other = await openUti(person, ['Fever'], { allowDuplicate: true });
  expect(await errorsOf(edit(second, { caseId: other.id }))).toHaveProperty('caseId');
  await accepted(nurse.put(`/api/symptomDetails/${caseId}`, { active: false }));
  await accepted(edit(second, { caseId: other.id }));
  expect((await readCase(other.id)).primaryOrganism).toBe('Enterococcus');
});

test('does not count a culture from long before the onset', async () => {
  const { record, caseId, readCase } = await withUti();
  await accepted(record({ caseId, collectionDate: '2026-02-02' }));
  expect((await readCase(caseId)).ruleIds).toEqual([]);
});

test('refuses to move a result to another person', async () => {
  const { admin, admit, addLab } = await openWard();
  const [lab, other] = [await addLab(await admit()), await admit({ patientId: '8' })];
  expect(Object.keys(await errorsOf(admin.put(`/api/labs/${lab.id}`, { clientId: other.id })))).toEqual(['clientId']);
});

test('finds a specimen by its lab ID in the search, in any case', async () => {
  const { record, count } = await withUti();
  await accepted(record({ labId: 'X17' }));
  await accepted(record({ labId: 'X18' }));
  expect(await count('/api/labs?name=x17')).toBe(1);
});

test('for staff of two homes, a result counts at that of its case, or else the one chosen, and stays there', async () => {
  const { admin, hire, addLab, openCase, prescribe } = await openWard();
  const person = await hire({ facilities: [1, 2] });
  expect((await addLab(person)).facId).toBe(1);
  const chosen = await addLab(person, { facId: 2 });
  expect(chosen).toMatchObject({ facId: 2, followedTo: [1] });
  expect((await accepted(admin.put(`/api/labs/${chosen.id}`, { collectionDate: '2026-03-05' }))).facId).toBe(2);
  const batch = await accepted(admin.post('/api/labs/batch/entry', { ...culture, clientIds: [person.id], facId: 2 }));
  expect(batch).toMatchObject([{ facId: 2 }]);

  const { id } = await openCase(person, { facId: 2 });
  expect((await addLab(person, { caseId: id, labId: 'L2' })).facId).toBe(2);
  expect((await prescribe(person, { symptomDetailId: id })).facId).toBe(2);
});

test("for staff of two homes, a result that names no home counts at the recorder's own", async () => {
  const { admin, hire, database, tokens, clientWith } = await openWard();
  const person = await hire({ facilities: [1, 2] });
  const user = { username: 'second', name: 'Test lead', roles: presets.lead, facilityIds: [2] };
  await database.write((sql) => saveUser(sql, user));
  const lead = clientWith(async () => (await tokens.startSession(user, null)).accessToken);
  expect((await accepted(lead.post('/api/labs', { ...culture, clientId: person.id }))).facId).toBe(2);
  expect((await accepted(admin.get('/api/labs?facIds=2'))).totalElements).toBe(1);
});

test("a staff member's specimen stays at its home with a second organism, a new date, or a later test elsewhere", async () => {
  const { admin, hire, openCase, addLab, count } = await openWard();
  const person = await hire({ facilities: [1, 2] });
  const { id: caseId } = await openCase(person, { facId: 1 });
  const { id } = await addLab(person, { facId: 2 });
  expect((await addLab(person, { facId: 2, caseId, organism: 'Norovirus' })).facId).toBe(2);
  await addLab(person, { facId: 1, labId: 'L2', collectionDate: '2026-03-07' });
  expect(await count('/api/labs?recent=true&facIds=2')).toBe(2);
  expect(await count('/api/labs?recent=true')).toBe(1);

  await accepted(admin.put(`/api/clients/${person.id}`, { facilities: [1] }));
  expect((await accepted(admin.put(`/api/labs/${id}`, { collectionDate: '2026-03-05' }))).facId).toBe(2);
});

test('a note for a whole batch is added once to each, and a blank one changes nothing', async () => {
  const { nurse, admit, addLab, count } = await openWard();
  await addLab(await admit(), { notes: 'Cloudy' });
  await addLab(await admit({ patientId: '8', firstName: 'Bea' }));
  for (const notes of ['Repeat in a week', 'Repeat in a week', '']) {
    const labs = await accepted(nurse.post('/api/labs/batch', { labId: 'L1', to: { notes } }));
    expect(labs.map((lab) => lab.notes).toSorted()).toEqual(['Cloudy\nRepeat in a week', 'Repeat in a week']);
  }
  expect([await count('/api/labs?name=L1'), await count('/api/labs?name=L1&firstName=bea')]).toEqual([2, 1]);
});
