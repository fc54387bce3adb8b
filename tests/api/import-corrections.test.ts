import { expect, test } from 'vitest';
import { openImports } from './importing';
import { accepted } from './ward';

/** Residents 1, 2 and 3, from a file. */
async function openHome() {
  const ward = await openImports();
  const roster = 'MRN,Name,Admitted\n1,"Low, Al",2025-01-10\n2,"High, Bo",2025-01-10\n3,"New, Cy",2025-01-10';
  await ward.load('residents', roster);
  const standing = async (kind) => (await ward.records(kind)).filter(({ active }) => active !== false);
  const values = async (kind, field) => (await standing(kind)).map((record) => String(record[field])).toSorted();
  const person = async (name) => (await ward.records('person')).find(({ firstName }) => firstName === name);
  return { ...ward, standing, values, person };
}

const headers = {
  cases: 'MRN,Onset,Site,Symptoms,Organism,Outcome,Date resolved',
  treatments: 'MRN,Medication,Start,End,Dose',
  immunizations: 'MRN,Vaccine,Date,Declined,Lot',
  outbreaks: 'Outbreak no,Unit,Site,Declared,Declared over',
  observations: 'Date,Time,Unit,Profession,Moment,Action,Seconds,Comments',
  staff: 'Staff ID,Name,DOB,Position,Hire date,Termination date',
  residents: 'MRN,Name,DOB,Bed,Status,Admitted',
  labs: 'MRN,Lab no,Collected,Source,Result,Organism',
};
const recordOf = { staff: 'person', residents: 'person', cases: 'case', labs: 'lab' };
const kindOf = (kind) => recordOf[kind] ?? kind.slice(0, -1);
const file = (kind, ...rows) => [headers[kind], ...rows].join('\n');

/** A row that both versions of a file have. */
const other = {
  cases: '2,2026-02-01,Skin,,,,',
  treatments: '2,Cephalexin,2026-02-01,2026-02-05,',
  immunizations: '2,Influenza,2026-02-01,No,',
  outbreaks: 'PH-9,West,Skin,2025-02-01,2025-02-09',
  observations: '2026-03-02,08:00,East,RN,1,Rub,,',
  staff: 'S9,"Same, Sue",,,,',
  residents: '9,"Same, Sue",,,,',
  labs: '2,L9,2026-02-01,Stool,Negative,',
};

