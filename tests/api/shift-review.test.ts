import { describe, expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { runQuery } from '../../src/domain/run';
import { reviewShifts } from '../../src/domain/shifts/review';
import { signOffDay } from '../../src/domain/shifts/sign-off-day';
import { signShift } from '../../src/domain/shifts/sign-shift';
import { recordEntry } from '../../src/domain/symptoms/record-entry';
import { SqlStore } from '../../src/server/database/sql-store';
import { users } from '../support/clinic';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, signedInAs, verdict } from './ward';

// It is 11:00 on 10 March in Toronto, which has been 4 hours behind UTC since the 8th.
const [DAY, EVENING, NIGHT] = ['07:00', '15:00', '23:00'];
const TWELVES = [
  { name: 'Nights', start: '19:00' },
  { name: 'Days', start: '07:30' },
];
const PLAN = '/api/organization/facilities/1/shifts';

async function shiftWard() {
  const ward = await openWard({ now: '2026-02-01T15:00:00.000Z' });
  const ben = await ward.admit({ firstName: 'Ben', lastName: 'Moss', patientId: '2', bedId: 3 });
  const ada = await ward.admit({ bedId: 1 });
  ward.clock.now = '2026-03-10T15:00:00.000Z';
  const { admin, nurse } = ward;
  const review = (search = '') => accepted(nurse.get(`/api/shift/review?unitId=1&${search}`));
  return {
    ...ward,
    ada,
    ben,
    review,
    day: async (date) => (await review(`to=${date}&days=1`)).days[0],
    sign: (date, start, more) => accepted(nurse.post('/api/shift/checks', { unitId: 1, date, start, ...more })),
    chart: ({ id }, at, more) => accepted(nurse.post('/api/symptoms', { clientId: id, at, vomits: 1, ...more })),
    signOff: (date, more) => accepted(admin.post('/api/shift/sign-offs', { unitId: 1, date, ...more })),
  };
}

const statesOf = ({ shifts }, { id }) =>
  shifts.map(({ cells }) => cells.find(({ clientId }) => clientId === id)?.state);

