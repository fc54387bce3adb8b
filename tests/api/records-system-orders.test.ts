import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordTreatment } from '../../src/domain/treatments/treatment-commands';
import { spanOf, timingSchema } from '../../src/server/fhir/read/timing';
import { order } from '../support/records-system';
import { connected, TO_CHECK } from './records-system-ward';
import { accepted, errorsOf, verdict } from './ward';

const TWICE = { frequency: 2, period: 1, periodUnit: 'd' };
const days = (value) => ({ boundsDuration: { value, code: 'd' } });
const repeating = (repeat, more = {}) => ({ dosageInstruction: [{ timing: { repeat }, ...more }] });
const FORTNIGHT = repeating({ ...TWICE, boundsPeriod: { start: '2026-03-02', end: '2026-03-15' } });
const changedOn = (day) => ({ meta: { lastUpdated: `2026-03-${day}T17:00:00Z` } });

async function pharmacy() {
  const ward = await connected();
  return {
    ...ward,
    send: (more, ...others) => ward.pull('medications', order('a', more), ...others),
    /** Such as "03-02 03-06", with the days of therapy where they are not all of those. */
    courses: async () =>
      (await ward.standing('treatment'))
        .map(({ startDate, endDate, daysOfTherapy }) =>
          [startDate.slice(5), endDate?.slice(5) ?? 'open', daysOfTherapy].filter(Boolean).join(' '),
        )
        .toSorted(),
    storedBefore: (fields) =>
      ward.pulledBefore(recordTreatment, 'MedicationRequest/a', {
        medicationId: 'Cephalexin',
        startDate: '2026-03-02',
        brief: true,
        ...fields,
      }),
  };
}

// 2 March 2026 is a Monday.
test.each([
  ['ten doses, twice a day', repeating({ ...TWICE, count: 10 }), '03-02 03-06'],
  ['one dose', repeating({ count: 1 }), '03-02 03-02'],
  [
    'seven doses by a code',
    { dosageInstruction: [{ timing: { code: { coding: [{ code: 'TID' }] }, repeat: { count: 7 } } }] },
    '03-02 03-04',
  ],
  ['a count that ends before its bounds', repeating({ ...TWICE, count: 4, ...days(10) }), '03-02 03-03'],
  ['bounds that end before their count', repeating({ ...TWICE, count: 40, ...days(3) }), '03-02 03-04'],
  [
    'a count beside a longer supply',
    { ...repeating({ ...TWICE, count: 4 }), dispenseRequest: { expectedSupplyDuration: { value: 30, code: 'd' } } },
    '03-02 03-03',
  ],
  [
    'three doses eight hours apart, from the evening',
    repeating({ period: 8, periodUnit: 'h', count: 3, boundsPeriod: { start: '2026-03-02T20:00:00-05:00' } }),
    '03-02 03-03',
  ],
  [
    'four doses at set times, from noon',
    repeating({ timeOfDay: ['08:00:00', '20:00:00'], count: 4, boundsPeriod: { start: '2026-03-02T12:00:00-05:00' } }),
    '03-02 03-04',
  ],
  ['a week in words', repeating({ boundsDuration: { value: 1, unit: 'weeks' } }), '03-02 03-08'],
  ['72 hours', repeating({ boundsDuration: { value: 72, code: 'h' } }), '03-02 03-04'],
  ['a month', repeating({ boundsDuration: { value: 1, code: 'mo' } }), '03-02 04-01'],
  ['three doses, every other day', repeating({ period: 2, periodUnit: 'd', count: 3 }), '03-02 03-06 3'],
  ['three days a week, for a week', repeating({ dayOfWeek: ['mon', 'wed', 'fri'], ...days(7) }), '03-02 03-08 3'],
  ['named dates', { dosageInstruction: [{ timing: { event: ['2026-03-06', '2026-03-03'] } }] }, '03-03 03-06 2'],
  [
    'a loading dose and four days more',
    {
      dosageInstruction: [
        { sequence: 2, timing: { repeat: days(4) } },
        { sequence: 1, timing: { repeat: { count: 1 } } },
      ],
    },
    '03-02 03-06',
  ],
  [
    'two instructions side by side',
    { dosageInstruction: [5, 3].map((n) => ({ sequence: 1, timing: { repeat: days(n) } })) },
    '03-02 03-06',
  ],
  [
    'evenings in UTC',
    repeating({ boundsPeriod: { start: '2026-03-03T02:00:00Z', end: '2026-03-07T01:00:00+00:00' } }),
    '03-02 03-06',
  ],
  ['an evening in UTC as its only date', { authoredOn: '2026-03-03T02:00:00Z', ...repeating(days(2)) }, '03-02 03-03'],
  [
    'a daily order with no end',
    repeating(TWICE, { text: '1 capsule once daily', asNeededBoolean: false }),
    '03-02 open',
  ],
  ['a completed order', { status: 'completed', ...repeating(days(5)), ...changedOn('09') }, '03-02 03-06'],
  [
    'a stop whose day is its end',
    { status: 'stopped', ...repeating({ boundsPeriod: { end: '2026-03-04' } }), ...changedOn('04') },
    '03-02 03-04',
  ],
  [
    'a brand with its generic name in a coding',
    { medicationCodeableConcept: { text: 'Brandex', coding: [{ display: 'Cefprozil' }] }, ...repeating(days(1)) },
    '03-02 03-02',
  ],
])('counts %s', async (_, fields, expected) => {
  const { send, courses, toCheck } = await pharmacy();
  await send(fields);
  expect([await courses(), await toCheck()]).toEqual([[expected], []]);
  expect(await send(fields)).toMatchObject({ unchanged: 1 });
});

