import { expect, test } from 'vitest';
import { ppeAuditRecord } from '../../src/domain/ppe/ppe-audit';
import { SqlStore } from '../../src/server/database/sql-store';
import { saveUser, users } from '../support/clinic';
import { accepted, errorsOf, NOT_IN_LIST, openWard, REQUIRED, verdict } from './ward';

const PATH = '/api/ppe/audit';
const [ON, OFF] = ['Putting on', 'Taking off'];
const audit = { facilityId: 1, unitId: 1, hcwId: 1, auditTypeId: 1 };
const asked = (observationPoint, optionId, meta) => ({ observationPoint, response: { optionId, meta } });

/**
 * Steps 1 to 5 put PPE on (hand hygiene, gown, mask, eyes, gloves), and 6 to 11 take it off.
 * A, in ISO week 9: two Yes, one too short, one No. B, in week 10: one Yes, two No. C, in the other facility: one Yes.
 */
async function wardWithAudits() {
  const ward = await openWard();
  const add = (comments, recordedLocalTimestamp, fields) =>
    accepted(ward.admin.post(PATH, { ...audit, comments, recordedLocalTimestamp, ...fields }));
  const rows = [
    await add('A', '2026-02-24T23:30', {
      observer: 'Amy',
      answers: { 1: 'Rub', 2: 'Yes', 3: 'Yes', 4: 'No', 5: 'Not Observed' },
      seconds: { 1: 14 },
    }),
    await add('B', '2026-03-03T08:00', {
      observer: 'Zed',
      hcwId: 3,
      auditTypeId: 2,
      unitId: 2,
      answers: { 5: 'Yes', 6: 'No', 7: 'No' },
    }),
    await add('C', '2026-03-04T08:00', { observer: 'Zed', facilityId: 2, unitId: 3, answers: { 11: 'Wash' } }),
  ];
  return { ...ward, rows, ask: (call, body, who = 'admin') => accepted(ward.as(who).post(`${PATH}/${call}`, body)) };
}

test('serves the sections, audit types, worker types and observers', async () => {
  const { admin, nurse } = await wardWithAudits();
  const { id, data } = await accepted(admin.get('/api/ppe/config/ops/'));
  expect([id, ...data.ops.map(({ name, questions }) => [name, questions.length])]).toEqual([1, [ON, 5], [OFF, 6]]);
  expect(data.ops[0].questions[0]).toMatchObject({
    observationPoint: 'Hand hygiene',
    tag: 'HH',
    options: [
      { id: 1, label: 'Yes' },
      { id: 2, label: 'No' },
      { id: 3, label: 'Not Observed' },
    ],
  });
  expect((await accepted(admin.get('/api/ppe/audit-types')))[0]).toMatchObject({ id: 1, displayText: 'Routine' });
  expect((await accepted(admin.get('/api/ppe/hcw')))[0]).toMatchObject({ id: 1, displayText: 'Nurse' });
  expect(await accepted(nurse.get('/api/ppe/observers'))).toEqual(['Amy', 'Zed']);
});

test('takes an audit as sections, by names, and scores it without what was not observed', async () => {
  const { as } = await openWard();
  const sections = [
    {
      name: ON,
      questions: [asked('Hand hygiene', 1, { label: 'Wash', value: '9' }), asked('Gown', 1), asked('Gloves', 3)],
    },
    { name: OFF, questions: [{ observationPoint: 'Gloves', response: { label: 'Missed' } }] },
  ];
  const body = {
    configId: 1,
    facilityId: 1,
    unitId: 2,
    hcw: 'Physician',
    auditType: 'Training',
    recordedLocalTimestamp: '2026-03-08T03:30:15',
    sections,
  };
  const row = await accepted(as('observer').post(`${PATH}/`, body));
  // 03:30 on the day that Toronto's clocks go forward is 07:30 UTC.
  expect(row).toMatchObject({
    score: 67,
    yes: 2,
    incomplete: 1,
    no: 1,
    isDeleted: false,
    createdBy: 'observer',
    collectionDate: Date.UTC(2026, 2, 8, 7, 30, 15),
  });
  expect(row.data).toMatchObject({
    observer: 'Test observer',
    facility: 'Test Lodge',
    unit: 'West',
    hcw: 'Physician',
    hcwId: 3,
    auditType: 'Training',
    recordedLocalTimestamp: '2026-03-08T03:30:15',
  });
  expect(row.data.sections[0].questions.slice(0, 3)).toMatchObject([
    { response: { label: 'Yes', optionId: 1, meta: { label: 'Wash', value: 9 } }, status: 'incomplete' },
    { response: { label: 'Yes', optionId: 1 } },
    { response: { label: 'Not Observed', optionId: 3 }, status: null },
  ]);
});

