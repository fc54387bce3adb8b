import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildApp } from '../../src/server/app/app';
import { seedDemo } from '../../src/server/demo/seed-demo';
import { openDatabase } from '../../src/server/upgrades/open-database';

/** 10:30 in Toronto, with most of the day's work still to come. */
const NOW = '2026-03-10T14:30:00.000Z';
const TODAY = '2026-03-10';
const ALL = 100_000;

let database, app, token, people, cases, observations;

async function call(method, url, payload) {
  return (await app.inject({ method, url, payload, headers: { authorization: `Bearer ${token}` } })).json();
}
const get = (url) => call('GET', url, undefined);
const signIn = (username) => call('POST', '/api/auth/login', { username, password: 'wardlight-demo' });

beforeAll(async () => {
  database = await openDatabase(':memory:');
  await database.write((sql) => seedDemo(sql, NOW));
  app = await buildApp({ database, now: () => NOW });
  token = (await signIn('demo.admin')).accessToken;
  people = (await get(`/api/clients?size=${ALL}`)).content;
  cases = (await call('POST', '/api/infection/search', { size: ALL })).content;
  observations = (await get(`/api/hh/observations?size=${ALL}`)).content;
}, 120_000);

afterAll(async () => {
  await app.close();
  await database.close();
});

test('is a clearly fictional organisation of one long-term care and one retirement home', async () => {
  const [{ displayText, sites }] = await get('/api/organization/list');
  expect(displayText).toMatch(/fictional/i);
  expect(sites).toMatchObject([
    { id: 1, unitType: 'LTC' },
    { id: 2, unitType: 'RET' },
  ]);
});

test('turns on compliance, the rules engine and the floor map', async () => {
  expect(await get('/api/configs')).toMatchObject({
    ComplianceAIEnabled: ['Y'],
    RulesEngineEnabled: ['Y'],
    DisableFloorMap: ['N'],
  });
});

test.each([1, 2])('has cases and observations at facility %i over the 13 months up to today', (id) => {
  const months = (rows, field) =>
    new Set(rows.filter(({ facId }) => facId === id).map((row) => row[field].slice(0, 7)));
  // February 2025 to March 2026.
  const expected = Array.from({ length: 14 }, (_, at) => new Date(Date.UTC(2025, 1 + at)).toISOString().slice(0, 7));
  expect(months(observations, 'date')).toEqual(new Set(expected));
  expect([...months(cases, 'onsetDate')]).toEqual(expect.arrayContaining(expected.slice(1, -1)));
});

test('has something to show today: recent observations, and open cases with active precautions', async () => {
  expect((await get('/api/hh/observations?start=2026-03-04')).totalElements).toBeGreaterThan(0);
  expect(
    cases.some(({ resolved, precautions }) => !resolved && precautions.some(({ state }) => state === 'active')),
  ).toBe(true);
});

test('has nothing in the future', () => {
  const precautions = cases.flatMap((infection) => infection.precautions);
  const instants = [
    ...[...people, ...cases, ...precautions, ...observations].flatMap(({ created, updated }) => [created, updated]),
    ...precautions.flatMap(({ startDate, endDate }) => [startDate, endDate]),
    ...observations.map(({ collectionDate }) => new Date(collectionDate).toISOString()),
  ];
  const dates = [
    ...people.map(({ dateOfDeath }) => dateOfDeath),
    ...cases.flatMap(({ onsetDate, resolutionDate }) => [onsetDate, resolutionDate]),
  ];
  expect(instants.filter((instant) => instant > NOW)).toEqual([]);
  expect(dates.filter((date) => date > TODAY)).toEqual([]);
});

test('puts no two people in one bed, and nobody who has left in any', () => {
  const inBeds = people.filter(({ bedId }) => bedId !== null);
  expect(inBeds.length).toBeGreaterThan(100);
  expect(new Set(inBeds.map(({ bedId }) => bedId)).size).toBe(inBeds.length);
  expect(inBeds.filter(({ status }) => status !== 'C')).toEqual([]);
});

test.each([
  ['demo.admin', 'HCI_ADMIN', [1, 2]],
  ['demo.nurse', 'ROLE_NURSE', [1, 2]],
  ['demo.observer', 'ROLE_HH_OBSERVER', [1]],
  ['demo.viewer', 'ROLE_READ_ONLY_USER', [1, 2]],
])('lets %s sign in', async (username, role, facilityIds) => {
  expect((await signIn(username)).user).toMatchObject({ username, roles: expect.arrayContaining([role]), facilityIds });
});

test('has lab results, and something under each measure of stewardship', async () => {
  expect((await get('/api/labs?result=Positive')).totalElements).toBeGreaterThan(20);
  const { overall } = await get('/api/treatment/stewardship');
  for (const measure of ['starts', 'withoutCriteria', 'asymptomaticBacteriuria', 'overdue'])
    expect([measure, overall[measure] > 0]).toEqual([measure, true]);
});

test('has a believable catheter-associated UTI rate, with a flag behind every such case', async () => {
  const { rate, utilisation, notices } = await get(`/api/census/device-days?start=2025-03-11&end=${TODAY}`);
  expect([rate > 2 && rate < 12, utilisation > 0.03 && utilisation < 0.12]).toEqual([true, true]);
  expect(notices).toEqual([]);
});

test('catches the norovirus outbreak on the night shift, two shifts before its second case is opened', async () => {
  const { content } = await call('POST', '/api/outbreak/search', {});
  const { id } = content.find(({ organism }) => organism.includes('Norovirus'));
  // It began 28 days ago, on 10 February, and the second resident fell ill in the night after.
  expect(await get(`/api/outbreak/${id}/first-signals`)).toMatchObject({
    fromChecks: { shift: 'Night', date: '2026-02-10' },
    fromCases: { shift: 'Evening', date: '2026-02-11' },
    shiftsEarlier: 2,
  });
  const lines = JSON.stringify(await get(`/api/outbreak/${id}/line-list`));
  expect(lines).toContain('Diarrhea, Vomiting');
  expect(lines).not.toMatch(/Vomited once|One or two loose stools/);
});

test('has three weeks of shift checks, signed off up to the day before yesterday, that raise no signal', async () => {
  const weeks = [];
  for (const unitId of [1, 2, 3, 4, 5]) weeks.push((await get(`/api/shift/review?unitId=${unitId}&days=22`)).days);
  for (const days of weeks) {
    expect(days.map(({ status }) => status)).toEqual([...Array(20).fill('signed'), 'waiting', 'waiting']);
    expect(days.at(-1).shifts[0].signatures).toEqual([]);
  }
  const cells = weeks
    .flat()
    .flatMap(({ date, shifts }) => shifts.flatMap((shift) => shift.cells.map((cell) => ({ ...cell, date }))));
  const gaps = cells.filter(({ state }) => state === 'notChecked');
  expect([gaps.length > 0, gaps.length < cells.length / 20]).toEqual([true, true]);
  expect(cells.some(({ entries }) => entries.some(({ struck }) => struck))).toBe(true);
  const isIll = ({ clientId, date }) =>
    cases.some(({ client, resolved, onsetDate }) => client.id === clientId && !resolved && onsetDate < date);
  expect(new Set(cells.filter((cell) => isIll(cell) && cell.date < TODAY).map(({ state }) => state))).toEqual(
    new Set(['symptoms']),
  );
  expect((await get('/api/inbox')).filter(({ kind }) => kind === 'signal')).toEqual([]);
});
