import { expect, test } from 'vitest';
import { IMPORTS, openImports } from './importing';
import { accepted, errorsOf, verdict } from './ward';

test.each([
  [
    'staff',
    'Employee No;Name;Job title;Prescriber\nE1;"Stone, Sam";dietary;N',
    'person',
    { staffId: 'E1', lastName: 'Stone', employeeType: 'Dietary', providerType: 'No' },
  ],
  [
    'cases',
    'MRN,Last name,Onset,Time of onset,Site,Symptoms,Pathogen,Date resolved\n7,LOVELL,5 Mar 2026,8:30 PM,enteric,"diarrhoea, hiccups",noro,2026-03-08',
    'case',
    {
      siteId: 1,
      onsetDate: '2026-03-05',
      onsetTime: '20:30',
      symptomIds: [1],
      otherSymptoms: ['hiccups'],
      primaryOrganism: 'Norovirus',
      outcome: 'Resolved',
    },
  ],
  [
    'labs',
    'Resident,Collected,Result,Organism,Colony count,Sensitivities\n"Lovell, Ada",2026-03-06,Detected,E. coli,">100,000",Cipro R',
    'lab',
    { result: 'Positive', organism: 'Escherichia coli', colonyCount: 100_000, susceptibilities: [{ result: 'R' }] },
  ],
  [
    'treatments',
    'PATIENT,DESCRIPTION,START,Days\n007,sulfamethoxazole 800 MG / trimethoprim 160 MG Oral Tablet,2026-03-01T17:00:00Z,3',
    'treatment',
    { startDate: '2026-03-01', endDate: '2026-03-03', route: 'Oral', customMedication: null },
  ],
  [
    'immunizations',
    'Patient ID,CVX,Vaccine,Date given\n007,140,"split virus, trivalent",46000',
    'immunization',
    { description: 'Influenza', date: '2025-12-09', declined: false },
  ],
  [
    'observations',
    'Date,Time,Unit,Profession,Moment,Action,Seconds\n2026-03-01,23:30,west,RN,2,handwash,"12,5"',
    'observation',
    {
      unitId: 2,
      workerTypeId: 1,
      momentId: 2,
      collectionDate: Date.UTC(2026, 2, 2, 4, 30),
      outcome: { outcome: 'Wash', seconds: 12.5 },
    },
  ],
  [
    'outbreaks',
    'Unit,Type of Outbreak,Causative Agent,Date Outbreak Began,Date Declared Over\nEast,Respiratory,COVID-19,1998-01-20,NA',
    'outbreak',
    { scope: 'Unit', unitIds: [1], organism: ['SARS-CoV-2'], declaredDate: '1998-01-20', resolvedDate: null },
  ],
])('imports %s once, after a check that saves nothing, and undoes it', async (kind, text, record, expected) => {
  const { load, records, admit } = await openImports();
  await admit();
  const before = await records(record);
  expect(await load(kind, text, {}, true)).toMatchObject({ tally: '1 created', problems: [] });
  expect(await records(record)).toEqual(before);
  const first = await load(kind, text);
  expect((await records(record)).filter(({ id }) => id !== before[0]?.id)).toMatchObject([expected]);
  expect((await load(kind, text)).tally).toBe('1 unchanged');
  expect((await first.undo()).kept).toBe(0);
  expect(await records(record)).toEqual(before);
  expect((await load(kind, text)).tally).toBe('1 created');
});

const lineList = 'ID,ILL,ONSET_DATE\n\n7,Y,4/18\n8,N,\n9,Y,4/19\n10,Y,';

test("asks for a missing year, and keeps a nameless list's people apart from residents with their numbers", async () => {
  const { load, records, admit } = await openImports();
  const resident = await admit();
  expect(await load('cases', lineList)).toMatchObject({
    refusal: { option: 'year' },
    headers: ['ID', 'ILL', 'ONSET_DATE'],
  });
  const options = { year: 1990, set: { site: 'GI' }, createPeople: true };
  expect(await load('cases', lineList, options)).toMatchObject({
    tally: '2 created, 1 rejected, 1 skipped',
    problems: [{ line: 6, field: 'onsetDate' }],
  });
  expect(
    (await records('case')).map(({ onsetDate, personId }) => `${onsetDate} ${personId === resident.id}`).toSorted(),
  ).toEqual(['1990-04-18 false', '1990-04-19 false']);
  expect((await records('person')).filter(({ status }) => status === 'C')).toHaveLength(1);
});

