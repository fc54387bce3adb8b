import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { openImports } from './importing';
import { DROPLET, nov, NOVEMBER, november } from './november';
import { accepted, culture, errorsOf, giCase, keyed, prescription, signedInAs, verdict } from './ward';

/** An open case on Droplet since the 15th, a course from the 18th to the 27th, and prophylaxis due to start on the 28th. */
async function illResident() {
  const ward = await november();
  const infection = await ward.isolate(nov(15));
  ward.clock.now = '2026-11-19T15:00:00.000Z';
  const courses = [
    await ward.course(nov(18), nov(27)),
    await ward.course(nov(28), null, { medicationId: 'Cephalexin' }),
  ];
  ward.clock.now = '2026-12-30T15:00:00.000Z';
  const everything = {
    endCaseIds: [infection.id],
    endTreatmentIds: courses.map(({ id }) => id),
    endPrecautionIds: [infection.precautions[0].id],
  };
  async function ends() {
    const { outcome, resolutionDate, precautions } = await ward.readCase(infection.id);
    const { content } = await ward.get(`treatment/prescriptions?clientId=${ward.ada.id}`);
    return [outcome, resolutionDate, precautions[0].endDate, content.map(({ endDate }) => endDate)];
  }
  return { ...ward, infection, courses, everything, ends };
}

test('a death asks about what is open on its date, and ends it on that date', async () => {
  const { ada, get, stay, everything, ends } = await illResident();
  expect(await get(`clients/${ada.id}/open-records?date=${nov(20)}`)).toMatchObject({
    cases: [{ title: 'GI' }],
    treatments: [
      { title: 'Amoxicillin', begun: true },
      { title: 'Cephalexin', begun: false },
    ],
    precautions: [{ title: 'Droplet' }],
  });
  await stay('death', nov(20), everything);
  // 23:59 in Toronto.
  expect(await ends()).toEqual(['Deceased', nov(20), '2026-11-21T04:59:00.000Z', [nov(20)]]);
});

test('what a discharge ended follows its correction, and comes back when it is deleted', async () => {
  const { ada, admin, everything, ends } = await illResident();
  const stayId = crypto.randomUUID();
  const lists = Object.entries(everything).flatMap(([field, ids]) => ids.map((id) => `${field}=${id}`));
  await accepted(admin.delete(`/api/clients/${ada.id}/discharge?stayId=${stayId}&date=${nov(20)}&${lists.join('&')}`));
  await accepted(admin.patch(`/api/stays/${stayId}`, { date: nov(29) }));
  expect(await ends()).toEqual(['Discharged', nov(29), '2026-11-30T04:59:00.000Z', [nov(29), nov(27)]]);
  await accepted(admin.delete(`/api/stays/${stayId}`));
  expect(await ends()).toEqual([null, null, null, [null, nov(27)]]);
});

test('an end that a nurse has typed since stays when the death is corrected', async () => {
  const { admin, stay, courses, everything, ends } = await illResident();
  const death = await stay('death', nov(20), everything);
  await accepted(admin.put(`/api/treatment/prescriptions/${courses[0].id}`, { endDate: nov(19) }));
  await accepted(admin.patch(`/api/stays/${death}`, { date: nov(22) }));
  expect(await ends()).toEqual(['Deceased', nov(22), '2026-11-23T04:59:00.000Z', [nov(19)]]);
});

test.each([
  ['death', true, 'They died on 20-11-2026'],
  ['death', false, 'They died on 20-11-2026'],
  ['discharge', true, 'The course ended on 20-11-2026, when they left'],
])('a change of drug after a %s that ended the course (%s) says why it is refused', async (kind, ended, why) => {
  const { admin, stay, courses, everything } = await illResident();
  await stay(kind, nov(20), ended ? everything : {});
  const change = { decision: 'narrow', reviewed: nov(21), reviewedBy: 'A nurse', next: { medicationId: 'Cephalexin' } };
  expect(await errorsOf(admin.post(`/api/treatment/prescriptions/${courses[0].id}/time-out`, change))).toEqual({
    reviewed: `${why}. Give the day that it was changed`,
  });
});

