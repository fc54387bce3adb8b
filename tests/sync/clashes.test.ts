import { expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { editAndRetry, keepTheirs } from '../../src/device/outbox/decisions';
import { commands } from '../../src/domain/all-handlers';
import { recordTypes } from '../../src/domain/catalogue';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { editedInput, formValuesOf } from '../../src/features/sync/entry-form';
import { saveUser, users } from '../support/clinic';
import { deviceOf } from '../support/test-device';
import { firstResolution, sharedResident } from './scenes';

const ID = '00000000-0000-4000-8000-000000000001';
const seen = { id: ID, facilityId: 1, unitId: 1, workerType: 1, moment: 1, outcome: { outcome: 'Rub', seconds: 20 } };
const observation = ['observation.record', { observations: [{ ...seen, collectionDate: '2026-03-09T14:30:45Z' }] }];
const cardsOn = async (device) => (await describeOutbox(device.account)).refused;

/** Two leads. The first makes the record and sends the first edit; the nurse sends hers later. */
async function twoLeads() {
  const scene = await sharedResident();
  const { server } = scene;
  await server.database.write((sql) => saveUser(sql, { ...users.nurse, roles: users.admin.roles }));
  const [first, later] = [await deviceOf(server, 'admin'), scene.nurse];
  const save = (device, [name, input]) => device.save(commands.get(name), input);
  async function clash(making, theirs, mine) {
    if (making) await save(first, making);
    await first.sync();
    await later.pull();
    await save(first, theirs);
    await save(later, mine);
    await first.sync();
    await later.sync();
    return (await cardsOn(later))[0];
  }
  return { ...scene, first, later, clash };
}

/** As a form sends it: only what changed, and what that started from. */
const editing = (name, id, started) => (changes) => [
  name,
  { id, ...changes, from: Object.fromEntries(Object.keys(changes).map((field) => [field, started[field] ?? null])) },
];

const [MONDAY, TUESDAY, SUNDAY] = ['09', '10', '08'].map((day) => `2026-03-${day}T12:00:00.000Z`);

/** Each gives the record, what makes it, the two edits, and what each of their authors saw afterwards. */
const groups = {
  moments() {
    const edit = editing('observation.update', ID, { moment: 1, otherMoments: [] });
    return {
      on: ['observation', ID, observation, edit({ moment: 3, otherMoments: [4] }), edit({ moment: 2 })],
      sides: [
        { momentId: 3, otherMomentIds: [4] },
        { momentId: 2, otherMomentIds: [] },
      ],
    };
  },
  'moments, where each changed a different part'() {
    const edit = editing('observation.update', ID, { moment: 1, otherMoments: [] });
    return {
      on: ['observation', ID, observation, edit({ otherMoments: [4] }), edit({ moment: 2 })],
      sides: [
        { momentId: 1, otherMomentIds: [4] },
        { momentId: 2, otherMomentIds: [] },
      ],
    };
  },
  'a step and its seconds'() {
    const audit = {
      id: ID,
      facilityId: 1,
      unitId: 1,
      workerTypeId: 1,
      auditTypeId: 1,
      answers: { 1: 'Rub' },
      seconds: { 1: 20 },
    };
    const theirs = ['ppe.update', { id: ID, answers: { 1: 'Wash' }, from: { 'answers.1': 'Rub' } }];
    const mine = ['ppe.update', { id: ID, seconds: { 1: 25 }, from: { 'seconds.1': 20 } }];
    return {
      on: ['ppeAudit', ID, ['ppe.record', audit], theirs, mine],
      sides: [
        { answers: { 1: 'Wash' }, seconds: { 1: 20 } },
        { answers: { 1: 'Rub' }, seconds: { 1: 25 } },
      ],
    };
  },
  'a place'({ id }) {
    const edit = editing('person.update', id, { unitId: 1 });
    return {
      on: ['person', id, ['person.update', { id, unitId: 1 }], edit({ unitId: 2 }), edit({ bedId: 2 })],
      sides: [
        { unitId: 2, bedId: null },
        { unitId: 1, bedId: 2 },
      ],
    };
  },
  'an address'({ id }) {
    const edit = editing('person.update', id, {});
    return {
      on: ['person', id, undefined, edit({ address1: '1 Oak', city: 'Elora' }), edit({ address1: '2 Elm' })],
      sides: [
        { address1: '1 Oak', city: 'Elora' },
        { address1: '2 Elm', city: null },
      ],
    };
  },
  'a start and an end'({ id }) {
    const edit = editing('precaution.update', ID, { startDate: MONDAY });
    const making = ['precaution.add', { precautions: [{ id: ID, personId: id, precautionId: 1, startDate: MONDAY }] }];
    return {
      on: ['precaution', ID, making, edit({ startDate: SUNDAY, endDate: MONDAY }), edit({ startDate: TUESDAY })],
      sides: [
        { startDate: SUNDAY, endDate: MONDAY },
        { startDate: TUESDAY, endDate: null },
      ],
    };
  },
  'a temperature and its unit'({ caseId }) {
    const edit = editing('case.saveSymptoms', caseId, { temperatureUnit: 'C' });
    return {
      on: ['case', caseId, undefined, edit({ temperature: 101, temperatureUnit: 'F' }), edit({ temperature: 38 })],
      sides: [
        { temperature: 101, temperatureUnit: 'F' },
        { temperature: 38, temperatureUnit: 'C' },
      ],
    };
  },
  'a drug and its dose'({ id }) {
    const course = { id: ID, personId: id, medicationId: 1, dosage: '1 g', startDate: '2026-03-09', brief: true };
    const edit = editing('treatment.update', ID, course);
    return {
      on: [
        'treatment',
        ID,
        ['treatment.record', course],
        edit({ medicationId: 2, dosage: '2 g' }),
        edit({ dosage: '3 g' }),
      ],
      sides: [
        { medicationId: 2, dosage: '2 g' },
        { medicationId: 1, dosage: '3 g' },
      ],
    };
  },
};

test.each(
  Object.keys(groups).flatMap((name) => [
    ['theirs', name],
    ['mine', name],
  ]),
)('keeping %s in a clash over %s stores the whole of that side', async (side, name) => {
  const scene = await twoLeads();
  const {
    on: [kind, id, ...steps],
    sides: [theirs, mine],
  } = groups[name](scene);
  const { sequence } = await scene.clash(...steps);
  await (side === 'mine' ? editAndRetry : keepTheirs)(scene.later.account, sequence, {});
  await scene.later.sync();
  expect(await scene.later.outbox()).toEqual([]);
  const stored = (await scene.later.records(recordTypes.get(kind))).find((each) => each.id === id);
  expect(stored).toMatchObject(side === 'mine' ? mine : theirs);
});

test("one person's correction of a start still merges with another's end", async () => {
  const scene = await twoLeads();
  const [, , making] = groups['a start and an end'](scene).on;
  const edit = editing('precaution.update', ID, { startDate: MONDAY });
  expect(await scene.clash(making, edit({ endDate: TUESDAY }), edit({ startDate: SUNDAY }))).toBeUndefined();
  expect(await scene.later.records(recordTypes.get('precaution'))).toMatchObject([
    { startDate: SUNDAY, endDate: TUESDAY },
  ]);
});

test("a card names the observation and the colleague, and gives both values in words and the facility's time", async () => {
  const { clash, later } = await twoLeads();
  const edit = editing('observation.update', ID, { ...seen, collectionDate: Date.parse('2026-03-09T14:30:45Z') });
  const card = await clash(
    observation,
    edit({ outcome: { outcome: 'Missed' }, unitId: 2, collectionDate: '2026-03-09T15:00:00Z' }),
    edit({
      outcome: { outcome: 'Wash', seconds: 30 },
      facilityId: 2,
      unitId: 3,
      collectionDate: '2026-03-09T16:00:20Z',
    }),
  );
  expect(card).toMatchObject({
    title: expect.stringMatching(/^Changes to a hand hygiene observation: .+ on West, 09-03-2026 11:00$/),
    about: 'Test Lodge · Observed by Test admin',
    problem: { detail: 'Test admin changed this record first.' },
  });
  expect(card.both).toEqual(
    expect.arrayContaining([
      { label: 'Outcome', mine: 'Wash, 30 s', theirs: 'Missed' },
      { label: 'Facility', mine: 'Test Harbour', theirs: 'Test Lodge' },
      { label: 'Unit', mine: 'East (Test Harbour)', theirs: 'West' },
      { label: 'Collection date', mine: '09-03-2026 12:00', theirs: '09-03-2026 11:00' },
    ]),
  );

  expect(card.both.map(({ label }) => label)).toEqual(['Facility', 'Unit', 'Collection date', 'Outcome']);

  const form = formValuesOf(card);
  expect(form.collectionDate).toEqual({ date: '2026-03-09', time: '12:00' });
  await editAndRetry(
    later.account,
    card.sequence,
    editedInput(card, { ...form, outcome: { outcome: 'Rub', seconds: '' } }),
  );
  expect(await later.records(observationRecord)).toMatchObject([
    { collectionDate: Date.parse('2026-03-09T16:00:20Z'), outcome: { outcome: 'Rub', seconds: null } },
  ]);
});

test.each([
  ['date', '2026-03-09', '2026-03-09'],
  ['date', Date.parse('2026-03-10T02:00:00Z'), '2026-03-09'],
  ['date', '2026-03-10T02:00:00Z', '2026-03-09'],
  ['instant', '2026-03-10T02:00:00.000Z', { date: '2026-03-09', time: '22:00' }],
  ['instant', '2026-03-09 08:00', { date: '2026-03-09', time: '08:00' }],
  ['instant', '2026-03-09', { date: '2026-03-09', time: '' }],
  ['choice', 'Nurse', 7],
  ['choice', { id: 7 }, 7],
  ['choices', ['Nurse'], [7]],
  ['choices', null, []],
  ['number', 0, 0],
])('Edit and retry opens a %s that was sent as %j', (kind, value, opened) => {
  const fields = [{ kind, path: 'value', choices: [{ value: 7, label: 'Nurse' }] }];
  expect(formValuesOf({ input: { value }, fields, timeZone: 'America/Toronto' })).toEqual({ value: opened });
});

test('the colleague who is named changed the field, whoever wrote the record last', async () => {
  const { admin, id, nurse, colleague } = await sharedResident();
  const edit = editing('person.update', id, {});
  await nurse.save(commands.get('person.update'), edit({ middleName: 'Mine' })[1]);
  await colleague.save(commands.get('person.update'), edit({ middleName: 'Theirs' })[1], '2026-03-10T14:00:00.000Z');
  await colleague.sync();
  await admin.put(`/api/clients/${id}`, { city: 'Elora' });
  await nurse.sync();
  expect(await cardsOn(nurse)).toMatchObject([
    { problem: { changedBy: 'Test colleague', changedAt: '2026-03-10T14:00:00.000Z' } },
  ]);
});

test('every row of a batch that clashes is on the one card', async () => {
  const { clash } = await twoLeads();
  const days = (total) => [
    'residentDays.save',
    {
      entries: [1, 2].map((month) => ({ facilityId: 1, unitId: 2, year: 2026, month, total })),
      from: { 'entries.0.total': null, 'entries.1.total': null },
    },
  ];
  expect((await clash(undefined, days(100), days(200))).both).toEqual([
    { label: 'West, 2026-01', mine: '200', theirs: '100' },
    { label: 'West, 2026-02', mine: '200', theirs: '100' },
  ]);
});

test("an action plan's facility is not overwritten unasked", async () => {
  const { admin } = await sharedResident();
  await admin.post('/api/compliance', { id: ID, name: 'Survey', facility: 1, assignedTo: 'A lead' });
  await admin.patch(`/api/compliance/${ID}`, { facility: 2 });
  const { body } = await admin.patch(`/api/compliance/${ID}`, { facility: 1, from: { facility: 3 } });
  expect(body.conflicts).toEqual([{ field: 'facility', mine: 1, theirs: 2 }]);
});

test('a starting value that its record lacked still guards the field', async () => {
  const { clash, caseId } = await twoLeads();
  const edit = (bandPercent) => ['case.saveSymptoms', { id: caseId, bandPercent, from: { bandPercent: undefined } }];
  expect((await clash(undefined, edit(5), edit(9))).both).toEqual([{ label: 'Bands, %', mine: '9', theirs: '5' }]);
});

test.each([
  ['before', (device) => device.send()],
  ['after', (device) => device.sync()],
])("a card shows no colleague's value once its facility is withdrawn, %s its reason arrived", async (_, reach) => {
  const { server, caseId, nurse, colleague } = await sharedResident();
  await nurse.save(commands.get('case.resolve'), firstResolution(caseId, 'Resolved'));
  await colleague.save(commands.get('case.resolve'), firstResolution(caseId, 'Hospitalized'));
  await colleague.sync();
  await reach(nurse);
  await server.database.write((sql) => saveUser(sql, { ...users.nurse, facilityIds: [2] }));
  await nurse.pull();
  const [{ title, about, typed, both, problem }] = await cardsOn(nurse);
  expect(problem.detail).toContain('Your access has changed');
  expect(JSON.stringify([title, about, typed, both, problem])).not.toMatch(/Hospitalized|Ada|colleague/);
});