test('gives a counted order the days on which a ward would give its doses', () => {
  const [small, zone] = [(max) => fc.integer({ min: 1, max }), 'America/Toronto'];
  const property = fc.property(small(60), small(4), small(7), (count, perDay, apart) => {
    const frequency = apart === 1 ? perDay : 1;
    const given = new Set();
    for (let at = 0; at < count; at++)
      given.add(new Date(Date.UTC(2026, 2, 2 + Math.floor(at / frequency) * apart)).toISOString().slice(0, 10));
    const timing = timingSchema.parse({ repeat: { count, frequency, period: apart, periodUnit: 'd' } });
    expect(spanOf(timing, '2026-03-02', zone).days).toEqual([...given]);
  });
  fc.assert(property, { seed: 21 });
});

test.each([
  [{ intent: 'plan' }, 'Planned or proposed, not ordered'],
  [{ intent: 'proposal' }, 'Planned or proposed, not ordered'],
  [{ status: 'draft' }, 'Still a draft'],
  [{ status: 'cancelled' }, 'Cancelled'],
  [{ doNotPerform: true }, 'An order not to give it'],
  [{ status: 'stopped', ...FORTNIGHT, ...changedOn('01') }, 'Ended before it began'],
])('sets %j aside, and takes back what an earlier pull made of it', async (fields, reason) => {
  const { send, courses, storedBefore } = await pharmacy();
  await storedBefore();
  expect(await send(fields)).toMatchObject({ updated: 1, toCheck: 0, setAside: [{ reason, count: 1 }] });
  expect(await courses()).toEqual([]);
});