test.each([
  [
    { facilityId: null, unitId: null, hcwId: null, auditTypeId: null, observer: '' },
    { facilityId: REQUIRED, unitId: REQUIRED, hcwId: REQUIRED, auditTypeId: REQUIRED, observer: REQUIRED },
  ],
  [{ unitId: 3 }, { unitId: NOT_IN_LIST }],
  [{ answers: { 99: 'Yes' } }, { 'answers.99': NOT_IN_LIST }],
  [{ answers: { 1: 'Rub' }, seconds: { 1: -1 } }, { 'seconds.1': 'Use a number of 0 or more' }],
  [
    { recordedLocalTimestamp: '2026-03-11T08:00' },
    { recordedLocalTimestamp: 'Collection date cannot be in the future' },
  ],
  [{ recordedLocalTimestamp: '2026-02-30T08:00' }, { recordedLocalTimestamp: expect.stringContaining('Use a') }],
  [
    { sections: [{ name: ON, questions: [asked('Boots', 1)] }] },
    { 'sections.0.questions.0.observationPoint': NOT_IN_LIST },
  ],
  [
    { sections: [{ name: ON, questions: [{ observationPoint: 'Gown', response: { label: 'Yes', optionId: 2 } }] }] },
    { 'sections.0.questions.0.response': 'Its label and optionId disagree' },
  ],
])('refuses %j', async (fields, errors) => {
  expect(await errorsOf((await openWard()).admin.post(PATH, { ...audit, ...fields }))).toEqual(errors);
});

test('filters search, summary, compliance and export alike', async () => {
  const { ask } = await wardWithAudits();
  for (const [filters, found, steps] of [
    [{}, 'CBA', 8],
    [{ recordedLocalDatetimeStart: '2026-02-25' }, 'CB', 4],
    [{ recordedLocalDatetimeStart: '2026-02-24T23:30:00', recordedLocalDatetimeEnd: '2026-03-04 07:59:59' }, 'BA', 7],
    [{ recordedLocalDatetimeEnd: '2026-02-25T04:29:00Z' }, '', 0],
    [{ facilityIds: [2], unitIds: null }, 'C', 1],
    [{ unitIds: [2] }, 'B', 3],
    [{ hcws: ['Physician'] }, 'B', 3],
    [{ auditTypes: ['Routine'] }, 'CA', 5],
    [{ observers: ['Amy'] }, 'A', 4],
    [{ sectionNames: [OFF] }, 'CB', 3],
    [{ observationPoints: ['Gloves'] }, 'B', 2],
  ]) {
    const { records, total, page } = await ask('search', { filters, page: 1, size: 5 });
    const summed = Object.values(await ask('summary', { filters }))
      .flat()
      .reduce((sum, { count }) => sum + count, 0);
    const [{ overall }, { tables }] = [await ask('compliance', { filters }), await ask('export', { filters })];
    expect([
      filters,
      records.map(({ data }) => data.comments).join(''),
      total,
      page,
      tables[0].rows.length,
      summed,
      overall.total,
    ]).toEqual([filters, found, found.length, 1, found.length, steps, steps]);
  }
});

test('summarises Yes, No and Incomplete by group and period, and by other seconds if asked', async () => {
  const { ask } = await wardWithAudits();
  const row = (sectionName, week, count) => ({ sectionName, year: 2026, week, count });
  expect(await ask('summary', { filters: { includeDeleted: false }, groupBy: ['sectionName', 'week'] })).toEqual({
    yes: [row(ON, 9, 2), row(ON, 10, 1), row(OFF, 10, 1)],
    no: [row(ON, 9, 1), row(OFF, 10, 2)],
    incomplete: [row(ON, 9, 1)],
  });
  expect(await ask('summary', { groupBy: ['hcw', 'year'], hhOutcomeCriteria: '{"Rub":10}' })).toMatchObject({
    yes: [
      { hcw: 'Nurse', year: 2026, count: 4 },
      { hcw: 'Physician', count: 1 },
    ],
    incomplete: [],
  });
  const { overall, groups } = await ask('compliance', { groupBy: 'observationPoint' });
  expect(overall).toMatchObject({ compliance: 62.5, strictCompliance: 50 });
  expect(
    groups.filter(({ label }) => label.endsWith('Gloves')).map(({ label, compliance }) => [label, compliance]),
  ).toEqual([
    [`${ON}: Gloves`, 100],
    [`${OFF}: Gloves`, 0],
  ]);
  expect(await ask('compliance/export', { groupBy: 'auditType' })).toMatchObject({
    landscape: true,
    tables: [
      { totals: ['Total', 4, 1, 3, 8, { percent: 62.5 }, '30.6–86.3%', { percent: 50 }, '21.5–78.5%', 'Small'] },
      {},
    ],
  });
});