describe("a facility's own shifts", () => {
  test('hold from their first day, in the order of the clock, and leave the past as it was signed', async () => {
    const ward = await shiftWard();
    await ward.sign('2026-03-10', DAY);
    expect(await accepted(ward.admin.put(PLAN, { startDate: '2026-03-11', shifts: TWELVES }))).toMatchObject({
      today: [{ start: DAY }, { start: EVENING }, { start: NIGHT }],
      patterns: [{ from: '2026-03-11', shifts: TWELVES.toReversed() }],
    });
    ward.clock.now = '2026-03-12T15:00:00.000Z';
    const [before, after] = (await ward.review('to=2026-03-11&days=2')).days;
    expect(statesOf(before, ward.ada)).toEqual(['well', 'notChecked', 'notChecked']);
    expect(before.shifts[2].until).toBe('2026-03-11T11:30:00.000Z');
    expect(after.shifts.map(({ name }) => name)).toEqual(['Days', 'Nights']);
    expect((await accepted(ward.admin.get('/api/organization/facilities/2/shifts'))).patterns).toEqual([]);
  });

  test('can begin today only if nothing has been signed since yesterday, and never earlier', async () => {
    const ward = await shiftWard();
    const from = (startDate) => ward.admin.put(PLAN, { startDate, shifts: TWELVES });
    expect((await errorsOf(from('2026-03-09'))).startDate).toMatch(/today or a later day/);
    expect((await accepted(from('2026-03-10'))).today).toHaveLength(2);
    await ward.sign('2026-03-09', NIGHT);
    expect((await errorsOf(from('2026-03-10'))).startDate).toMatch(/tomorrow or a later day/);
  });

  test('are one to six, with no name or time twice', async () => {
    const { admin } = await openWard();
    const refusal = (shifts) => errorsOf(admin.put(PLAN, { startDate: '2026-03-11', shifts }));
    const seven = Array.from({ length: 7 }, (_, at) => ({ name: `S${at}`, start: `0${at}:00` }));
    expect([await refusal([]), await refusal(seven)]).toEqual([
      { shifts: 'Give at least one shift' },
      { shifts: 'Give at most 6 shifts' },
    ]);
    expect(await refusal([...TWELVES, { name: 'days', start: '19:00' }])).toEqual({
      'shifts.2.name': 'Another shift has this name',
      'shifts.2.start': 'Another shift starts at this time',
    });
    expect(await refusal([{ name: 'Day', start: '24:00' }])).toEqual({ 'shifts.0.start': 'Use a time such as 07:00' });
  });

  test('a planned change is called off by giving the present hours', async () => {
    const { admin } = await openWard();
    const { today } = await accepted(admin.put(PLAN, { startDate: '2026-04-01', shifts: TWELVES }));
    expect((await accepted(admin.put(PLAN, { startDate: '2026-03-20', shifts: today }))).patterns).toEqual([]);
  });

  test('keep in the grid and on paper a check that a tablet signed under the old hours', async () => {
    const ward = await shiftWard();
    await ward.sign('2026-03-01', DAY);
    const tablet = await deviceOf(ward, 'nurse');
    await accepted(ward.admin.put(PLAN, { startDate: '2026-03-11', shifts: TWELVES }));
    ward.clock.now = '2026-03-12T05:00:00.000Z';
    await tablet.save(signShift, { unitId: 1, date: '2026-03-11', start: NIGHT });
    await tablet.sync();
    expect(statesOf(await ward.day('2026-03-11'), ward.ada)).toEqual(['notChecked', 'well']);
    const { tables, details } = await paper(ward);
    expect(tables['Signatures and sign-offs'][10][1]).toMatch(/Nights: nurse, .* 01:00 \(as the shift from 23:00\)/);
    expect(details.join()).toMatch(/From .*11.*: Days 07:30, Nights 19:00/);
  });
});

describe('the grid', () => {
  test('lists residents in room order, and calls no shift a gap before it has ended', async () => {
    const ward = await shiftWard();
    await ward.sign('2026-03-09', DAY);
    await ward.sign('2026-03-09', NIGHT);
    await ward.chart(ward.ada, '2026-03-10T02:30:00-04:00');
    await accepted(ward.admin.post(`/api/clients/${ward.ben.id}/stays`, { kind: 'leave', date: '2026-03-10' }));
    const { residents, days } = await ward.review('to=2026-04-01');
    expect(residents.map(({ bed, name }) => `${bed} ${name}`)).toEqual(['101-A Ada Lovell', '102-A Ben Moss']);
    expect([days[0].date, days.length]).toEqual(['2026-03-04', 7]);
    expect(days.slice(-2).map((day) => [statesOf(day, ward.ada), statesOf(day, ward.ben)])).toEqual([
      [
        ['well', 'notChecked', 'symptoms'],
        ['well', 'notChecked', 'well'],
      ],
      [
        ['due', undefined, undefined],
        ['away', undefined, undefined],
      ],
    ]);
    expect(await verdict(ward.as('outsider').get('/api/shift/review?unitId=1'))).toBe('404 not-found');
  });

  test('reads the checks, entries and sign-offs of its own days, and no others', async () => {
    const ward = await shiftWard();
    for (const date of ['2026-02-10', '2026-03-09']) {
      await ward.sign(date, DAY);
      await ward.chart(ward.ada, `${date}T18:00:00Z`);
      await ward.signOff(date);
    }
    const read = [];
    await ward.database.read((sql) => {
      const real = new SqlStore(sql);
      const noting =
        (method) =>
        async (type, ...asked) => {
          const records = await real[method](type, ...asked);
          if (type.compact) read.push(...records.map(({ date }) => `${type.kind} ${date}`));
          return records;
        };
      const store = { catalogue: real.catalogue, get: real.get.bind(real), find: noting('find'), all: noting('all') };
      return runQuery(reviewShifts, { unitId: 1 }, { store, user: users.admin, now: ward.clock.now, timeZone: 'UTC' });
    });
    expect(read.toSorted((a, b) => a.localeCompare(b))).toEqual([
      'shiftCheck 2026-03-09',
      'shiftSignOff 2026-03-09',
      'symptomEntry 2026-03-09',
    ]);
  });
});