test.each([
  ['as needed', repeating(days(30), { asNeededBoolean: true }), 'as needed'],
  ['as needed for a reason', repeating(days(30), { asNeededCodeableConcept: { text: 'Cold sore' } }), 'as needed'],
  ['as needed in words', repeating(days(30), { text: '1 cap PRN' }), 'as needed'],
  ['of unknown status', { status: 'unknown', ...FORTNIGHT }, 'status'],
  ['with a length only in words', repeating(TWICE, { text: 'Twice a day for 7 days' }), 'has an end'],
  ['with only a quantity', { dispenseRequest: { quantity: { value: 14 } } }, 'has an end'],
  ['with a count and no frequency', repeating({ count: 10 }), 'how often'],
  ['with a range of doses', repeating({ ...TWICE, count: 10, countMax: 14 }), 'range'],
  ['with a length in no known unit', repeating({ boundsDuration: { value: 2, unit: 'cycles' } }), 'How long'],
  ['weekly with no end', repeating({ period: 1, periodUnit: 'wk' }), 'not given every day'],
  ['three times a week', repeating({ frequency: 3, period: 1, periodUnit: 'wk', ...days(28) }), 'on which'],
  ['with half a start', repeating({ boundsPeriod: { start: '2026-02' } }), '"2026-02" is no whole date'],
  ['with half an end', repeating({ boundsPeriod: { end: '2026-03' } }), '"2026-03" is no whole date'],
  ['with steps in no order', { dosageInstruction: [1, 4].map((n) => ({ timing: { repeat: days(n) } })) }, 'follow'],
  ['with a modifier', repeating(days(3), { modifierExtension: [{ url: 'urn:x:not-taken' }] }), 'urn:x:not-taken'],
  ['with a malformed part', { doNotPerform: 'true' }, 'doNotPerform'],
  ['with only a code', { medicationCodeableConcept: { coding: [{ code: '309114' }] } }, 'may be an antimicrobial'],
  [
    "with another server's drug",
    { medicationCodeableConcept: undefined, medicationReference: { reference: 'https://other.example/Medication/m' } },
    'may be an antimicrobial',
  ],
])('keeps an order %s out of the figures, and names it to a person', async (_, fields, reason) => {
  const { system, send, courses, toCheck, storedBefore } = await pharmacy();
  await system.put({ resourceType: 'Medication', id: 'm', code: { text: 'Cefdinir' } });
  await storedBefore();
  expect(await send(fields)).toMatchObject({ created: 0, rejected: 1, toCheck: 1 });
  expect(await courses()).toEqual([]);
  expect(await toCheck()).toMatchObject([
    { name: 'Ada Lovell', counted: false, reason: expect.stringContaining(reason) },
  ]);
});