test.each([
  ['cases', '1,2026-03-02,GI,Vomiting,,,', '1,2026-03-03,GI,Vomiting,,,', { onsetDate: '2026-03-03' }],
  ['cases', '1,2026-03-02,GI,,,,2026-03-08', '1,2026-02-12,GI,,,,2026-03-08', { onsetDate: '2026-02-12' }],
  ['cases', '1,2026-03-02,GI,,,,2026-03-05', '1,2026-03-02,GI,,,,2026-03-08', { resolutionDate: '2026-03-08' }],
  ['cases', '1,2026-03-02,GI,,,,2026-03-05', '1,2026-03-02,GI,,,Not Resolved,', { outcome: null }],
  ['cases', '1,2026-03-02,GI,,,,2026-03-05', '1,2026-03-02,GI,,,Chronic,2026-03-05', { outcome: 'Chronic' }],
  ['cases', '1,2026-03-02,GI,Vomiting,,,', '1,2026-03-02,GI,Diarrhea,,,', { symptomIds: [1] }],
  ['cases', '1,2026-03-02,GI,,Rotavirus,,', '1,2026-03-02,GI,,Norovirus,,', { primaryOrganism: 'Norovirus' }],
  ['cases', '1,2026-03-02,GI,hiccups,,,', '1,2026-03-02,UTI,,,,', { siteId: 3, otherSymptoms: ['hiccups'] }],
  [
    'treatments',
    '1,Amoxicillin,2026-03-01,2026-03-07,',
    '1,Amoxicillin,2026-03-02,2026-03-08,',
    { startDate: '2026-03-02', endDate: '2026-03-08' },
  ],
  [
    'treatments',
    '1,Amoxicillin,2026-03-01,2026-03-07,1 g',
    '1,Doxycycline,2026-03-01,2026-03-07,100 mg',
    { dosage: '100 mg' },
  ],
  ['immunizations', '1,Influenza,2026-03-01,No,', '1,Influenza,2026-03-02,No,', { date: '2026-03-02' }],
  ['immunizations', '1,Influenza,2026-03-01,No,', '1,RSV,2026-03-01,No,', { description: 'RSV' }],
  [
    'immunizations',
    '1,Influenza,2026-03-01,Yes,',
    '1,Influenza,2026-03-01,No,A1',
    { declined: false, lotNumber: 'A1' },
  ],
  ['outbreaks', 'PH-1,East,GI,2026-03-01,', 'PH-1,East,GI,2026-03-04,', { declaredDate: '2026-03-04' }],
  ['outbreaks', 'PH-1,East,GI,2026-03-01,', 'PH-1,West,GI,2026-03-01,', { caseNumber: 'PH-1', unitIds: [2] }],
  ['outbreaks', 'PH-1,East,GI,2026-03-01,', 'PH-1,East,UTI,2026-03-01,', { siteId: 3 }],
  ['outbreaks', 'PH-1,East,GI,2026-03-01,', 'PH-2,East,GI,2026-03-01,', { caseNumber: 'PH-2' }],
  ['outbreaks', ',East,GI,2026-03-01,', 'PH-2,East,GI,2026-03-01,', { caseNumber: 'PH-2' }],
  [
    'observations',
    '2026-03-02,09:00,East,RN,1,Missed,,',
    '2026-03-02,09:00,East,RN,1,Wash,,',
    { outcome: { outcome: 'Wash', seconds: null } },
  ],
  ['observations', '2026-03-02,09:00,East,RN,1,Rub,,', '2026-03-02,09:00,East,RN,2,Rub,,', { momentId: 2 }],
  [
    'observations',
    '2026-03-02,09:00,East,RN,1,Rub,5,a',
    '2026-03-02,09:00,East,RN,1,Rub,25,b',
    { outcome: { outcome: 'Rub', seconds: 25 }, comments: 'b' },
  ],
  [
    'labs',
    '1,L1,2026-03-01,Urine,Positive,E. coli',
    '1,L1,2026-03-04,Urine,Positive,E. coli',
    { collectionDate: '2026-03-04', date: '2026-03-04' },
  ],
  [
    'labs',
    '1,L1,2026-03-01,Urine,Positive,E. coli',
    '1,L1,2026-03-01,Urine,Positive,Proteus mirabilis',
    { organism: 'Proteus mirabilis' },
  ],
  ['labs', '1,L1,2026-03-01,Urine,Negative,', '1,L1,2026-03-01,Urine,Positive,E. coli', { result: 'Positive' }],
  [
    'labs',
    '1,L1,2026-03-01,Urine,Positive,E. coli',
    '1,L1,2026-03-01,Urine,Negative,',
    { labId: 'L1', organism: null },
  ],
  ['labs', '1,L1,2026-03-01,Urine,Positive,E. coli', '1,L2,2026-03-01,Urine,Positive,E. coli', { labId: 'L2' }],
  ['labs', '1,L1,2026-03-01,Urine,Positive,E. coli', '1,L1,2026-03-01,Blood,Positive,E. coli', { source: 'Blood' }],
  ['staff', 'S1,"Stone, Sam",1980-05-20,,,', 'S2,"Stone, Sam",1980-05-20,,,', { staffId: 'S2' }],
  ['staff', '17,"Stone, Sam",,,,', '0017,"Stone, Sam",,,,', { staffId: '0017' }],
  ['residents', '5,"Old, Di",1938-03-25,,,', '6,"Old, Di",1938-03-25,,,', { patientId: '6', externalId: '6' }],
  ['residents', '5,"Old, Di",,,,', '005,"Old, Di",,,,', { patientId: '005', externalId: '005' }],
])('corrects %s from %s to %s', async (kind, was, is, expected) => {
  const { load, standing } = await openHome();
  await load(kind, file(kind, was, other[kind]));
  const before = await standing(kindOf(kind));
  const corrected = file(kind, is, other[kind]);
  expect(await load(kind, corrected, {}, true)).toMatchObject({ tally: '1 updated, 1 unchanged', problems: [] });
  const { changes, undo } = await load(kind, corrected);
  const after = await standing(kindOf(kind));
  expect(changes[0].fields).not.toEqual([]);
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
  expect(after).toContainEqual(expect.objectContaining(expected));
  expect((await load(kind, corrected)).tally).toBe('2 unchanged');
  expect((await undo()).kept).toBe(0);
});

