import { afterEach, expect, test, vi } from 'vitest';
import { areas } from '../../src/domain/areas';
import { Dice } from '../../src/server/demo/dice';
import { inPlainNames } from '../support/on-the-wire';
import { deviceOf } from '../support/test-device';
import { accepted, openWard } from './ward';

const handlers = await Promise.all(areas.flatMap((area) => area.handlers?.() ?? []));
const analyses = handlers.flatMap((module) => Object.values(module)).filter((handler) => 'page' in handler);

/** Day 0 is 1 November 2025, and today is day 129. The expected values below use only these numbers. */
const TODAY = 129;
const dateOf = (day) => new Date(Date.UTC(2025, 10, 1 + day)).toISOString().slice(0, 10);
const daysFrom = (first, last) => Array.from({ length: Math.max(last - first + 1, 0) }, (_, at) => first + at);

async function randomHome(seed) {
  const [ward, dice] = [await openWard(), new Dice(seed * 7919)];
  const post = (path, body) => accepted(ward.admin.post(`/api/${path}`, body));
  const [people, cases, orders, isolations] = [[], [], [], []];
  for (let at = 0; at < 8; at++) {
    const [unitId, came] = [dice.pick([1, 2]), at === 0 ? 0 : dice.between(0, 40)];
    const person = {
      ...(await ward.admit({ patientId: `${at}`, unitId, admissionDate: dateOf(came) })),
      came,
      left: Infinity,
    };
    people.push(person);
    for (let count = dice.between(1, 3); count > 0; count--) {
      // History begins on day 0, so that every month has a rate.
      const onset = cases.length === 0 ? 0 : dice.between(came, 100);
      const end = dice.chance(0.8) ? dice.between(onset, TODAY) : null;
      // 22:30 in Toronto is the next day in UTC.
      const evening = (day) => `${dateOf(day)}T22:30:00-05:00`;
      const isolation = { at, kind: dice.pick([1, 2]), first: onset, last: end !== null && end < 125 ? end + 1 : null };
      const { id } = await ward.openCase(person, {
        infectionSite: dice.pick(['ARO', 'BSI']),
        symptomIds: [],
        otherSymptoms: ['Tired'],
        onsetDate: dateOf(onset),
        allowDuplicate: true,
        precautions: [
          {
            precautionId: isolation.kind,
            startDate: evening(onset),
            endDate: isolation.last && evening(isolation.last),
          },
        ],
      });
      if (end !== null) await post(`infection/${id}/resolve`, { outcome: 'Resolved', resolutionDate: dateOf(end) });
      const order = {
        at,
        kind: dice.pick(['Cephalexin', 'Ciprofloxacin']),
        first: onset,
        last: dice.chance(0.8) ? onset + dice.between(0, 40) : null,
      };
      await ward.prescribe(person, {
        medicationId: order.kind,
        prophylactic: true,
        startDate: dateOf(onset),
        endDate: order.last === null ? null : dateOf(order.last),
      });
      await post('immunization', {
        clientId: person.id,
        description: dice.pick(['RSV', 'Influenza']),
        date: dateOf(onset),
        declined: false,
        vaccineType: 'Unknown',
      });
      cases.push({ at, onset, end, unitId });
      orders.push(order);
      isolations.push(isolation);
    }
    if (dice.chance(0.4)) {
      person.left = dice.between(101, TODAY);
      await post(`clients/${person.id}/stays`, { kind: 'discharge', date: dateOf(person.left) });
    }
  }
  const [first, last] = [dice.between(0, 45), dice.between(70, 140)];
  const [from, to] = [dateOf(first), dateOf(last)];
  const range = {
    facilityIds: [1],
    onsetDateFrom: from,
    onsetDateTo: to,
    prescriptionStartDateFrom: from,
    prescriptionStartDateTo: to,
    start: from,
    end: to,
  };
  const summaryOf = async (slug, more) => (await post(`analysis/${slug}`, { ...range, ...more })).summary;
  return { ward, people, cases, orders, isolations, range, summaryOf, days: daysFrom(first, Math.min(last, TODAY)) };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const SEEDS = [1, 2, 3, 4];

test.each(SEEDS)('home %i: every grouping and time scale adds up to a day-by-day count', async (seed) => {
  const { people, cases, orders, isolations, summaryOf, days } = await randomHome(seed);
  const personDays = (spans, keyOf) =>
    sum(
      days.map(
        (day) =>
          new Set(
            spans
              .filter(({ at, first, last }) => first <= day && day <= Math.min(last ?? day, people[at].left))
              .map(keyOf),
          ).size,
      ),
    );
  const begun = cases.filter(({ onset }) => days.includes(onset)).length;
  const perKind = ({ at, kind }) => `${at} ${kind}`;
  const expected = {
    'days-of-therapy': personDays(orders, perKind),
    'isolation-days': personDays(isolations, perKind),
  };
  expect(begun).toBeGreaterThan(0);
  for (const { slug, groupings } of analyses) {
    for (const groupBy of Object.keys(groupings)) {
      for (const timeScale of ['week', 'month', 'quarter', 'year']) {
        const { groups, totals } = await summaryOf(slug, { groupBy, timeScale });
        const sums = [
          totals.total.count,
          sum(totals.cells.map(({ count }) => count)),
          sum(groups.flatMap(({ cells }) => cells.map(({ count }) => count))),
        ];
        expect([slug, groupBy, timeScale, ...sums]).toEqual([
          slug,
          groupBy,
          timeScale,
          ...Array(3).fill(expected[slug] ?? begun),
        ]);
      }
    }
  }
  const weeks = await summaryOf('case-frequency', { timeScale: 'week' });
  const inWeekOf = (start) =>
    cases.filter(({ onset }) => days.includes(onset) && dateOf(onset) >= start && dateOf(onset - 7) < start).length;
  expect(weeks.totals.cells.map(({ count }) => count)).toEqual(weeks.columns.map(({ key }) => inWeekOf(key)));
  expect((await summaryOf('isolation-days', { uniqueCount: true })).totals.total.count).toBe(
    personDays(isolations, ({ at }) => at),
  );
});

test.each(SEEDS)(
  'home %i: incidence and prevalence equal a day-by-day count, for each unit and month',
  async (seed) => {
    const { people, cases, summaryOf, days } = await randomHome(seed);
    const counts = {
      incidence: ({ onset }, some) => some.includes(onset),
      prevalence: ({ at, onset, end }, some) =>
        some.some((day) => onset <= day && day <= Math.min(end ?? day, people[at].left)),
    };
    for (const [measure, isCounted] of Object.entries(counts)) {
      const { columns, groups, totals } = await summaryOf('infection-rates', { measure, groupBy: 'unit' });
      for (const { key, cells, total } of [...groups, totals]) {
        const isHere = ({ unitId }) => !key || key === `1 ${unitId}`;
        const rateOver = (some) => {
          const nights = sum(
            some.map((day) => people.filter((each) => isHere(each) && each.came <= day && day < each.left).length),
          );
          return nights === 0
            ? null
            : (1000 * cases.filter((each) => isHere(each) && isCounted(each, some)).length) / nights;
        };
        const monthly = columns.map(({ label }) =>
          rateOver(days.filter((day) => dateOf(day).startsWith(label.slice(0, 7)))),
        );
        expect([...cells, total].map(({ value }) => value)).toEqual([...monthly, rateOver(days)]);
      }
    }
  },
);

afterEach(() => vi.unstubAllEnvs());

test('a tablet in Kolkata and a server in Auckland agree on every analysis of a home in Toronto', async () => {
  const { ward, range } = await randomHome(5);
  const device = await deviceOf(ward, 'admin');
  for (const { page } of analyses) {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    expect(new Date('2026-01-01T00:00:00Z').getHours()).toBe(13);
    const served = await accepted(ward.admin.post(page.route.path, range, { 'time-zone': 'America/Vancouver' }));
    vi.stubEnv('TZ', 'Asia/Kolkata');
    expect(served.summary.totals.total.count).toBeGreaterThan(0);
    expect(JSON.parse(JSON.stringify(await device.query(page, range)))).toEqual(inPlainNames(page, served));
  }
});