describe('an order that ends early', () => {
  test.each(['stopped', 'on-hold', 'completed'])('%s, counts no day after its last change', async (status) => {
    const { send, courses, toCheck } = await pharmacy();
    await send(FORTNIGHT);
    await send({ ...FORTNIGHT, status, ...changedOn('04') });
    expect(await courses()).toEqual(['03-02 03-04']);
    expect(await toCheck()).toMatchObject([{ title: 'Cephalexin', counted: true, offered: { endDate: '2026-03-04' } }]);
  });

  test('keeps the last day that a nurse gave, through later edits there', async () => {
    const { send, courses, toCheck, settle, clock } = await pharmacy();
    await send({ ...FORTNIGHT, status: 'stopped', ...changedOn('04') });
    await settle({ startDate: '2026-03-02', endDate: '2026-03-03' });
    clock.now = '2026-03-25T15:00:00.000Z';
    await send({ ...FORTNIGHT, status: 'stopped', ...changedOn('20') });
    expect([await courses(), await toCheck()]).toEqual([['03-02 03-03'], []]);
  });

  test('waits for its days when nothing bounds them closely', async () => {
    const { send, courses, settle, admin, toCheck } = await pharmacy();
    await send({ status: 'completed' });
    expect(await courses()).toEqual([]);
    const [{ id }] = await toCheck();
    expect(await errorsOf(admin.post(`${TO_CHECK}/${id}`, { startDate: '2026-03-02' }))).toHaveProperty('endDate');
    await settle({ startDate: '2026-03-02', endDate: '2026-03-06' });
    expect(await send({ status: 'completed' })).toMatchObject({ unchanged: 1, toCheck: 0 });
    expect(await courses()).toEqual(['03-02 03-06']);
  });

  test('no longer runs on where an earlier pull left it open', async () => {
    const { send, courses, storedBefore } = await pharmacy();
    await storedBefore();
    await send({ status: 'stopped', ...changedOn('05') });
    expect(await courses()).toEqual(['03-02 03-05']);
  });

  test('leaves out the days of a hold once it is resumed', async () => {
    const { send, courses } = await pharmacy();
    await send({ ...FORTNIGHT, status: 'on-hold', ...changedOn('04') });
    await send({ ...FORTNIGHT, status: 'on-hold', ...changedOn('06') });
    for (const day of ['08', '09']) {
      await send({ ...FORTNIGHT, ...changedOn(day) });
      expect(await courses()).toEqual(['03-02 03-04', '03-08 03-15']);
    }
    await send({ ...FORTNIGHT, status: 'stopped', ...changedOn('10') });
    expect(await courses()).toEqual(['03-02 03-04', '03-08 03-10']);
    await send({ status: 'entered-in-error' });
    expect(await courses()).toEqual([]);
  });

  test.each([
    ['01', ['03-02 03-15'], 0],
    ['08', [], 1],
  ])('held before it began and resumed on %s March, counts no day of the hold', async (day, expected, toCheck) => {
    const { send, courses } = await pharmacy();
    await send({ ...FORTNIGHT, status: 'on-hold', ...changedOn('01') });
    expect(await send({ ...FORTNIGHT, ...changedOn(day) })).toMatchObject({ toCheck });
    expect(await courses()).toEqual(expected);
  });

  test('ends, but keeps, a doubtful course that a nurse has worked on', async () => {
    const { send, courses, toCheck, storedBefore, standing, nurse } = await pharmacy();
    await storedBefore();
    await accepted(nurse.put(`/api/treatment/prescriptions/${(await standing('treatment'))[0].id}`, { notes: 'Seen' }));
    await send({ status: 'stopped', ...repeating(TWICE, { asNeededBoolean: true }), ...changedOn('05') });
    expect([await courses(), await toCheck()]).toMatchObject([['03-02 03-05'], [{ counted: true }]]);
  });

  test('counts nothing more when it is stopped while on hold', async () => {
    const { send, courses } = await pharmacy();
    await send({ ...FORTNIGHT, status: 'on-hold', ...changedOn('04') });
    await send({ ...FORTNIGHT, status: 'stopped', ...changedOn('09') });
    expect(await courses()).toEqual(['03-02 03-04']);
  });
});

test('corrects the start and the end that an earlier pull stored, in the same record', async () => {
  const { send, standing, storedBefore } = await pharmacy();
  await storedBefore({ startDate: '2026-03-03' });
  const [{ id }] = await standing('treatment');
  await send({ authoredOn: '2026-03-03T02:00:00Z', ...repeating({ ...TWICE, count: 6 }) });
  expect(await standing('treatment')).toMatchObject([{ id, startDate: '2026-03-02', endDate: '2026-03-04' }]);
});

test('keeps an end that a nurse typed until the order changes, and a course that she deleted', async () => {
  const { send, courses, standing, nurse } = await pharmacy();
  await send(FORTNIGHT);
  const path = `/api/treatment/prescriptions/${(await standing('treatment'))[0].id}`;
  await accepted(nurse.put(path, { endDate: '2026-03-05' }));
  await send(FORTNIGHT);
  expect(await courses()).toEqual(['03-02 03-05']);
  await send(repeating(days(6)));
  expect(await courses()).toEqual(['03-02 03-07']);
  await accepted(nurse.delete(path));
  await send(FORTNIGHT);
  expect(await courses()).toEqual([]);
});

test('brings back a course that a pull took away, once its order is corrected', async () => {
  const { send, courses, toCheck } = await pharmacy();
  await send(FORTNIGHT);
  await send({ ...FORTNIGHT, status: 'unknown' });
  await send(FORTNIGHT);
  expect([await courses(), await toCheck()]).toEqual([['03-02 03-15'], []]);
});

test("takes a second order of a drug on one day, but not the pharmacy's copy of one", async () => {
  const { send, courses } = await pharmacy();
  const copy = { intent: 'filler-order', authoredOn: '2026-03-03', basedOn: [{ reference: 'MedicationRequest/b' }] };
  await send(repeating({ count: 1 }), order('b', repeating(days(7))), order('c', copy));
  expect(await courses()).toEqual(['03-02 03-02', '03-02 03-08']);
});