test.each([
  ['cases', '1,2026-02-02,GI,,,,', '1,2026-02-20,GI,,,,'],
  ['cases', '1,2026-02-02,GI,,,,2026-02-04', '1,2026-02-08,GI,,,,2026-02-10'],
  ['cases', '1,2025-02-02,GI,,,,2025-02-04', '1,2026-02-02,GI,,,,2026-02-04'],
  ['cases', '1,2026-02-02,GI,,,,', '1,2026-02-02,UTI,,,,'],
  ['treatments', '1,Amoxicillin,2026-02-01,2026-02-01,', '1,Amoxicillin,2026-02-02,2026-02-02,'],
  ['treatments', '1,Amoxicillin,2026-02-01,2026-02-07,1 g', '1,Amoxicillin,2026-02-03,2026-02-09,2 g'],
  ['immunizations', '1,Influenza,2026-02-03,No,', '1,Influenza,2026-03-02,No,'],
  ['immunizations', '1,Influenza,2026-02-01,No,', '1,RSV,2026-02-01,No,'],
  ['labs', '1,,2026-03-01,Urine,Positive,E. coli', '1,,2026-03-02,Urine,Positive,E. coli'],
  ['labs', '1,L1,2026-03-01,Urine,Positive,E. coli', '1,L1,2026-03-01,Urine,Positive,Proteus mirabilis'],
  ['outbreaks', ',East,GI,2026-02-01,', ',East,GI,2026-02-11,'],
  ['observations', '2026-03-02,09:00,East,RN,1,Missed,,', '2026-03-02,09:00,East,RN,1,Wash,,'],
  ['residents', '5,"Old, Di",1938-03-25,,,', '6,"Old, Di",1938-03-25,,,'],
])('asks whether %s %s and %s are one', async (kind, was, is) => {
  const { load, standing } = await openHome();
  await load(kind, file(kind, was));
  const before = await standing(kindOf(kind));
  expect(await load(kind, file(kind, is))).toMatchObject({
    tally: '1 rejected, 1 held',
    problems: [{ line: 2, option: 'sameRecord' }],
    questions: [{ line: 2, topic: 'similar', answer: null }],
  });
  expect(await standing(kindOf(kind))).toEqual(before);
  expect((await load(kind, file(kind, is), { sameRecord: [2], newRecord: 'all' }, true)).tally).toBe('1 updated');
  expect((await load(kind, file(kind, is), { newRecord: [2] })).tally).toBe('1 created');
  expect((await load(kind, file(kind, was, is))).tally).toBe('2 unchanged');
});

test.each([
  ['cases', '1,2026-01-05,GI,,,,2026-01-08', '1,2026-03-02,GI,,,,'],
  ['treatments', '1,Amoxicillin,2026-01-05,2026-01-09,', '1,Amoxicillin,2026-03-01,2026-03-05,'],
  ['immunizations', '1,Influenza,2025-02-03,No,', '1,Influenza,2026-03-01,No,'],
  ['immunizations', '1,Influenza,2026-02-03,Yes,', '1,Influenza,2026-02-04,No,'],
  ['labs', '1,L1,2026-03-01,Urine,Positive,E. coli', '1,L2,2026-03-02,Urine,Positive,E. coli'],
  ['outbreaks', 'PH-1,East,GI,2026-02-01,', 'PH-2,East,GI,2026-02-03,'],
  ['observations', '2026-03-02,09:00,East,RN,1,Rub,,', '2026-03-02,09:05,East,RN,1,Rub,,'],
  ['residents', '5,"Old, Di",1938-03-25,,,', '6,"Old, Di",1941-06-20,,,'],
])('does not ask about %s %s and %s', async (kind, was, is) => {
  const { load } = await openHome();
  await load(kind, file(kind, was));
  expect((await load(kind, file(kind, is))).tally).toBe('1 created');
});

test('a record that a later row names is not what an earlier row corrects, even if that row is rejected', async () => {
  const { load, values } = await openHome();
  await load('cases', file('cases', '1,2026-03-02,GI,,,,'));
  expect((await load('cases', file('cases', '1,2026-03-03,GI,,,,', '1,2026-03-02,GI,,,Eh,'))).counts.held).toBe(1);
  await load('cases', file('cases', '1,2026-03-03,GI,,,,', '1,2026-03-02,GI,,,,'));
  expect(await values('case', 'onsetDate')).toEqual(['2026-03-02', '2026-03-03']);
});

test('corrects one episode and adds another, whichever comes first in the file', async () => {
  const { load, values } = await openHome();
  await load('cases', file('cases', '1,2026-02-02,GI,,,,'));
  await load('cases', file('cases', '1,2026-03-05,GI,,,,', '1,2026-02-03,GI,,,,2026-02-06'));
  expect(await values('case', 'onsetDate')).toEqual(['2026-02-03', '2026-03-05']);
});

test('asks about a far date when the file drops the record and repeats the rest', async () => {
  const { load } = await openHome();
  await load('observations', file('observations', '2025-06-09,09:00,East,RN,1,Rub,,', other.observations));
  const moved = file('observations', '2026-03-02,09:00,East,RN,1,Rub,,', other.observations);
  expect((await load('observations', moved)).questions).toMatchObject([
    { fields: [{ field: 'collectionDate', before: expect.stringContaining('9 Jun 2025') }] },
  ]);
});