describe('a sign-off', () => {
  test('says who and when, is of one unit, and is made once by a second tap', async () => {
    const ward = await shiftWard();
    await ward.signOff('2026-03-09', { note: ' Quiet ' });
    expect(await ward.signOff('2026-03-09')).toMatchObject({
      status: 'signed',
      signOffs: [{ by: 'admin', at: ward.clock.now, note: 'Quiet' }],
    });
    const { days } = await accepted(ward.admin.get('/api/shift/review?unitId=2'));
    expect(days.filter(({ status }) => status !== 'waiting')).toEqual([]);
    expect(await errorsOf(ward.admin.post('/api/shift/sign-offs', { unitId: 1, date: '2026-03-11' }))).toEqual({
      date: "That day's first shift has not begun",
    });
  });

  test('no longer stands once the day gains, corrects or withdraws anything, until it is signed again', async () => {
    const ward = await shiftWard();
    const [date, id] = ['2026-03-09', crypto.randomUUID()];
    const changes = [
      () => ward.sign(date, DAY),
      () => ward.chart(ward.ada, '2026-03-10T06:59:00-04:00', { id }),
      () => accepted(ward.nurse.post(`/api/symptoms/${id}/correction`, { reason: 'Wrong resident' })),
      () => accepted(ward.nurse.post('/api/shift/checks/withdrawal', { unitId: 1, date, start: DAY, reason: 'Slip' })),
    ];
    await ward.signOff(date);
    for (const change of changes) {
      await change();
      expect([(await ward.day(date)).status, (await ward.signOff(date)).status]).toEqual(['changed', 'signed']);
    }
    await ward.chart(ward.ada, '2026-03-10T07:00:00-04:00');
    await ward.sign(date, DAY, { unitId: 2 });
    const twin = await ward.admit({ patientId: '9' });
    await accepted(ward.admin.post(`/api/clients/${twin.id}/merge`, { otherId: ward.ada.id }));
    expect(await ward.day(date)).toMatchObject({ status: 'signed', signOffs: { length: 5 } });
  });

  test('is made offline, joins a second lead, and does not vouch for an earlier entry that it never saw', async () => {
    const ward = await shiftWard();
    const [lead, nurse] = [await deviceOf(ward, 'admin'), await deviceOf(ward, 'nurse')];
    const asked = { unitId: 1, to: '2026-03-09', days: 1 };
    const seen = async () => (await lead.query(reviewShifts, asked)).days[0];
    await nurse.save(recordEntry, { personId: ward.ada.id, vomits: 1 }, '2026-03-09T20:00:00.000Z');
    await lead.save(signOffDay, { unitId: 1, date: asked.to, version: (await seen()).version });
    expect((await seen()).status).toBe('signed');
    const second = await signedInAs(ward, presets.lead);
    await accepted(second.post('/api/shift/sign-offs', { unitId: 1, date: asked.to }));
    await nurse.sync();
    await lead.sync();
    const { status, signOffs } = await seen();
    expect([status, signOffs.map(({ by }) => by).toSorted()]).toEqual(['changed', ['admin', 'someone']]);
  });
});

