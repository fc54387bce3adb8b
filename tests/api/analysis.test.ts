import { expect, test } from 'vitest';
import { accepted, errorsOf, openWard, resolution } from './ward';

const JANUARY_AND_FEBRUARY = { onsetDateFrom: '2026-01-01', onsetDateTo: '2026-02-28' };
const brief = (rows, field) => rows.map((row) => `${row.dategroup} ${row[field]} ${row.total}`);

/** Two residents on East and one on West since 1 January: 93 days in January, and 84 in February. Today is 10 March. */
async function wardOfThree() {
  const ward = await openWard();
  const people = [];
  for (const [at, unitId] of [1, 1, 2].entries())
    people.push(await ward.admit({ patientId: `${at}`, unitId, admissionDate: '2026-01-01' }));
  const post = (path, body, by = ward.admin) => accepted(by.post(`/api/${path}`, { facIds: [1], ...body }));
  return { ...ward, people, post, get: (path) => accepted(ward.admin.get(`/api/${path}`)) };
}

async function wardWithCases() {
  const ward = await wardOfThree();
  const { people, openCase, openUti, admin } = ward;
  const first = await openCase(people[0], {
    onsetDate: '2026-01-30',
    origin: 'HAI',
    symptomIds: [1, 2],
    infectionType: 'Norovirus',
  });
  await accepted(admin.post(`/api/infection/${first.id}/resolve`, { ...resolution, resolutionDate: '2026-02-01' }));
  await openCase(people[2], { onsetDate: '2026-02-10', otherSymptoms: ['diarrhea', 'Cramps'] });
  await openUti(people[1], undefined, { onsetDate: '2026-02-11' });
  await openCase(await ward.hire(), { onsetDate: '2026-02-12' });
  const mistake = await openCase(people[1], { onsetDate: '2026-02-13' });
  await accepted(admin.put(`/api/symptomDetails/${mistake.id}`, { active: false }));
  return ward;
}

test('counts cases by group and period, without deleted ones, and without staff for a nurse', async () => {
  const { post, nurse } = await wardWithCases();
  const counts = async (groupBy, more, by) =>
    brief(await post('infection/frequency/summary', { ...JANUARY_AND_FEBRUARY, groupBy, ...more }, by), groupBy);
  expect(await counts('infectionSite')).toEqual(['1 GI 1', '2 GI 2', '2 UTI 1']);
  expect(await counts('infectionSite', {}, nurse)).toEqual(['1 GI 1', '2 GI 1', '2 UTI 1']);
  expect(await counts('individualType', { timeScale: 'Quarter' })).toEqual(['1 Resident 3', '1 Staff 1']);
  expect(await counts('infectionSiteSubType', { timeScale: 'week', origins: ['HAI'] })).toEqual(['5 Norovirus 1']);
  expect(await counts('unit', { timeScale: 'year', unitIds: [2] })).toEqual(['2026 West 1']);
  expect(await post('infection/frequency/summary', { groupBy: 'Primary Organism', timeScale: 'year' })).toMatchObject([
    { year: 2026, primaryOrganism: 'None', total: 4 },
  ]);
  expect(await post('infection/symptom/summary', { clientType: 'Client' })).toEqual([
    { infectionSite: 'GI', symptom: 'Diarrhea', total: 2 },
    { infectionSite: 'GI', symptom: 'Cramps', total: 1 },
    { infectionSite: 'GI', symptom: 'Vomiting', total: 1 },
    { infectionSite: 'UTI', symptom: 'Painful urination', total: 1 },
  ]);
});

