import { expect, test } from 'vitest';
import { accepted, openWard } from './ward';

const FIRST = 'Before initial contact';
const SECOND = 'Before aseptic procedure';

/** Lettered oldest first. A is in ISO week 8, B and C in week 10, and D, in the other facility, in week 11. */
async function wardWithObservations(options = {}) {
  const ward = await openWard(options);
  const row = (comments, collectionDate, outcome, seconds, more) => ({
    comments,
    collectionDate,
    outcome: { outcome, seconds },
    ...more,
  });
  await ward.observe([row('A', '2026-02-17T15:00:00Z', 'Rub', null, { observerName: 'Lee, Pat' })], 'nurse');
  await ward.observe([
    row('B', '2026-03-03T15:00:00Z', 'Wash', 10, { observerName: 'Zed', moment: 2, unitId: 2 }),
    row('C', '2026-03-08T15:00:00Z', 'Missed', 0, { observerName: 'Zed', workerType: 3 }),
    row('D', '2026-03-09T15:00:00Z', 'Rub', 20, { observerName: 'Amy', facId: 2, unitId: 3 }),
  ]);
  return { ...ward, read: (path) => accepted(ward.admin.get(`/api/hh/${path}`)) };
}

test.each([
  ['', 'DCBA'],
  ['start=2026-03-03&end=2026-03-08', 'CB'],
  ['start=2026-03-03T15:00:01Z', 'DC'],
  [`end=${Date.UTC(2026, 2, 3, 15)}`, 'BA'],
  ['facilityIds=2', 'D'],
  ['facIds=2', 'D'],
  ['unitIds=2,3', 'DB'],
  ['moments=2', 'B'],
  [`moments=${FIRST}`, 'DCA'],
  ['moments=Lunch', ''],
  ['workerTypes=Physician', 'C'],
  ['observers=Lee, Pat', 'A'],
  ['observers=Amy&observers=Zed', 'DCB'],
  ['createdBy=nurse', 'A'],
  ['outcomes=Wash,Missed', 'CB'],
  ['compliance=complete', 'DA'],
  ['compliance=complete&hhOutcomeCriteria={"Rub":30,"Wash":10}', 'BA'],
  ['active=false', ''],
])('filters list, summary and compliance alike by ?%s', async (search, expected) => {
  const { read } = await wardWithObservations();
  const query = encodeURI(search);
  const list = await read(`observations/?${query}`);
  expect(list.content.map(({ comments }) => comments).join('')).toBe(expected);
  const summed = (await read(`summary/?${query}`)).reduce((sum, { total }) => sum + total, 0);
  const { overall } = await read(`compliance/?${query}`);
  expect([list.totalElements, summed, overall.total]).toEqual(Array(3).fill(expected.length));
});

test('pages the list, and tallies every page', async () => {
  const { read } = await wardWithObservations();
  expect(await read('observations?page=2&size=3')).toMatchObject({
    content: [{ comments: 'A', facId: 1, unitName: 'East', workerType: 'Nurse', moment: FIRST }],
    totalElements: 4,
    totalPages: 2,
    tally: { complete: 2, incomplete: 1, missed: 1, total: 4, compliance: 75, strictCompliance: 50 },
  });
});

test('summarises with one row for each period, group and status', async () => {
  const { read } = await wardWithObservations();
  expect(await read('summary?groupBy=moment&timeScale=week&tz=America/Toronto&active=true')).toMatchObject([
    { year: 2026, dategroup: 8, moment: FIRST, status: 'complete', total: 1 },
    { year: 2026, dategroup: 10, moment: FIRST, status: 'missed', total: 1 },
    { year: 2026, dategroup: 10, moment: SECOND, status: 'incomplete', total: 1 },
    { year: 2026, dategroup: 11, moment: FIRST, status: 'complete', total: 1 },
  ]);
});

test('starts weeks on Sunday when the organisation uses MMWR weeks', async () => {
  const { read } = await wardWithObservations({ settings: { weekSystem: 'MMWR' } });
  // MMWR week 1 of 2026 starts on 4 January, so week 10 starts on 8 March.
  expect((await read('summary')).map(({ dategroup }) => dategroup)).toEqual([7, 9, 10, 10]);
});

test.each([
  ['moment', { [FIRST]: 3, [SECOND]: 1 }],
  ['workerType', { Nurse: 3, Physician: 1 }],
  ['observer', { Amy: 1, 'Lee, Pat': 1, Zed: 2 }],
  ['unit', { 'East (Test Lodge)': 2, West: 1, 'East (Test Harbour)': 1 }],
  ['facility', { 'Test Lodge': 3, 'Test Harbour': 1 }],
])('groups by %s', async (groupBy, totals) => {
  const { read } = await wardWithObservations();
  const { groups } = await read(`compliance?groupBy=${groupBy}`);
  expect(groups.map(({ label, total }) => [label, total])).toEqual(Object.entries(totals));
  expect(new Set((await read(`summary?groupBy=${groupBy}`)).map((row) => row[groupBy]))).toEqual(
    new Set(Object.keys(totals)),
  );
});