test('lets a typed course stand for its order, and asks when it runs past a stop', async () => {
  const { send, courses, toCheck, settle, prescribe, person } = await pharmacy();
  await prescribe(person, { medicationId: 'Cephalexin', startDate: '2026-03-02', endDate: '2026-03-15' });
  await send({ ...FORTNIGHT, status: 'stopped', ...changedOn('04') });
  await settle((await toCheck())[0].offered);
  expect(await courses()).toEqual(['03-02 03-04']);
});

test('asks about a course whose order has vanished', async () => {
  const { send, pull, system, courses, settle } = await pharmacy();
  await send(FORTNIGHT);
  await system.remove('MedicationRequest', 'a');
  expect(await pull('medications')).toMatchObject({ toCheck: 1 });
  await settle({});
  expect(await courses()).toEqual([]);
});

test('shows what there is to check only in its facility, and remembers and audits a dismissal', async () => {
  const { send, as, nurse, toCheck, person, rowsOf } = await pharmacy();
  await send({ status: 'unknown' });
  const [{ id }] = (await accepted(nurse.get(`${TO_CHECK}?personId=${person.id}&what=medications`))).content;
  expect((await accepted(as('outsider').get(TO_CHECK))).content).toEqual([]);
  expect(await verdict(as('outsider').post(`${TO_CHECK}/${id}`, { dismiss: true }))).toBe('404 not-found');
  await accepted(nurse.post(`${TO_CHECK}/${id}`, { dismiss: true }));
  expect((await rowsOf('audit')).at(-1)).toMatchObject({
    username: 'nurse',
    detail: 'Dismissed',
    person_id: person.id,
  });
  await send({ status: 'unknown' });
  expect(await toCheck()).toEqual([]);
  await send({ status: 'completed' });
  expect(await toCheck()).toHaveLength(1);
});

test('adds to Days of Therapy only the days that were ordered', async () => {
  const { send, admin } = await pharmacy();
  const of = (text, more) => order(text, { medicationCodeableConcept: { text }, ...more });
  await send(
    repeating({ ...TWICE, count: 6 }),
    of('Ciprofloxacin', { ...FORTNIGHT, status: 'stopped', ...changedOn('03') }),
    of('Fosfomycin', repeating({ period: 3, periodUnit: 'd', count: 2 })),
    of('Amoxicillin', { intent: 'plan' }),
    of('Acyclovir', repeating(TWICE, { asNeededBoolean: true })),
  );
  const { groups } = (await accepted(admin.post('/api/analysis/days-of-therapy', { groupBy: 'medication' }))).summary;
  expect(Object.fromEntries(groups.map(({ label, total }) => [label, total.count]))).toEqual({
    Cephalexin: 3,
    Ciprofloxacin: 2,
    Fosfomycin: 2,
  });
});

test.each([
  { text: '500 mg BID for 7d' },
  { text: '500 mg BID for a week' },
  { text: '500 mg BID for eight days' },
  { text: '500 mg BID 5/7' },
  { text: '1 co BID pour une semaine' },
  { patientInstruction: 'Take for 5 days' },
  { additionalInstruction: [{ text: 'As needed' }] },
  { text: '1 tablet M/W/F', timing: undefined },
  { text: '1 tablet 3x/week', timing: undefined },
  { text: '1 tablet Mon, Wed, Fri', timing: undefined },
])('does not run an order on daily whose words say %j', async (words) => {
  const { send, courses } = await pharmacy();
  await send(repeating(TWICE, words));
  expect(await courses()).toEqual([]);
});

test('runs an order on whose words hold a fraction of a tablet and a strength', async () => {
  const { send, courses } = await pharmacy();
  await send(repeating(TWICE, { text: '1/2 tablet of 875/125 twice a day' }));
  expect(await courses()).toEqual(['03-02 open']);
});