test('gives incidence and prevalence over resident days, with staff apart, and lists the cases behind a figure', async () => {
  const { post, people } = await wardWithCases();
  const rates = async (groupBy, more) =>
    brief(await post('infection/rate/summary', { ...JANUARY_AND_FEBRUARY, groupBy, ...more }), groupBy);
  // 1/93, 1/84; 3/177; then 1/62 and 1/56 on East, and 1/28 on West.
  expect(await rates('infectionSite')).toEqual(['1 GI 10.75', '2 GI 11.9', '2 UTI 11.9']);
  expect(await rates('individualType', { timeScale: 'quarter', per: 10_000 })).toEqual(['1 Resident 169.49']);
  expect(await rates('unit')).toEqual(['1 East (Test Lodge) 16.13', '2 East (Test Lodge) 17.86', '2 West 35.71']);
  expect(await rates('facility', { measure: 'prevalence' })).toEqual(['1 Test Lodge 10.75', '2 Test Lodge 35.71']);

  const asked = { ...JANUARY_AND_FEBRUARY, measure: 'prevalence' };
  const { summary, details } = await post('analysis/infection-rates', {
    ...asked,
    pickedGroup: 'gi',
    pickedColumn: '2026-02-01',
  });
  expect(summary).toMatchObject({
    totals: { total: { count: 3, residentDays: 177 } },
    apart: [{ total: { count: 1 } }],
  });
  expect(details.content.map(({ clientId }) => clientId)).toEqual([people[2].id, people[0].id]);
  const { tables } = await post('analysis/infection-rates/export', asked);
  expect(tables.map(({ title, rows }) => [title, rows.length])).toEqual([
    ['Infection Cases', 4],
    ['Summary', 3],
    ['Workings', 9],
  ]);
});

test('a month that the stays only partly cover has no rate until its days are typed; autofill keeps them', async () => {
  const { admin, admit, openCase } = await openWard();
  await admit({ patientId: '1', admissionDate: '2026-01-15' });
  await openCase(await admit({ patientId: '2', admissionDate: '2026-01-15' }), { onsetDate: '2026-01-20' });
  const post = (path, body) => accepted(admin.post(`/api/${path}`, body));
  const rate = async (more) =>
    (await post('infection/rate/summary', { facIds: [1], ...JANUARY_AND_FEBRUARY, ...more }))[0].total;
  const range = { facIds: [1], unitIds: [1], dateRangeStart: '2026-01-01', dateRangeEnd: '2026-02-28' };
  const january = { facId: 1, unitId: 1, year: 2026, month: 1 };
  const february = { ...january, month: 2, total: 56, typed: false };
  expect([await rate(), await rate({ timeScale: 'quarter' }), await rate({ onsetDateFrom: '2026-01-15' })]).toEqual([
    null,
    null,
    29.41,
  ]);
  expect(await post('treatment/resident-days/search', range)).toEqual([february]);

  await post('treatment/resident-days', [{ ...january, total: 310 }]);
  expect(await post('treatment/resident-days/autofill', { ...range, autofillResidentDays: true })).toEqual([
    { ...january, total: 310, typed: true },
    february,
  ]);
  // 1/310; 1/366; and twelve days of the typed month are 120.
  expect([await rate(), await rate({ timeScale: 'quarter' }), await rate({ onsetDateFrom: '2026-01-20' })]).toEqual([
    3.23, 2.73, 8.33,
  ]);
  await post('treatment/resident-days', [{ ...january, total: 0 }]);
  expect(await rate()).toBeNull();

  const refused = (entry) => errorsOf(admin.post('/api/treatment/resident-days', [{ ...january, total: 1, ...entry }]));
  expect([await refused({ unitId: 3 }), await refused({ month: 4 }), await refused({ total: -1 })]).toEqual([
    { 'entries.0.unitId': 'Choose one from the list' },
    { 'entries.0.month': 'This month has not begun' },
    { 'entries.0.total': 'Use 0 or more' },
  ]);
  const stale = await admin.post('/api/treatment/resident-days', {
    entries: [{ ...january, total: 5 }],
    from: { 'entries.0.total': 310 },
  });
  expect(stale.body.code).toBe('conflict');
});

test('a roster that came without admission dates gives no days for the months before it', async () => {
  const { admin, admit } = await openWard();
  await admit({ patientId: '1', admissionDate: '2020-05-01' });
  const known = async () =>
    (await accepted(admin.post('/api/treatment/resident-days/search', { unitIds: [1] }))).length;
  expect(await known()).toBe(3);
  await admit({ patientId: '2' });
  expect(await known()).toBe(0);
});

