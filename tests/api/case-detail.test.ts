import { expect, test } from 'vitest';
import { accepted, errorsOf, openWard, resolution, UNKNOWN_ID, verdict } from './ward';

async function withCase() {
  const ward = await openWard();
  const person = await ward.admit({ bedId: 1, admissionDate: '2026-02-01' });
  const infection = await ward.openCase(person);
  const edit = (changes) => ward.nurse.put(`/api/symptomDetails/${infection.id}`, changes);
  return { ...ward, person, infection, id: infection.id, edit };
}

test('takes back a whole case as it was served, and notes who ticked a notification', async () => {
  const { admin, id, edit } = await withCase();
  const served = await accepted(admin.get(`/api/symptomDetails/${id}`));
  expect(
    await accepted(edit({ ...served, confirmed: true, nextOfNotified: true, contact: 'No Contact' })),
  ).toMatchObject({
    confirmed: true,
    nextOfNotified: true,
    contact: 'No Contact',
    symptoms: [{ displayText: 'Diarrhea' }],
    notifications: [{ name: 'managerNotified', by: 'nurse' }],
  });
  expect(await verdict(admin.get(`/api/symptomDetails/${UNKNOWN_ID}`))).toBe('404 not-found');
});

test.each([
  [{ onsetDate: '2026-03-11' }, 'onsetDate'],
  [{ origin: 'Mars' }, 'origin'],
  [{ infectionType: 'Pneumonia' }, 'infectionType'],
  [{ staffIsolation: 'Mandatory Isolation' }, 'staffIsolation'],
  [{ temperature: 101 }, 'temperature'],
  [{ symptomIds: [] }, 'symptomIds'],
  [{ staffCaseNotified: true }, 'staffCaseNotified'],
  [{ infectionSite: 'Skin' }, 'infectionSite'],
  [{ resolved: true }, 'outcome'],
])('refuses %j at its field', async (changes, field) => {
  expect(Object.keys(await errorsOf((await withCase()).edit(changes)))).toEqual([field]);
});

test("keeps a staff member's isolation, in order", async () => {
  const { admin, hire, openCase } = await openWard();
  const path = `/api/symptomDetails/${(await openCase(await hire())).id}`;
  const isolation = { staffIsolation: 'Mandatory Isolation', isolationStart: '2026-03-05', isolationEnd: '2026-03-08' };
  expect(await accepted(admin.put(path, isolation))).toMatchObject(isolation);
  expect(await errorsOf(admin.put(path, { isolationEnd: '2026-03-04' }))).toHaveProperty('isolationEnd');
});

test('runs the criteria again as symptoms and the site change', async () => {
  const { admin, id, infection, person } = await withCase();
  expect(infection).toMatchObject({ ruleIds: ['gastroenteritis'], rulesVersion: 'McGeer 2012, edition 2' });
  expect((await accepted(admin.post(`/api/symptom/detail/${id}/symptoms`, [{ id: 3 }]))).ruleIds).toEqual([]);
  const nausea = [{ id: 3, displayText: 'Nausea' }];
  expect(await accepted(admin.get(`/api/symptomDetails/${id}/symptoms`))).toMatchObject(nausea);
  expect(await accepted(admin.put(`/api/clients/${person.id}/symptoms`, {}))).toMatchObject({ clientSymptoms: nausea });
  expect(await accepted(admin.post(`/api/infection/rules/validate/${id}`))).toMatchObject({
    ruleIds: [],
    lastRulesRunDate: expect.any(String),
  });

  await accepted(admin.post('/api/symptomdetailext', { symptomDetailId: id, otherSymptoms: ['Cramps'] }));
  expect(await accepted(admin.get(`/api/symptomdetailext/symptomdetail/${id}`))).toMatchObject({
    symptomDetailId: id,
    otherSymptoms: ['Cramps'],
  });

  const change = (body) => admin.patch(`/api/infection/${id}/infection-site`, body);
  expect(await errorsOf(change({ infectionSite: 'Skin' }))).toEqual({
    symptomIds: 'At least one Skin symptom is required.',
  });
  expect(await accepted(change({ infectionSite: 'ARO', infectionType: 'VRE' }))).toMatchObject({
    infectionSite: 'ARO',
    infectionType: 'VRE',
    symptoms: [],
    lastRulesRunDate: null,
  });
});

test('a catheter flag changes which definition a urinary case needs', async () => {
  const { admin, admit, openUti, addLab, readCase } = await openWard();
  const person = await admit();
  const { id } = await openUti(person, ['Fever']);
  await addLab(person, { caseId: id, source: 'Urine, catheter' });
  expect((await readCase(id)).ruleIds).toEqual([]);
  await accepted(admin.post(`/api/clients/${person.id}/flags`, { kind: 'catheter', startDate: '2026-03-01' }));
  expect((await readCase(id)).ruleIds).toEqual(['uti-with-catheter']);
});