test("a discharge ends no other person's records, and no course without the right to", async () => {
  const ward = await illResident();
  const { admin, admit, everything, ada } = ward;
  const other = await admit({ patientId: '2', admissionDate: nov(1) });
  const record = (person, body, by = admin) =>
    by.post(`/api/clients/${person.id}/stays`, { kind: 'discharge', ...body });
  for (const [field, ids] of Object.entries(everything))
    expect(await errorsOf(record(other, { [field]: ids }))).toEqual({
      [field]: expect.stringContaining('of this person'),
    });
  expect(await errorsOf(record(ada, { ...everything, kind: 'leave' }))).toHaveProperty('endCaseIds');
  const aide = await signedInAs(
    ward,
    presets.nurse.filter((role) => !role.startsWith('TRT_')),
  );
  expect(await verdict(record(ada, everything, aide))).toBe('403 forbidden');
  expect(await verdict(record(ada, { ...everything, endTreatmentIds: [] }, aide))).toBe('200');
});

test('a resolution with an earlier date ends the precautions then, in playback too, and they follow its correction', async () => {
  const { infection, everything, post, get, total } = await illResident();
  const resolve = (resolutionDate, endPrecautionIds) =>
    post(`infection/${infection.id}/resolve`, { outcome: 'Resolved', resolutionDate, endPrecautionIds });
  await resolve(nov(20), everything.endPrecautionIds);
  expect(await total('isolation-days')).toBe(6);
  expect((await get(`units/1/map?from=${nov(1)}`)).residents[0].precautions).toMatchObject([{ lastDay: nov(20) }]);
  await resolve(nov(22), []);
  expect(await total('isolation-days')).toBe(8);
});

test.each([
  ['onset', '2026-12-28T02:30:00.000Z'],
  [undefined, '2026-12-30T15:00:00.000Z'],
])(
  'with `precautionsStart` %s, the earlier of several cases starts its precautions at %s',
  async (precautionsStart, start) => {
    const { ada, admit, post } = await november();
    const other = await admit({ patientId: '2' });
    const cases = await post('infection/batch', {
      infectionSite: 'GI',
      precautionIds: [DROPLET],
      precautionsStart,
      people: [
        { clientId: ada.id, onsetDate: '2026-12-27', onsetTime: '21:30', symptomIds: [1] },
        { clientId: other.id, onsetDate: '2026-12-30', symptomIds: [1] },
      ],
    });
    expect(cases.map(({ precautions }) => precautions[0].startDate)).toEqual([start, '2026-12-30T15:00:00.000Z']);
  },
);

test('a move entered late takes the case, its swab, its course and its outbreak row along, and deleting it brings them back', async () => {
  const { ada, isolate, addLab, course, declare, stay, admin, readCase, rowsOf } = await november();
  const outbreak = await declare({ scope: 'Facility', unitIds: [], declaredDate: nov(16) });
  const { id } = await isolate(nov(15), { outbreakId: outbreak.id });
  await addLab(ada, { caseId: id, collectionDate: nov(16), cultureDate: nov(17) });
  await course(nov(16), nov(20), { symptomDetailId: id });
  async function units() {
    const infection = await readCase(id);
    const [link] = (await rowsOf('record_outbreakCase')).map(({ body }) => JSON.parse(body));
    return [infection, infection.labRecords[0], infection.prescriptions[0], link].map(({ unitId }) => unitId);
  }
  const move = await stay('move', nov(10), { unitId: 2, bedId: 4 });
  expect(await units()).toEqual([2, 2, 2, 2]);
  await accepted(admin.patch(`/api/stays/${move}`, { date: nov(16) }));
  expect(await units()).toEqual([1, 2, 2, 1]);
  await accepted(admin.delete(`/api/stays/${move}`));
  expect(await units()).toEqual([1, 1, 1, 1]);
});

test('a transfer entered late gives the case to the home where it began', async () => {
  const { isolate, stay, total, as } = await november();
  await isolate(nov(15));
  await stay('transfer', nov(10), { facId: 2, unitId: 3 });
  expect([await total('case-frequency', {}, as('nurse')), await total('case-frequency', {}, as('outsider'))]).toEqual([
    0, 1,
  ]);
});