/** From the definition of a day of therapy; the last is the example in NHSN's antimicrobial use module. */
test.each([
  ['one drug for 5 days', [['A', 1, 5]], 5],
  [
    'two drugs together for 7 days',
    [
      ['A', 1, 7],
      ['B', 1, 7],
    ],
    14,
  ],
  [
    'A and B on two days, and B on a third',
    [
      ['A', 1, 2],
      ['B', 1, 3],
    ],
    5,
  ],
  [
    'one drug by two routes on one day',
    [
      ['A', 1, 1],
      ['a', 1, 1, { route: 'Intravenous' }],
    ],
    1,
  ],
  [
    'a course that is still running',
    [
      ['A', 8, 20],
      ['B', 9, null, { prophylactic: true }],
    ],
    5,
  ],
  ['a typed number', [['A', 1, 7, { daysOfTherapy: 4 }]], 4],
  [
    'meropenem over three days and amikacin over two',
    [
      ['Meropenem', 2, 4],
      ['Amikacin', 2, 3],
    ],
    5,
  ],
])('days of therapy: %s', async (_, orders, days) => {
  const { admit, prescribe, admin } = await openWard();
  const [person, march] = [await admit(), (day) => day && `2026-03-${String(day).padStart(2, '0')}`];
  for (const [customMedication, first, last, more] of orders)
    await prescribe(person, {
      medicationId: null,
      customMedication,
      startDate: march(first),
      endDate: march(last),
      ...more,
    });
  const rows = await accepted(
    admin.post('/api/treatment/prescriptions/days-of-therapy/summary', { groupBy: 'provider' }),
  );
  expect(brief(rows, 'provider')).toEqual([`3 Prescriber A ${days}`]);
});

test('counts prescriptions by their start, splits their days by month, and pages them from 0', async () => {
  const { post, people, prescribe } = await wardOfThree();
  await prescribe(people[0], { startDate: '2026-01-29', endDate: '2026-02-03' });
  await prescribe(people[2], {
    medicationId: 'Cephalexin',
    startDate: '2026-02-20',
    endDate: '2026-02-21',
    prophylactic: true,
  });
  const of = async (path, groupBy, more) =>
    brief(await post(`treatment/prescriptions/${path}/summary`, { groupBy, ...more }), groupBy);
  const february = { prescriptionStartDateFrom: '2026-02-01', prescriptionStartDateTo: '2026-02-28' };
  expect(await of('medications', 'medication')).toEqual(['1 Ciprofloxacin 1', '2 Cephalexin 1']);
  expect(await of('medications', 'provider', february)).toEqual(['2 Prescriber A 1']);
  expect(await of('days-of-therapy', 'medication')).toEqual([
    '1 Ciprofloxacin 3',
    '2 Ciprofloxacin 3',
    '2 Cephalexin 2',
  ]);
  expect(await of('days-of-therapy', 'provider', { ...february, per: 1000 })).toEqual(['2 Prescriber A 59.52']);
  for (const filter of [{ unitIds: [2] }, { prophylactic: true }, { medications: ['Cephalexin'] }])
    expect(await of('days-of-therapy', 'medication', filter)).toEqual(['2 Cephalexin 2']);
  expect(await post('treatment/prescriptions/search', { page: 1, size: 1 })).toMatchObject({
    totalElements: 2,
    totalPages: 2,
    content: [{ medication: 'Ciprofloxacin', client: { firstName: 'Ada' } }],
  });
});

test("counts isolation by the facility's calendar, each person's day once when asked, and never Enhanced Barrier", async () => {
  const { get, people, openCase, admin } = await wardOfThree();
  const { precautionTypes } = await get('organization/reference');
  const on = (name, startDate, endDate) => ({
    precautionId: precautionTypes.find(({ displayText }) => displayText === name).id,
    startDate,
    endDate,
  });
  // In Toronto: 27 February to 2 March; 1 March until today; and one that has not begun.
  const precautions = [
    on('Contact', '2026-02-28T03:00:00Z', '2026-03-03T03:00:00Z'),
    on('Droplet', '2026-03-01T15:00:00Z'),
    on('Airborne', '2026-03-12T15:00:00Z'),
    on('Enhanced Barrier', '2026-02-27T15:00:00Z'),
  ];
  await openCase(people[2], { onsetDate: '2026-02-27', precautions });
  const days = async (groupBy, more = '') =>
    brief(await get(`precautions/summary/isolation-days?groupBy=${groupBy}${more}`), groupBy);
  expect(await days('precaution')).toEqual(['2 Contact 2', '3 Droplet 10', '3 Contact 2']);
  expect(await days('unit', '&uniqueCount=true')).toEqual(['2 West 2', '3 West 10']);
  expect(await days('infectionSite', '&start=2026-03-02&end=2026-03-03&timeScale=Year')).toEqual(['2026 GI 3']);
  expect(await days('facility', '&unitIds=1')).toEqual([]);
  expect(
    await errorsOf(admin.get('/api/precautions/summary/isolation-days?groupBy=precaution&uniqueCount=true')),
  ).toEqual({
    groupBy: 'Group by Precaution is disabled when Unique Count is On',
  });
  expect(
    (await get('precautions?includeInfectionCase=true&includeClient=true&precautions=Contact')).content,
  ).toMatchObject([
    { isolationDays: 4, client: { id: people[2].id }, infectionCase: { infectionSite: 'GI', facId: 1, unitId: 2 } },
  ]);
});