test('asks before it replaces an edit, and keeps asking after a later import has written the record', async () => {
  const { load, standing, values, nurse } = await openHome();
  const sheet = (rest) => file('cases', `1,2026-03-02,GI,${rest}`);
  await load('cases', sheet('Vomiting,,,'));
  const [{ id }] = await standing('case');
  await accepted(nurse.put(`/api/symptomDetails/${id}`, { symptomIds: [1] }));
  const held = await load('cases', sheet('Vomiting,,,'));
  expect(held).toMatchObject({
    tally: '1 rejected, 1 held',
    questions: [
      { topic: 'edited', by: 'nurse', fields: [{ field: 'symptoms', before: 'Diarrhea', after: 'Vomiting' }] },
    ],
    problems: [
      { option: 'takeFile', message: expect.stringMatching(/nurse.*"Diarrhea" here.*"Vomiting" in the file/) },
    ],
  });
  expect(await load('cases', sheet('Vomiting,,,'), { keepHere: [2] })).toMatchObject({
    tally: '1 skipped',
    notes: [{ line: 2, message: expect.stringContaining('was kept') }],
  });
  expect((await load('cases', sheet(',,,2026-03-05'), { takeFile: [2] })).tally).toBe('1 updated');
  expect((await load('cases', sheet(',,,2026-03-06'))).tally).toBe('1 updated');
  expect((await load('cases', sheet('Vomiting,,,'))).counts.held).toBe(1);
  expect(await values('case', 'symptomIds')).toEqual(['1']);
});

test('an edit back to what an older file said is still an edit', async () => {
  const { load, standing, nurse } = await openHome();
  await load('cases', file('cases', '1,2026-03-02,GI,,,,'));
  await load('cases', file('cases', '1,2026-03-02,GI,,,,2026-03-05'));
  await accepted(nurse.delete(`/api/infection/${(await standing('case'))[0].id}/resolve`));
  expect((await load('cases', file('cases', '1,2026-03-02,GI,,,,2026-03-05'))).counts.held).toBe(1);
});

test('fills the blanks of a typed record, and asks about the rest', async () => {
  const { load, person, prescribe } = await openHome();
  await prescribe(await person('Al'));
  const order = (dose) => `MRN,Medication,Start,Dose,Notes\n1,Ciprofloxacin,2026-03-06,${dose},With food`;
  expect((await load('treatments', order('250 mg'))).tally).toBe('1 updated');
  expect((await load('treatments', order('500 mg'))).questions).toMatchObject([{ fields: [{ field: 'dosage' }] }]);
});

test('a result answers a typed Pending one, but asks before it replaces a typed result', async () => {
  const { load, person, addLab, values } = await openHome();
  await addLab(await person('Al'), { result: 'Pending', organism: null, colonyCount: null, cultureDate: null });
  await addLab(await person('Bo'));
  const results = 'MRN,Lab no,Collected,Result\n1,L1,2026-03-06,Negative\n2,L1,2026-03-06,Negative';
  expect((await load('labs', results)).tally).toBe('1 updated, 1 rejected, 1 held');
  expect(await values('lab', 'result')).toEqual(['Negative', 'Positive']);
});

test("a list does not call a row unchanged whose sex is not the person's", async () => {
  const { load } = await openHome();
  await load('residents', 'MRN,Name,Sex\n1,"Low, Al",M');
  await load('cases', 'MRN,Sex,Onset,Site\n1,M,2026-03-02,GI');
  expect(await load('cases', 'MRN,Sex,Onset,Site\n1,F,2026-03-02,GI')).toMatchObject({
    tally: '1 skipped',
    notes: [{ field: 'gender' }],
  });
});

test('a deleted record stays deleted, and is not called unchanged', async () => {
  const { load, standing, admin } = await openHome();
  await load('immunizations', file('immunizations', other.immunizations));
  await accepted(admin.delete(`/api/immunization/${(await standing('immunization'))[0].id}`));
  expect((await load('immunizations', file('immunizations', other.immunizations))).tally).toBe('1 skipped');
});

test('moves a case to the outbreak that its corrected row names', async () => {
  const { load, standing } = await openHome();
  await load('outbreaks', file('outbreaks', 'PH-1,East,GI,2026-03-01,', 'PH-2,West,GI,2026-03-01,'));
  for (const number of ['PH-1', 'PH-2']) await load('cases', `MRN,Onset,Site,Outbreak\n1,2026-03-02,GI,${number}`);
  const { id } = (await standing('outbreak')).find(({ caseNumber }) => caseNumber === 'PH-2');
  expect(await standing('outbreakCase')).toMatchObject([{ outbreakId: id }]);
});

test('corrects a hire date to a later one', async () => {
  const { load, values } = await openHome();
  for (const hired of ['2020-09-01', '2021-09-01']) await load('staff', file('staff', `S1,"Stone, Sam",,,${hired},`));
  expect(await values('employment', 'startDate')).toEqual(['2021-09-01']);
});