test('a resident who is moved after falling ill that day keeps their case on the unit where it began', async () => {
  const { isolate, stay, readCase, clock } = await november();
  const { id } = await isolate('2026-12-30');
  clock.now = '2026-12-30T19:00:00.000Z';
  await stay('move', '2026-12-30', { unitId: 2, bedId: 4 });
  expect(await readCase(id)).toMatchObject({ unitId: 1, bedId: 1 });
});

test('a pending result stays on the round after a discharge, and nothing else does', async () => {
  const { ada, addLab, stay, get } = await illResident();
  await addLab(ada, {
    result: 'Pending',
    organism: null,
    colonyCount: null,
    collectionDate: nov(19),
    cultureDate: null,
  });
  await stay('discharge', nov(20));
  expect(await get('round?facIds=1')).toMatchObject([
    { label: 'No longer here', stops: [{ precautions: [], tasks: [{ kind: 'lab' }] }] },
  ]);
});

test('a course that is imported after it ended is a missed review but no task, unlike one that is still running', async () => {
  const { admit, admin, load, clock } = await openImports();
  // An import goes by the real clock.
  clock.now = new Date().toISOString();
  const lastWeek = new Date(Date.now() - 7 * 86_400_000).toISOString().slice(0, 10);
  await admit({ admissionDate: '2025-01-01' });
  await load(
    'treatments',
    `PATIENT,DESCRIPTION,START,Days\n007,Amoxicillin,2025-06-01,7\n007,Cephalexin,${lastWeek},14`,
  );
  const { overall, due } = await accepted(admin.get('/api/treatment/stewardship'));
  expect([overall.overdue, due.map(({ medication }) => medication)]).toEqual([2, ['Cephalexin']]);
});

test('precautions that began at the onset follow its correction, and others stay', async () => {
  const { isolate, admin, total } = await november();
  const precautions = [
    { precautionId: DROPLET, startDate: '2026-11-15T00:00:00-05:00' },
    { precautionId: 1, startDate: '2026-11-28T09:00:00-05:00' },
  ];
  const { id } = await isolate(nov(15), { precautions });
  await accepted(admin.put(`/api/symptomDetails/${id}`, { onsetDate: nov(25) }));
  expect(await total('isolation-days', NOVEMBER)).toBe(6 + 3);
});

test('a case that was opened for the wrong person takes its isolation days along, until it is restored', async () => {
  const { isolate, admin, total } = await november();
  const { id } = await isolate(nov(15));
  await accepted(admin.put(`/api/symptomDetails/${id}`, { active: false, neverIsolated: true }));
  expect(await total('isolation-days')).toBe(0);
  await accepted(admin.put(`/api/symptomDetails/${id}`, { active: true }));
  expect(await total('isolation-days', NOVEMBER)).toBe(16);
});

test("last year's date for this week is refused in a precaution, a specimen, a course and a staff isolation", async () => {
  const { ada, isolate, hire, admin } = await november();
  const { id } = await isolate('2026-12-20');
  const [slip, refused] = ['2025-12-28', async (...call) => Object.keys(await errorsOf(admin.post(...call)))];
  const precaution = { clientId: ada.id, caseId: id, precautionId: DROPLET, startDate: `${slip}T14:00:00Z` };
  const staffCase = { ...giCase((await hire()).id), onsetDate: '2026-12-20', isolationStart: slip };
  expect([
    await refused('/api/precautions', precaution),
    await refused('/api/labs', { ...culture, clientId: ada.id, caseId: id, collectionDate: slip }),
    await refused('/api/treatment/prescriptions', { ...prescription, symptomDetailId: id, startDate: slip }),
    await refused('/api/infection', staffCase),
  ]).toEqual([[expect.stringContaining('startDate')], ['collectionDate'], ['startDate'], ['isolationStart']]);
});