test('counts immunizations, and the people whom they cover', async () => {
  const { get, post, people, admin } = await wardOfThree();
  const dose = { description: 'Influenza', date: '2026-01-10', declined: false, vaccineType: 'Unknown' };
  for (const [at, more] of [
    [0, {}],
    [0, { date: '2026-02-10', expiry: '2027-02-10' }],
    [1, { declined: true, declinedReason: 'Allergy', vaccineType: null }],
  ])
    await accepted(admin.post('/api/immunization', { ...dose, clientId: people[at].id, ...more }));
  expect(brief(await get('immunization/summary?declined=no'), 'immunizationType')).toEqual(['2026 Influenza 2']);
  expect(brief(await get('immunization/summary?groupBy=vaccineType&declined=all'), 'vaccineType')).toEqual([
    '2026 Unknown 2',
    '2026 Declined 1',
  ]);
  expect(
    brief(await get('immunization/summary?groupBy=clientType&timeScale=month&expiryStart=2027-01-01'), 'clientType'),
  ).toEqual(['2 Resident 1']);
  expect(await post('analysis/immunization-rates/coverage', { start: '2026-01-01' })).toEqual([
    { description: 'Influenza', who: 'Residents', covered: 1, declined: 1, people: 3, coverage: 33.3 },
  ]);
});

test("the committee's report takes the last whole month, with the pages' own figures and no name", async () => {
  const { post, observe, prescribe, people, declare } = await wardWithCases();
  await prescribe(people[0], { startDate: '2026-02-01', endDate: '2026-02-07' });
  await observe(
    ['Rub', 'Rub', 'Wash', 'Missed'].map((outcome) => ({
      outcome: { outcome },
      collectionDate: '2026-02-15T15:00:00Z',
    })),
  );
  await declare({ declaredDate: '2026-02-12' });
  const report = await post('analysis/committee-report/export', {});
  const [{ columns, rows }] = report.tables;
  expect(columns).toEqual(['Measure', 'February 2026', 'January 2026', 'February 2025']);
  // 2 cases have exact limits of 0.2422 and 7.2247. There were 84 days.
  expect(rows.slice(0, 4).map((row) => row[1])).toEqual([
    '23.81 (2.88–86.01)\n2 cases',
    '83.33\n7 days',
    '1',
    '75.0%\nn = 4',
  ]);
  expect(rows[0][3]).toBe('No data');
  expect(JSON.stringify(report)).not.toMatch(/Lovell|Stone/);
  expect(
    (await post('analysis/committee-report/export', { timeScale: 'quarter', date: '2026-02-01' })).title,
  ).toContain('Q1-2026, so far');
});

test("today's round lists what waits in room order, and each thing leaves it once it is done", async () => {
  const ward = await openWard({ now: '2026-03-04T15:00:00.000Z' });
  const { admin, admit, openCase, addLab, prescribe, clock } = ward;
  const [later, first] = [await admit({ patientId: '1', bedId: 3 }), await admit({ patientId: '2', bedId: 1 })];
  await admit({ patientId: '3', bedId: 2 });
  const infection = await openCase(later, {
    onsetDate: '2026-03-04',
    precautions: [{ precautionId: 1, startDate: clock.now }],
  });
  clock.now = '2026-03-10T15:00:00.000Z';
  await addLab(first, { result: 'Pending', organism: null, cultureDate: null, colonyCount: null });
  await prescribe(first, { startDate: '2026-03-08' });
  const round = async () =>
    (await accepted(admin.get('/api/round?facIds=1'))).flatMap(({ stops }) =>
      stops.map(({ client, tasks }) => [client.location, ...tasks.map(({ title, detail }) => `${title}: ${detail}`)]),
    );
  expect(await round()).toEqual([
    [
      'East 101-A',
      'Lab result pending: Urine, midstream, collected 06-03-2026',
      'Antibiotic time-out due: Day 3 of Ciprofloxacin',
    ],
    ['East 102-A', 'GI case: Day 7, suspected', 'Review Contact precautions: Not reviewed for 6 days'],
  ]);
  await accepted(admin.patch(`/api/precautions/${infection.precautions[0].id}`, {}));
  expect((await round())[1]).toHaveLength(2);
  await accepted(admin.post(`/api/infection/${infection.id}/resolve`, resolution));
  expect((await round())[1]).toEqual(['East 102-A', 'Review Contact precautions: Its case has ended']);
});

