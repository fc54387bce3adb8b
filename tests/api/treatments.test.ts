import { expect, test } from 'vitest';
import { accepted, errorsOf, NOT_IN_LIST, openWard, prescription, REQUIRED } from './ward';

const PATH = '/api/treatment/prescriptions';

/** Today is 10 March 2026. */
async function withUti(symptoms = ['Painful urination']) {
  const ward = await openWard();
  const person = await ward.admit({ admissionDate: '2026-02-01' });
  const { id: symptomDetailId } = await ward.openUti(person, symptoms);
  return {
    ...ward,
    person,
    symptomDetailId,
    record: (fields = {}) => ward.nurse.post(PATH, { ...prescription, symptomDetailId, ...fields }),
    courses: async () => (await accepted(ward.nurse.get(`${PATH}?clientId=${person.id}`))).content,
  };
}

test('serves the pick lists', async () => {
  const config = await accepted((await openWard()).nurse.get('/api/treatment/config'));
  expect(config.medications).toContainEqual(
    expect.objectContaining({ displayText: 'Amoxicillin', classification: 'Penicillins' }),
  );
  expect([config.archivedMedications, config.routes.includes('Oral')]).toEqual([[], true]);
});

test('records, reviews, unlinks and deletes a course', async () => {
  const { nurse, record, courses, symptomDetailId, count } = await withUti();
  const { id, ...made } = await accepted(record());
  expect(made).toMatchObject({ medication: 'Ciprofloxacin', days: 5, start: 'met', timeOut: 'overdue' });
  const edit = (changes) => nurse.put(`${PATH}/${id}`, changes);
  expect(await errorsOf(edit({ reviewed: '2026-03-08' }))).toEqual({ reviewedBy: REQUIRED });
  expect(await accepted(edit({ reviewed: '2026-03-08', reviewedBy: 'A nurse', daysOfTherapy: 3 }))).toMatchObject({
    timeOut: 'done',
    days: 3,
  });
  expect(await count(`${PATH}?symptomDetailId=${symptomDetailId}`)).toBe(1);
  expect((await accepted(edit({ symptomDetailId: null }))).start).toBe('noCase');
  expect(await count(`${PATH}?symptomDetailId=${symptomDetailId}`)).toBe(0);
  await accepted(nurse.delete(`${PATH}/${id}`));
  expect(await courses()).toEqual([]);
});

test('refuses each bad field by name, and lets prophylaxis run with no end', async () => {
  const { record } = await withUti();
  for (const field of Object.keys(prescription))
    expect(await errorsOf(record({ [field]: null }))).toEqual({ [field]: REQUIRED });
  expect(await errorsOf(record({ endDate: '2026-03-05' }))).toEqual({
    endDate: 'End date cannot be before the start date',
  });
  expect(await errorsOf(record({ medicationId: 'Moonshine' }))).toEqual({ medicationId: NOT_IN_LIST });
  expect(await accepted(record({ endDate: null, prophylactic: true }))).toMatchObject({
    timeOut: 'none',
    start: 'notEvaluated',
  });
});

test("takes a case's brief treatment through its own routes", async () => {
  const { nurse, symptomDetailId, courses } = await withUti();
  const path = `/api/symptomDetail/${symptomDetailId}/treatment`;
  const { id } = await accepted(
    nurse.post(path, { treatment: 'Other', customTreatment: 'Cranberry', startDate: '2026-03-06' }),
  );
  await accepted(nurse.put(path, { id, endDate: '2026-03-07' }));
  expect(await courses()).toMatchObject([{ id, medication: 'Cranberry', days: 2 }]);
  await accepted(nurse.delete(`${path}/${id}/delete`));
  expect(await courses()).toEqual([]);
});

test('judges a start by what was known that day, and warns of a resistant culture', async () => {
  const { clock, person, symptomDetailId, record, courses, addLab, as } = await withUti(['Fever']);
  const { medicationId } = await accepted(record({ startDate: '2026-03-10' }));
  await addLab(person, { caseId: symptomDetailId, susceptibilities: [{ medicationId, result: 'R' }] });
  expect(await courses()).toMatchObject([{ start: 'notMet', resistant: ['Escherichia coli'] }]);

  clock.now = '2026-03-13T15:00:00.000Z';
  await accepted(as('nurse').post(`/api/symptom/detail/${symptomDetailId}/symptoms`, { findings: ['dysuria'] }));
  expect((await accepted(as('nurse').get(PATH))).content).toMatchObject([{ start: 'notMet' }]);
});

test.each([
  ['2026-03-09', '2026-03-15', 'upcoming'],
  ['2026-03-08', '2026-03-15', 'due'],
  ['2026-03-07', '2026-03-15', 'due'],
  ['2026-03-06', '2026-03-15', 'overdue'],
  ['2026-03-01', '2026-03-07', 'missed'],
  ['2026-03-06', '2026-03-07', 'none'],
])('the time-out of a course from %s to %s is %s', async (startDate, endDate, timeOut) => {
  expect((await accepted((await withUti()).record({ startDate, endDate }))).timeOut).toBe(timeOut);
});