test('a single dose whose end has the wrong year is refused', async () => {
  const { ada, admin } = await november();
  const dose = { ...prescription, clientId: ada.id, startDate: '2026-12-28', endDate: '2027-12-28' };
  expect(await errorsOf(admin.post('/api/treatment/prescriptions', dose))).toEqual({
    endDate: 'A course that is not prophylactic can last up to a year',
  });
});

test('a specimen or a course years before its case is refused, and so is a staff case years before the hire', async () => {
  const { ada, isolate, hire, admin } = await november();
  const { id } = await isolate(nov(15));
  const lab = { ...culture, clientId: ada.id, caseId: id, collectionDate: '2016-11-16', cultureDate: nov(17) };
  expect(await errorsOf(admin.post('/api/labs', lab))).toEqual({
    collectionDate: expect.stringContaining('Check the year'),
  });
  const course = { ...prescription, symptomDetailId: id, startDate: '2016-11-16', endDate: '2016-11-20' };
  expect(await errorsOf(admin.post('/api/treatment/prescriptions', course))).toEqual({
    startDate: expect.stringContaining('Check the year'),
  });
  const sam = await hire({ hireDate: nov(1) });
  expect(await errorsOf(admin.post('/api/infection', { ...giCase(sam.id), onsetDate: '2019-11-15' }))).toEqual({
    onsetDate: expect.stringContaining('was hired on'),
  });
});

test('renaming what a line list shows is no change to report, but a corrected result is', async () => {
  const { ada, isolate, declare, addLab, get, post, admin, clock } = await november();
  const outbreak = await declare({ declaredDate: nov(16) });
  const { id } = await isolate(nov(15), { outbreakId: outbreak.id });
  const lab = await addLab(ada, { caseId: id, collectionDate: nov(16), cultureDate: nov(17) });
  const path = `outbreak/${outbreak.id}/line-list`;
  await post(path, await get(path));
  clock.now = '2026-12-30T16:00:00.000Z';
  for (const list of ['symptoms', 'labSources', 'labResults', 'organisms', 'immunizationTypes'])
    for (const entry of (await get(`lists/${list}`)).filter(({ displayText }) =>
      /^(Diarrhea|Urine|Positive|Escherichia|Influenza)/.test(displayText),
    ))
      await accepted(admin.put(`/api/lists/${list}/${entry.id}`, { displayText: `Notre ${entry.displayText}` }));
  expect((await get(path)).lines).toMatchObject([
    { values: { Result: 'Notre Positive, Notre Escherichia coli' }, change: null },
  ]);
  await accepted(admin.put(`/api/labs/${lab.id}`, { organism: 'Norovirus' }));
  expect((await get(path)).lines).toMatchObject([{ change: 'Changed: Result' }]);
});

test('a move to the bed that they were in adds no stay, on their day of leaving too', async () => {
  const { stay, get, ada } = await november();
  await stay('discharge', nov(20));
  await stay('move', nov(20), { unitId: 1, bedId: 1 });
  expect((await get(`clients/${ada.id}/stays`)).map(({ kind }) => kind)).toEqual(['discharge', 'admit']);
});

test.each([
  ['a discharge is deleted after a Stop that came later', ['discharge 12', 'stop 14', 'delete'], 14],
  [
    'a discharge is redated while a Stop stands, and the Stop corrected',
    ['discharge 15', 'stop 14', 'redate 17', 'continue 14'],
    17,
  ],
  ['a Stop from before a discharge is corrected', ['stop 14', 'discharge 15', 'continue 14'], 15],
  ['both a Stop and a discharge are taken back', ['stop 14', 'discharge 12', 'continue 14', 'delete'], 19],
])('a course of the 10th to the 19th has the right end when %s', async (_, steps, lastDay) => {
  const { course, stay, post, get, ada, admin } = await november();
  const { id } = await course(nov(10), nov(19));
  let stayId;
  for (const [step, day] of steps.map((each) => each.split(' '))) {
    if (step === 'discharge') stayId = await stay(step, nov(day), { endTreatmentIds: [id] });
    else if (step === 'delete') await accepted(admin.delete(`/api/stays/${stayId}`));
    else if (step === 'redate') await accepted(admin.patch(`/api/stays/${stayId}`, { date: nov(day) }));
    else
      await post(`treatment/prescriptions/${id}/time-out`, {
        decision: step,
        reviewed: nov(day),
        reviewedBy: 'A nurse',
      });
  }
  expect((await get(`treatment/prescriptions?clientId=${ada.id}`)).content).toMatchObject([{ endDate: nov(lastDay) }]);
});