test('the months before going live have no rate, although the roster reaches back, until their history is entered', async () => {
  const { admin, admit, openCase } = await openWard();
  const person = await admit({ admissionDate: '2020-05-01' });
  const summary = async () =>
    (await accepted(admin.post('/api/analysis/infection-rates', { facIds: [1], ...JANUARY_AND_FEBRUARY }))).summary;
  const values = ({ totals }) => [...totals.cells, totals.total].map(({ value }) => value);
  expect(values(await summary())).toEqual([null, null, null]);
  await openCase(person, { onsetDate: '2026-02-10' });
  expect(values(await summary())).toEqual([null, 1000 / 28, null]);
  const byUnit = await accepted(
    admin.post('/api/analysis/infection-rates', { facIds: [1], ...JANUARY_AND_FEBRUARY, groupBy: 'unit' }),
  );
  expect(values({ totals: byUnit.summary.groups[0] })).toEqual([null, 1000 / 28, null]);
  const grid = await accepted(
    admin.post('/api/treatment/resident-days/grid/search', { facIds: [1], dateRangeStart: '2026-01-01' }),
  );
  expect(grid.rows[0].cells).toEqual([
    { typed: null, census: 31, rated: false },
    { typed: null, census: 28, rated: true },
  ]);
  expect((await summary()).notices[1]).toContain('before 10-03-2026 come from stays that were entered later');
  const committee = await accepted(admin.post('/api/analysis/committee-report/export', { facIds: [1] }));
  expect(committee.notes).toContainEqual(expect.stringContaining('come from stays that were entered later'));
  await accepted(
    admin.post('/api/treatment/resident-days', [{ facId: 1, unitId: 1, year: 2026, month: 1, total: 31 }]),
  );
  expect(values(await summary())).toEqual([0, 1000 / 28, 1000 / 59]);
});

test('groups cases by their medications, each case once', async () => {
  const { post, people, openCase, prescribe } = await wardOfThree();
  for (const [at, drugs] of [['Ciprofloxacin', 'Cephalexin', 'Cephalexin'], ['Cephalexin'], []].entries()) {
    const { id } = await openCase(people[at]);
    for (const medicationId of drugs) await prescribe(people[at], { medicationId, symptomDetailId: id });
  }
  const { summary } = await post('analysis/case-frequency', { groupBy: 'medication' });
  expect(summary.groups.map(({ label, total }) => [label, total.count])).toEqual([
    ['Cephalexin', 1],
    ['Cephalexin + Ciprofloxacin', 1],
    ['None', 1],
  ]);
});

test('counts immunizations by expiry date with no dates chosen, leaving out those that do not expire', async () => {
  const { post, people } = await wardOfThree();
  const dose = { description: 'RSV', date: '2026-03-01', declined: false, vaccineType: 'RSV' };
  await post('immunization', { ...dose, clientId: people[0].id, expiry: '2027-03-01' });
  await post('immunization', { ...dose, clientId: people[1].id });
  const { columns, totals } = (await post('analysis/immunization-rates', { byExpiry: true })).summary;
  expect(columns.flatMap(({ key }, at) => (totals.cells[at].count ? [[key, totals.cells[at].count]] : []))).toEqual([
    ['2027-01-01', 1],
  ]);
});

test("the committee's report draws no antibiotic use, and counts no outbreaks, from before the records began", async () => {
  const { admin, admit, prescribe } = await openWard();
  await prescribe(await admit({ admissionDate: '2020-05-01' }), { startDate: '2026-02-10', endDate: '2026-02-14' });
  const { tables } = await accepted(admin.post('/api/analysis/committee-report/export', { facIds: [1] }));
  expect(tables[0].rows).toContainEqual(['Outbreaks declared', '0', 'No data', 'No data']);
  expect(tables.find(({ title }) => title === 'Antibiotic use').charts).toMatchObject([
    { categories: [expect.anything()], series: [{ values: [5000 / 28] }] },
  ]);
});