test('days that wait are one item in the inbox of a lead, and only where checks are done', async () => {
  const ward = await shiftWard();
  const items = async (client = ward.admin, search = '') =>
    (await accepted(client.get(`/api/inbox${search}`))).filter(({ kind }) => kind === 'signOff');
  expect(await items()).toEqual([]);
  for (const date of ['2026-03-02', '2026-03-03', '2026-03-09', '2026-03-10']) await ward.sign(date, DAY);
  await ward.sign('2026-03-08', DAY, { unitId: 2 });
  const [item] = await items();
  expect(await items()).toMatchObject([
    {
      urgent: false,
      since: '2026-03-04T12:00:00.000Z',
      waiting: [
        { unitId: 1, dates: ['2026-03-03', '2026-03-09'] },
        { unitId: 2, dates: ['2026-03-08'] },
      ],
    },
  ]);
  expect([await items(ward.nurse), await items(ward.admin, '?facIds=2')]).toEqual([[], []]);
  for (const date of ['2026-03-03', '2026-03-09']) await ward.signOff(date);
  expect(await items()).toMatchObject([{ key: item.key, waiting: [{ unitId: 2 }] }]);
  expect(await items(ward.admin, '?unitIds=1')).toEqual([]);
  await ward.chart(ward.ada, '2026-03-09T18:00:00Z');
  expect((await items())[0].detail).toMatch(/^East: \S+ \(changed\)\. West: \S+\.$/);
});

async function paper(ward) {
  const report = await accepted(
    ward.nurse.post('/api/sync/query', { name: 'shifts.monthReport', input: { unitId: 1, date: '2026-03-31' } }),
  );
  return { ...report, tables: Object.fromEntries(report.tables.map(({ title, rows }) => [title, rows])) };
}

test('a printed month has its gaps, findings, corrections and sign-offs', async () => {
  const ward = await shiftWard();
  ward.clock.now = '2026-03-02T15:00:00.000Z';
  await ward.sign('2026-03-01', DAY);
  await ward.sign('2026-03-01', EVENING, { personIds: [ward.ada.id] });
  const { id } = await ward.chart(ward.ada, '2026-03-01T09:00:00-05:00');
  const replacement = { vomits: 2, actions: ['prescriber'] };
  await accepted(ward.nurse.post(`/api/symptoms/${id}/correction`, { reason: 'Miscounted', replacement }));
  await ward.signOff('2026-03-01', { note: 'Night nurse reminded' });

  const { title, landscape, tables } = await paper(ward);
  const date = '2026-03-01';
  expect([title, landscape]).toEqual(['Shift Checks, March 2026', true]);
  expect(tables).toMatchObject({
    'Totals, counting each resident on each shift': [[2, 1, 3, 0, '1 of 2']],
    'Residents by shift, 1 to 2 March': [
      ['101-A Ada Lovell', '■✓□', '·––'],
      ['102-A Ben Moss', '✓□□', '·––'],
    ],
    Gaps: [
      [{ date }, 'Evening', 'Ben Moss'],
      [{ date }, 'Night', 'All 2 residents'],
    ],
    'Findings and actions': [
      [{ date, time: '09:00' }, 'Day', 'Ada Lovell', 'Vomiting × 2\n(a correction)', 'Prescriber told', 'nurse'],
    ],
  });
  expect(tables.Corrections.map((row) => row.slice(1, 4))).toEqual([
    ['Ada Lovell: Vomiting', 'Vomiting × 2. Prescriber told', 'Miscounted'],
  ]);
  expect(tables['Signatures and sign-offs'].map((row) => row[2])).toEqual([
    expect.stringMatching(/^admin, .* 10:00\nNight nurse reminded$/),
    'Not signed off',
  ]);
});

test('a printed month has no gaps from before the facility began its checks, and every gap since', async () => {
  const ward = await shiftWard();
  const firstGap = async () => (await paper(ward)).tables.Gaps[0][0].date;
  await ward.sign('2026-03-08', DAY, { unitId: 2 });
  expect(await firstGap()).toBe('2026-03-08');
  expect((await paper(ward)).details).toContain('Shift checks began on 08-03-2026. Earlier days are left out.');
  await ward.chart(ward.ada, '2026-03-05T02:00:00-05:00');
  expect(await firstGap()).toBe('2026-03-04');
  await ward.sign('2026-02-27', DAY);
  expect(await firstGap()).toBe('2026-03-01');
  expect((await paper(ward)).details.join()).not.toContain('began');
});