test('opens a case under its person, and names organisms without a lab', async () => {
  const { admin, admit } = await openWard();
  const { id: clientId } = await admit();
  const { id } = await accepted(
    admin.post(`/api/client/${clientId}/symptom/detail/new`, { symptomType: 'ARO', onSetDate: '2026-03-05' }),
  );
  expect(
    await accepted(
      admin.post(`/api/symptom/detail/${id}/organisms`, [{ type: 'Primary', organism: { displayText: 'MRSA' } }]),
    ),
  ).toMatchObject({ clientId, primaryOrganism: 'MRSA' });
});

test('deletes a case, lists it apart, and restores it unless another is open', async () => {
  const { admin, id, edit, person, openCase } = await withCase();
  const listed = async (active) =>
    (await accepted(admin.post('/api/infection/search', { active }))).content.map((each) => each.id);
  await accepted(edit({ active: false }));
  expect([await listed(true), await listed(false)]).toEqual([[], [id]]);
  expect(await verdict(edit({ confirmed: true }))).toBe('404 not-found');
  const second = await openCase(person);
  expect(await verdict(edit({ active: true }))).toBe('409 duplicate-case');
  await accepted(admin.post(`/api/infection/${second.id}/resolve`, resolution));
  expect(await accepted(edit({ active: true }))).toMatchObject({ active: true, resolved: false });
});

test('keeps a note as typed, refuses an empty one, and deletes it', async () => {
  const { nurse, id, readCase } = await withCase();
  const add = (content) => nurse.post('/api/symptomDetail/new/note', { refId: id, content });
  expect(await errorsOf(add('  '))).toHaveProperty('content');
  const [note] = await accepted(add('=1+1 <b>x</b>'));
  expect((await readCase(id)).notes).toMatchObject([{ content: '=1+1 <b>x</b>', createdBy: 'nurse' }]);
  await accepted(nurse.post('/api/symptomDetail/delete/note', { id: note.id }));
  expect((await readCase(id)).notes).toEqual([]);
});

test('starts, lists, ends and deletes precautions, for a case or a person', async () => {
  const { nurse, id, person } = await withCase();
  const contact = { clientId: person.id, symptomDetailId: id, precautionId: 1, startDate: '2026-03-05T12:00:00Z' };
  const states = async (search) =>
    (await accepted(nurse.get(`/api/precautions?${search}`))).content.map(
      (each) => `${each.displayText} ${each.state}`,
    );
  await accepted(
    nurse.post('/api/precautions', [contact, { ...contact, precautionId: 2, startDate: '2026-03-12T12:00:00Z' }]),
  );
  await accepted(
    nurse.post('/api/client/new/precaution', { clientId: person.id, precautionId: 4, created: '2026-03-01T12:00:00Z' }),
  );
  expect(await states(`symptomDetailId=${id}`)).toEqual(['Droplet scheduled', 'Contact active']);

  const [droplet, first, airborne] = (await accepted(nurse.get(`/api/precautions?clientId=${person.id}`))).content;
  const end = (endDate) => nurse.patch(`/api/precautions/${first.id}`, { endDate });
  expect(await errorsOf(end('2026-03-04T12:00:00Z'))).toEqual({ endDate: 'End date cannot be before the start date' });
  expect(
    await errorsOf(nurse.patch(`/api/precautions/${first.id}`, { startDate: '2062-03-05T12:00:00Z' })),
  ).toHaveProperty('startDate');
  await accepted(end('2026-03-07T12:00:00Z'));
  await accepted(nurse.delete(`/api/precautions/${droplet.id}`));
  await accepted(nurse.post('/api/client/delete/precaution', { id: airborne.id }));
  expect(await states(`clientId=${person.id}`)).toEqual(['Contact ended']);
});

test('filters the list, the export and the report alike', async () => {
  const { admin, id, edit, admit, openUti, addLab, prescribe } = await withCase();
  await accepted(admin.put('/api/organization/settings', { rulesEngineEnabled: true }));
  await accepted(edit({ familyNotified: true, origin: 'HAI', infectionType: 'Norovirus' }));
  const other = await admit({ patientId: '8', firstName: 'Bea', lastName: 'Abbot' });
  const uti = await openUti(other, ['Fever'], {
    confirmed: true,
    onsetDate: '2026-03-06',
    precautions: [{ precautionId: 1, startDate: '2026-03-06T12:00:00Z' }],
  });
  await addLab(other, { caseId: uti.id });
  await prescribe(other, { symptomDetailId: uti.id });

  for (const [filter, ids] of [
    [{}, [uti.id, id]],
    [{ orderBy: 'firstName' }, [id, uti.id]],
    [{ orderBy: 'lastName' }, [uti.id, id]],
    ...[
      { familyNotified: true },
      { origins: ['HAI'] },
      { infectionSiteSubTypes: ['Norovirus'] },
      { symptoms: ['Diarrhea'] },
      { criteria: 'met' },
      { caseStatus: 'Suspected' },
    ].map((each) => [each, [id]]),
    ...[
      { precautions: ['Contact'] },
      { primaryOrganisms: ['Escherichia coli'] },
      { results: ['Positive'] },
      { medications: ['Ciprofloxacin'] },
      { criteria: 'notMet' },
      { caseStatus: true },
    ].map((each) => [each, [uti.id]]),
    [{ createDateTo: '2026-03-09' }, []],
    [{ updateDateFrom: '2026-03-11' }, []],
    [{ clientStatus: 'D' }, []],
  ]) {
    const answer = (path) => accepted(admin.post(`/api/infection/${path}`, filter));
    for (const path of ['search', 'export'])
      expect([filter, (await answer(path)).content.map((each) => each.id)]).toEqual([filter, ids]);
    expect((await answer('table/export')).tables[0].rows).toHaveLength(ids.length);
  }
  expect((await accepted(admin.post('/api/infection/report/export', {}))).tables[0]).toMatchObject({
    rows: [
      ['GI', 1, 0, 1, 1],
      ['UTI', 1, 1, 0, 1],
    ],
  });
});