test('shows a week with no observations as no figure, never 0%', async () => {
  const { read } = await wardWithObservations();
  expect((await read('compliance')).periods).toMatchObject([
    { label: 'W8-2026', compliance: 100, strictCompliance: 100 },
    { label: 'W9-2026', total: 0, compliance: null, strictCompliance: null },
    { label: 'W10-2026', compliance: 50, strictCompliance: 0 },
    { label: 'W11-2026', compliance: 100, strictCompliance: 100 },
  ]);
});

test('counts an observation on its facility’s day across a clock change, whatever the caller’s zone', async () => {
  const { observe, admin } = await openWard();
  // 8 March has 23 hours: from 05:00 to 04:00 UTC in Toronto, and from 08:00 to 07:00 UTC in Vancouver.
  const toronto = ['08T04:59', '08T05:00', '09T03:59', '09T04:00'].map((time) => ({ time }));
  const vancouver = ['08T07:59', '09T06:59', '09T07:00'].map((time) => ({ time, facId: 2, unitId: 3 }));
  await observe(
    [...toronto, ...vancouver].map(({ time, ...place }) => ({ ...place, collectionDate: `2026-03-${time}:00Z` })),
  );
  const { periods } = await accepted(
    admin.get('/api/hh/compliance?timeScale=day', undefined, { 'x-time-zone': 'Asia/Tokyo' }),
  );
  expect(periods.map(({ label, total }) => [label, total])).toEqual([
    ['2026-03-07', 2],
    ['2026-03-08', 3],
    ['2026-03-09', 2],
  ]);
});

test.each(['/api/hh/observers/', '/api/handhygiene/observers'])('names each observer once at %s', async (path) => {
  const { admin, nurse } = await wardWithObservations();
  expect((await admin.get(path)).body).toEqual(['Amy', 'Lee, Pat', 'Zed']);
  expect((await nurse.get(path)).body).toEqual(['Lee, Pat', 'Zed']);
});

test('counts an opportunity under each of its moments, and once overall', async () => {
  const { observe, admin } = await openWard();
  await observe([{ otherMoments: [SECOND, 1] }, { moment: 2, outcome: { outcome: 'Missed' } }]);
  const totals = async (search) => {
    const { overall, groups } = await accepted(admin.get(`/api/hh/compliance?${search}`));
    return [overall.total, ...groups.map(({ label, total, compliance }) => [label, total, compliance])];
  };
  expect(await totals('')).toEqual([2, [FIRST, 1, 100], [SECOND, 2, 50]]);
  expect(await totals('moments=1')).toEqual([1, [FIRST, 1, 100]]);
  expect(await totals('groupBy=workerType')).toEqual([2, ['Nurse', 2, 50]]);
});

test.each(['stacked', 'pie', 'bar', 'column', 'report'])(
  'exports the same figures under the %s chart',
  async (chartType) => {
    const { read } = await wardWithObservations();
    const { tables, charts } = await read(
      `compliance/export?groupBy=observer&timeScale=month&strict=true&chartType=${chartType}`,
    );
    // Wilson for 1 of 2 is 9.5% to 90.5%, and for 0 of 2 it is 0% to 65.8%.
    expect(tables[0].rows[2]).toEqual([
      'Zed',
      0,
      1,
      1,
      2,
      { percent: 50 },
      '9.5–90.5%',
      { percent: 0 },
      '0.0–65.8%',
      'Small',
    ]);
    const [first] = charts;
    const drawn = {
      stacked: () => first.series[0].values,
      pie: () => first.slices.map(({ value }) => value),
      bar: () => first.series[0].values,
      column: () => first.series.map(({ values }) => values),
      report: () => tables[2].rows.map((row) => row.slice(0, 2)),
    };
    expect(drawn[chartType]()).toEqual(
      {
        stacked: [100, 100, 0],
        pie: [2, 1, 1],
        bar: [100, 100, 0],
        column: [
          [null, 100],
          [100, null],
          [null, 0],
        ],
        report: [
          ['Amy', '2026-03'],
          ['Lee, Pat', '2026-02'],
          ['Zed', '2026-03'],
        ],
      }[chartType],
    );
  },
);

test('exports comments and assigned names to a hand hygiene administrator alone', async () => {
  const { admin, nurse } = await wardWithObservations({
    settings: { assignedNameEnabled: true, assignedNameType: 'Badge' },
  });
  const columns = async (client) =>
    (await accepted(client.get('/api/hh/observations/export'))).tables[0].columns.filter((name) =>
      /Badge|Comments/.test(name),
    );
  expect([await columns(admin), await columns(nurse)]).toEqual([['Badge', 'Comments'], []]);
});