test('rejects a row whole, offers its values to map, and gives it back as a file in which text stays text', async () => {
  const { load, records, admin, as, admit } = await openImports();
  await admit();
  const text = 'MRN,Name,Onset,Site\n007,Bo Other,2026-03-01,GI\n8,=Cy New,2099-01-01,GI\n9,Di New,2026-03-01,Tum';
  const { problems, fields, jobId } = await load('cases', text, { createPeople: true });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Someone else/),
    'Onset date cannot be in the future',
    expect.stringMatching(/^"Tum"/),
  ]);
  expect(fields.find(({ name }) => name === 'infectionSite')).toMatchObject({
    column: 3,
    unknown: ['Tum'],
    choices: expect.arrayContaining(['GI']),
  });
  expect(await records('person')).toHaveLength(1);
  const { csv } = await accepted(admin.get(`${IMPORTS}/runs/${jobId}/rejected`));
  expect(csv).toContain(`3,onsetDate: Onset date cannot be in the future,8,"'=Cy New"`);
  expect((await load('cases', csv, { createPeople: true, values: { site: { tum: 'GI' } } })).tally).toBe(
    '1 created, 2 rejected',
  );
  expect(await verdict(as('nurse').get(`${IMPORTS}/runs/${jobId}`))).toBe('403 forbidden');
});

test('counts identical observations apart, under "Not recorded", and adds only what a longer file adds', async () => {
  const { load, admin } = await openImports();
  const text = `hc,date\n${'0,2026-03-02\n'.repeat(3)}1,2026-03-02\n`;
  expect((await load('observations', text)).tally).toBe('4 created');
  expect((await load('observations', `${text}0,2026-03-02`)).tally).toBe('1 created, 4 unchanged');
  const { overall, groups } = await accepted(admin.get('/api/hh/compliance'));
  expect([overall.compliance, groups.filter(({ total }) => total).map(({ label }) => label)]).toEqual([
    20,
    ['Not recorded'],
  ]);
});

test('undoes a move and a new resident, but keeps whoever has been worked on since, and tells tablets', async () => {
  const { load, records, admit, openCase, admin } = await openImports();
  await admit({ bedId: 1, admissionDate: '2026-01-01' });
  const { undo } = await load(
    'residents',
    'MRN,Name,Location\n007,Ada Lovell,West 201-A\n8,Bo Second,East 101-A\n9,Cy Third,',
    { takeFile: 'all' },
  );
  const byName = async () => Object.fromEntries((await records('person')).map((person) => [person.firstName, person]));
  const { Bo, Cy } = await byName();
  await openCase(Cy);
  expect((await undo()).kept).toBe(2);
  expect(await byName()).toEqual({ Ada: expect.objectContaining({ bedId: 1 }), Cy });
  expect((await accepted(admin.post('/api/sync/pull', {}))).changes).toContainEqual({
    kind: 'person',
    id: Bo.id,
    record: null,
  });
  expect(await accepted(admin.get(IMPORTS))).toMatchObject([
    { fileName: 'list.csv', undone: null, counts: { created: 2, updated: 1 } },
  ]);
});

test('refuses the part that takes a file past 50 MB', async () => {
  const { admin } = await openImports();
  const { id } = await accepted(admin.post(IMPORTS, { kind: 'cases', fileName: 'large.csv' }));
  expect((await errorsOf(admin.put(`${IMPORTS}/${id}/parts/50`, { content: '' }))).number).toContain('50 MB');
});

test('a preview says what would become of each of its first rows, and which columns it leaves', async () => {
  const { load } = await openImports();
  const roster = 'MRN,First Name,Last Name,Diet\n1,Ada,Lovell,Soft\n1,Bea,Marsh,Soft';
  expect(await load('residents', roster, {}, true)).toMatchObject({
    outcomes: [
      { line: 2, outcome: 'created' },
      { line: 3, outcome: 'rejected' },
    ],
    problems: [{ line: 3, field: 'patientId' }],
    ignoredColumns: ['Diet'],
  });
});

test.each([
  ['Consent', ['Yes', 'Refused', 'No']],
  ['Administered', ['Y', 'Declined', 'N']],
  ['Status', ['Given', 'Refused', 'Pending']],
  ['Consentement', ['Oui', 'Refus', 'Non']],
])('counts no dose where the column "%s" says that none was given', async (header, marks) => {
  const { load, records } = await openImports();
  await load('residents', 'MRN,Name,Admitted\n0,Al Low,2026-01-01\n1,Bo Far,2026-01-01\n2,Cy Mock,2026-01-01');
  const rows = marks.map((mark, id) => `${id},Influenza,2026-03-01,${mark}`);
  const { tally } = await load('immunizations', [`MRN,Vaccine,Date,${header}`, ...rows].join('\n'));
  const doses = (await records('immunization')).filter(({ declined }) => !declined);
  expect([doses.length, tally]).toEqual([1, header.startsWith('Consent') ? '3 created' : '2 created, 1 rejected']);
});