test('takes back an audit as it was served, and merges edits to different steps', async () => {
  const {
    admin,
    rows: [row],
  } = await wardWithAudits();
  const { id, collectionDate, data } = row;
  data.sections[0].questions[3].response = { label: 'Yes', optionId: 1 };
  expect(await accepted(admin.put(PATH, { ...data, id, auditIdToBeUpdated: id }))).toMatchObject({
    score: 100,
    incomplete: 1,
    collectionDate,
  });
  const answer = (step, mine, started) =>
    verdict(admin.put(PATH, { id, answers: { [step]: mine }, from: { [`answers.${step}`]: started } }));
  expect([
    await answer(5, 'No', 'Not Observed'),
    await answer(2, 'No', 'Yes'),
    await answer(5, 'Yes', 'Not Observed'),
  ]).toEqual(['200', '200', '409 conflict']);
  expect(await errorsOf(admin.put(PATH, {}))).toEqual({ id: REQUIRED });
});

test('keeps a deleted audit out of figures, and shows it only to those who may delete', async () => {
  const { admin, nurse, ask, rows } = await wardWithAudits();
  expect(await accepted(admin.delete(`${PATH}/${rows[0].id}`))).toMatchObject({ isDeleted: true });
  const totals = await Promise.all(
    [{}, { includeDeleted: true }, { active: false }].map(async (filters) => (await ask('search', { filters })).total),
  );
  expect([...totals, (await ask('compliance', {})).overall.total]).toEqual([2, 3, 1, 4]);
  expect(await verdict(nurse.post(`${PATH}/search`, { filters: { includeDeleted: true } }))).toBe('403 forbidden');
});

test('keeps comments from those who may not read them, and safe from their edits', async () => {
  const { ask, nurse, database } = await wardWithAudits();
  await database.write((sql) => saveUser(sql, { ...users.nurse, roles: [...users.nurse.roles, 'PPE_UPDATE'] }));
  const [{ id, data }] = (await ask('search', {}, 'nurse')).records;
  expect([data.comments, (await ask('export', {}, 'nurse')).tables[0].columns.includes('Comments')]).toEqual([
    null,
    false,
  ]);
  await accepted(nurse.put(PATH, { ...data, id }));
  expect((await ask('search', { filters: { unitIds: [2] } })).records[0].comments).toBe('B');
});

test('writes the information sheet from the home’s own steps', async () => {
  const { tables } = await accepted((await openWard()).nurse.get('/api/ppe/information'));
  expect(tables.map(({ title, rows }) => [title, rows[0][0]])).toEqual([
    [ON, '1. Hand hygiene'],
    [OFF, '1. Gloves'],
  ]);
  expect(tables.flatMap(({ rows }) => rows).filter(([, how]) => !how)).toEqual([]);
});

test('refuses an audit with no answer, and counts none that is stored', async () => {
  const ward = await wardWithAudits();
  const { admin, ask, rows } = ward;
  const refusal = { answers: expect.stringMatching(/^Answer at least one step/) };
  const unobserved = [{ name: ON, questions: [asked('Gown', 3)] }];
  for (const fields of [{}, { answers: { 2: 'Not Observed' } }, { sections: unobserved }])
    expect(await errorsOf(admin.post(PATH, { ...audit, ...fields }))).toEqual(refusal);
  expect(await errorsOf(admin.put(PATH, { id: rows[2].id, answers: { 11: 'Not Observed' } }))).toEqual(refusal);

  await ward.database.write(async (sql) => {
    const store = new SqlStore(sql);
    await store.put(ppeAuditRecord, [{ ...(await store.get(ppeAuditRecord, rows[2].id)), answers: {} }]);
  });
  expect(await ask('compliance', {})).toMatchObject({ audits: 2, overall: { total: 7 } });
});