test('merges two cases of one person and site, with all that belongs to them', async () => {
  const { admin, id, person, openCase, openUti, addLab, readCase } = await withCase();
  const contact = (startDate) => ({ clientId: person.id, precautionId: 1, startDate });
  await accepted(admin.post('/api/precautions', { ...contact('2026-03-05T12:00:00Z'), symptomDetailId: id }));
  await accepted(
    admin.put(`/api/symptomDetails/${id}`, { temperature: 99, temperatureUnit: 'F', oxygenSaturation: 88 }),
  );
  const twin = await openCase(person, {
    allowDuplicate: true,
    onsetDate: '2026-03-04',
    symptomIds: [2],
    confirmed: true,
    temperature: 39,
    oxygenSaturation: 97,
    precautions: [contact('2026-03-04T12:00:00Z')],
  });
  await addLab(person, { caseId: twin.id, source: 'Stool', organism: 'Norovirus' });
  const merge = (otherId) => admin.post(`/api/infection/${id}/merge`, { otherId });
  expect(await errorsOf(merge((await openUti(person)).id))).toHaveProperty('otherId');
  expect(await accepted(merge(twin.id))).toMatchObject({
    onsetDate: '2026-03-04',
    confirmed: true,
    symptomIds: [1, 2],
    temperature: 39,
    temperatureUnit: 'C',
    oxygenSaturation: 88,
    primaryOrganism: 'Norovirus',
    ruleIds: ['gastroenteritis', 'norovirus'],
    precautions: [{ startDate: '2026-03-04T12:00:00.000Z', endDate: null }],
  });
  await accepted(admin.post('/api/symptomDetail/new/note', { refId: twin.id, content: 'Late' }));
  expect([await readCase(twin.id), (await readCase(id)).notes.length]).toEqual([undefined, 1]);
});

test('corrects a resolution piece by piece, and drops a detail that the new site lacks', async () => {
  const { admin, id, edit } = await withCase();
  await accepted(edit({ ...resolution, outcomeSubType: 'Noro Virus' }));
  expect(await accepted(edit({ resolutionDate: '2026-03-08' }))).toMatchObject({
    resolutionDate: '2026-03-08',
    outcomeSubType: 'Norovirus',
  });
  expect(await accepted(admin.patch(`/api/infection/${id}/infection-site`, { infectionSite: 'ARO' }))).toMatchObject({
    outcome: 'Resolved',
    outcomeSubType: null,
  });
});

test('refuses an onset after death', async () => {
  const { admin, person, edit } = await withCase();
  await accepted(admin.put(`/api/clients/${person.id}`, { dateOfDeath: '2026-03-07' }));
  expect(await errorsOf(edit({ onsetDate: '2026-03-08' }))).toEqual({
    onsetDate: expect.stringMatching(/^Onset date cannot be after the date of death: Ada Lovell died on/),
  });
});

test.each([
  ['2026-01-10', '2026-01-20', 'Recurrent'],
  ['2026-01-09', '2026-01-20', 'Primary'],
  ['2026-01-10', null, 'Same episode'],
])(
  'after C. difficile from %s, resolved on %s, an onset on 7 March is %s',
  async (onsetDate, resolutionDate, episode) => {
    const { admin, admit, openCase } = await openWard();
    const [person, infectionType] = [await admit(), 'C. difficile'];
    const first = await openCase(person, { infectionType, onsetDate });
    if (resolutionDate)
      await accepted(admin.post(`/api/infection/${first.id}/resolve`, { resolutionDate, outcome: 'Resolved' }));
    const second = await openCase(person, { infectionType, onsetDate: '2026-03-07', allowDuplicate: true });
    expect([first.episode, second.episode]).toEqual(['Primary', episode]);
  },
);

test('takes a null filter as no filter', async () => {
  const { admin, admit, openCase } = await openWard();
  await openCase(await admit());
  const nulls = { unitIds: null, onsetDateFrom: null, caseStatus: null };
  expect(await accepted(admin.post('/api/infection/search', nulls))).toMatchObject({ totalElements: 1 });
});