test.each([
  ['continue', undefined, [{ endDate: '2026-03-12', decision: 'continue' }]],
  ['stop', undefined, [{ endDate: '2026-03-09', decision: 'stop' }]],
  [
    'narrow',
    { medicationId: 'Amoxicillin' },
    [
      { medication: 'Amoxicillin', startDate: '2026-03-09', endDate: '2026-03-12', timeOut: 'none' },
      { endDate: '2026-03-09' },
    ],
  ],
  [
    'changeRoute',
    { route: 'Intravenous' },
    [
      { medication: 'Ciprofloxacin', route: 'Intravenous' },
      { route: 'Oral', endDate: '2026-03-09' },
    ],
  ],
])('a time-out decision to %s, sent twice, acts once', async (decision, next, expected) => {
  const { nurse, record, courses } = await withUti();
  const path = `${PATH}/${(await accepted(record())).id}/time-out`;
  const review = { decision, next, reviewed: '2026-03-09', reviewedBy: 'A nurse' };
  await accepted(nurse.post(path, review));
  await accepted(nurse.post(path, review));
  expect(await courses()).toMatchObject(expected);
});

test('counts starts by prescriber, and reports what is due and what was decided', async () => {
  const { nurse, record, admit, openUti, addLab, prescribe, person } = await withUti();
  const { id } = await accepted(record());
  await accepted(
    nurse.post(`${PATH}/${id}/time-out`, {
      decision: 'narrow',
      next: { medicationId: 'Amoxicillin' },
      reviewed: '2026-03-09',
      reviewedBy: 'A nurse',
    }),
  );
  await prescribe(person, { medicationId: 'Oseltamivir', startDate: '2026-03-10' });
  const other = await admit({ patientId: '8', firstName: 'Bea', admissionDate: '2026-02-01' });
  const cloudy = await openUti(other, ['Cloudy or strong-smelling urine']);
  await addLab(other, { caseId: cloudy.id });
  await prescribe(other, { symptomDetailId: cloudy.id, provider: 'Prescriber B' });
  await prescribe(other, { provider: 'prescriber b', startDate: '2026-03-08' });
  await prescribe(other, { startDate: '2026-02-10', endDate: '2026-02-11' });

  const search = 'start=2026-03-01&end=2026-03-31';
  expect(
    await accepted(nurse.get(`/api/treatment/stewardship?${search}&measure=asymptomaticBacteriuria`)),
  ).toMatchObject({
    overall: { starts: 3, withoutCriteria: 2, asymptomaticBacteriuria: 1, overdue: 1 },
    providers: [
      { provider: 'Prescriber A', starts: 1, withoutCriteria: 0, asymptomaticBacteriuria: 0, overdue: 0 },
      { provider: 'Prescriber B', starts: 2, withoutCriteria: 2, asymptomaticBacteriuria: 1, overdue: 1 },
    ],
    due: [{ timeOut: 'overdue' }, { timeOut: 'due' }],
    courses: { content: [{ symptomDetailId: cloudy.id }] },
  });
  const [due, decided, others] = (await accepted(nurse.get(`/api/treatment/time-outs/export?${search}`))).tables;
  expect([due.rows.map((row) => row.at(-1)), decided.rows.map((row) => row.at(-2))]).toEqual([
    ['Overdue', 'Due'],
    ['Narrow'],
  ]);
  expect(others.rows.filter((row) => /due/i.test(row.at(-1)))).toEqual([]);
});

test('a corrected time-out gives back the end date, once the course that it began is gone', async () => {
  const { nurse, record, courses } = await withUti();
  const { id } = await accepted(record());
  const decide = (decision, next) =>
    nurse.post(`${PATH}/${id}/time-out`, { decision, next, reviewed: '2026-03-09', reviewedBy: 'A nurse' });
  await accepted(decide('narrow', { medicationId: 'Amoxicillin' }));
  expect(await errorsOf(decide('continue'))).toHaveProperty('decision');
  await accepted(nurse.delete(`${PATH}/${(await courses())[0].id}`));
  expect(await accepted(decide('continue'))).toMatchObject({ endDate: '2026-03-12' });
  await accepted(decide('stop'));
  expect(await accepted(nurse.put(`${PATH}/${id}`, { reviewed: null, reviewedBy: null }))).toMatchObject({
    endDate: '2026-03-12',
    decision: null,
    timeOut: 'overdue',
  });
});

test.each([
  [{ startDate: '2026-03-04' }, { start: 'notMet' }],
  [{ route: 'Topical' }, { start: 'notEvaluated', timeOut: 'none' }],
  [{ reviewed: '2026-03-06', reviewedBy: 'A nurse' }, { timeOut: 'overdue' }],
])('a course with %j has %j', async (fields, expected) => {
  expect(await accepted((await withUti()).record(fields))).toMatchObject(expected);
});