test('a deleted case is not restored with an onset after a death that was entered meanwhile', async () => {
  const { ada, openCase, stay, admin } = await november();
  const { id } = await openCase(ada, { onsetDate: nov(15) });
  await accepted(admin.put(`/api/symptomDetails/${id}`, { active: false }));
  await stay('death', nov(10));
  expect(await errorsOf(admin.put(`/api/symptomDetails/${id}`, { active: true }))).toEqual({
    onsetDate: 'Onset date cannot be after the date of death: Ada Lovell died on 10-11-2026',
  });
});

test.each([
  ['time-out', 'discharge'],
  ['discharge', 'time-out'],
])('a discharge ends the course that another tablet began, when the %s arrives before the %s', async (...order) => {
  const { ada, course, stay, get, nurse, admin, queuedBy } = await november();
  const [{ id }, stayId] = [await course(nov(10), nov(24)), crypto.randomUUID()];
  const review = { decision: 'narrow', reviewed: nov(13), reviewedBy: 'A nurse' };
  const entries = {
    'time-out': [
      `treatment/prescriptions/${id}/time-out`,
      { ...review, next: { medicationId: 'Cephalexin', endDate: nov(24) } },
    ],
    discharge: [`clients/${ada.id}/stays`, { stayId, kind: 'discharge', date: nov(14), endTreatmentIds: [id] }],
  };
  for (const [path, body] of order.map((name) => entries[name]))
    await accepted(queuedBy('nurse').post(`/api/${path}`, body, keyed()));
  await stay('admit', nov(16), { unitId: 1 });
  const courses = async () => (await get(`treatment/prescriptions?clientId=${ada.id}`, nurse)).content;
  expect(await courses()).toMatchObject([{ endDate: nov(14), days: 2 }, { endDate: nov(13) }]);
  await accepted(admin.patch(`/api/stays/${stayId}`, { date: nov(15) }));
  expect(await courses()).toMatchObject([{ endDate: nov(15) }, { endDate: nov(13) }]);
});

test('a leave that ends on its own day is not turned round to fit inside another', async () => {
  const { ada, stay, admin } = await november();
  await stay('leave', nov(10));
  const again = { kind: 'leave', date: nov(12), until: nov(12) };
  expect(await errorsOf(admin.post(`/api/clients/${ada.id}/stays`, again))).toEqual({
    date: 'The leave on 12-11-2026 cannot follow the leave on 10-11-2026',
  });
});

test('a discharge that is corrected to an earlier date asks about what only that date leaves open', async () => {
  const { ada, course, isolate, stay, get, admin, total } = await november();
  const overByThen = await course(nov(10), nov(16));
  const ticked = await course(nov(12), nov(25), { medicationId: 'Cephalexin' });
  await course(nov(19), nov(22), { medicationId: 'Doxycycline' });
  const [{ id: lifted }] = (await isolate(nov(10))).precautions;
  await accepted(admin.patch(`/api/precautions/${lifted}`, { endDate: `${nov(17)}T15:00:00Z` }));
  const stayId = await stay('discharge', nov(20), { endTreatmentIds: [ticked.id] });

  const open = await get(`clients/${ada.id}/open-records?date=${nov(13)}&stayId=${stayId}`);
  expect(open).toMatchObject({ cases: [], treatments: [{ id: overByThen.id }], precautions: [{ id: lifted }] });
  const ticks = { endTreatmentIds: [overByThen.id], endPrecautionIds: [lifted] };
  await accepted(admin.patch(`/api/stays/${stayId}`, { date: nov(13), ...ticks }));
  await stay('admit', nov(15), { unitId: 1 });
  // 10 to 13, 12 to 13, and the unticked 19 to 22.
  expect([await total('days-of-therapy'), await total('isolation-days')]).toEqual([4 + 2 + 4, 4]);
});
