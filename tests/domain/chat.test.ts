import { expect, test } from 'vitest';
import { understand } from '../../src/domain/assistant/chat/understand';
import { asksToUndo } from '../../src/domain/assistant/chat/undo';
import { firstChart as chart, vocabularyOf } from '../support/chat';

const vocabulary = vocabularyOf({
  sites: ['GI', 'UTI', 'Skin', 'Respiratory'],
  workerTypes: ['Nurse', 'Physician', 'Dietary'],
});

test.each([
  ['UTIs by unit last quarter', { sites: ['UTI'], groupBy: 'unit' }, { from: '2025-10-01', to: '2025-12-31' }],
  ['can i get lines instead of bars', { chartType: 'line' }, {}],
  ['by week', {}, { timeScale: 'week' }],
  ['zoom in on March', {}, { from: '2026-03-01', timeScale: 'day' }],
  ['anything on birch last week?', {}, { from: '2026-03-02', to: '2026-03-08', timeScale: 'day', unitIds: [4] }],
  ['confirmd gastro in staff', { sites: ['GI'], confirmed: true, who: 'Staff' }, {}],
  ['noro outbreaks', { dataset: 'outbreaks', organisms: ['Norovirus'] }, {}],
  ['per 1,000 resident days', { measure: 'rate' }, {}],
  ['pie of infection types', { chartType: 'pie', groupBy: 'infectionSite' }, {}],
  ['GI by type', { sites: ['GI'], groupBy: 'infectionType' }, {}],
  ['GI by site', { sites: ['GI'], groupBy: 'infectionSite' }, {}],
  ['by subtype', { groupBy: 'infectionType' }, {}],
  ['by site type', { groupBy: 'infectionType' }, {}],
  ['hand hygiene for nurses by moment', { dataset: 'handHygiene', workerTypes: ['Nurse'], groupBy: 'moment' }, {}],
  [
    'cipro vs macrobid',
    { dataset: 'treatments', medications: ['Ciprofloxacin', 'Nitrofurantoin'], groupBy: 'medication' },
    {},
  ],
])('understands "%s"', (request, series, rest) => {
  expect(understand(request, chart, vocabulary)).toEqual({
    description: { ...chart, ...rest, series: [{ ...chart.series[0], ...series }] },
    ignored: [],
  });
});

test.each(['falls by unit', 'how many falls in February', 'email this to me', '31 February'])(
  'leaves the chart alone for "%s"',
  (request) => {
    expect(understand(request, chart, vocabulary)).toEqual({ why: expect.stringContaining('has not changed') });
  },
);

/** The answer to the last of several requests. */
const after = (requests) =>
  requests.reduce((sofar, request) => understand(request, sofar.description, vocabulary), { description: chart });

test.each([
  [['without UTI'], { withoutSites: ['UTI'] }],
  [['all except UTIs'], { withoutSites: ['UTI'] }],
  [['everything but UTIs'], { withoutSites: ['UTI'] }],
  [["don't show UTIs"], { withoutSites: ['UTI'] }],
  [['non-UTI cases by unit'], { withoutSites: ['UTI'], groupBy: 'unit' }],
  [['exlude UTI, gastro and skin infections'], { withoutSites: ['UTI', 'GI', 'Skin'] }],
  [['without UTI', 'drop GI too'], { withoutSites: ['UTI', 'GI'] }],
  [['without UTI or staff'], { withoutSites: ['UTI'], who: 'Client' }],
  [['without UTI', 'exclude staff cases'], { withoutSites: ['UTI'], who: 'Client' }],
  [['outbreaks other than GI'], { dataset: 'outbreaks', withoutSites: ['GI'] }],
  [['exclude staff from the chart'], { who: 'Client' }],
  [['no suspected cases'], { confirmed: true }],
  [['not confirmed UTIs'], { confirmed: false, sites: ['UTI'] }],
  [['GI and UTI', 'remove UTI'], { sites: ['GI'] }],
  [['GI instead of UTI'], { sites: ['GI'] }],
  [['No, UTIs'], { sites: ['UTI'] }],
  [['rates, not cases'], { measure: 'rate' }],
  [['by unit', 'remove the grouping'], {}],
  [['break it out by unit'], { groupBy: 'unit' }],
  [['without UTI', 'only UTI'], { sites: ['UTI'] }],
  [['without UTI', 'all infections'], {}],
  [['without UTI and GI', 'put UTI back'], { withoutSites: ['GI'] }],
  [['exclude staff', 'include staff again'], {}],
  [['add hand hygiene', 'remove hand hygiene'], {}],
  [['hand hygiene without doctors'], { dataset: 'handHygiene', workerTypes: ['Nurse', 'Dietary'] }],
  [['without Harbour View'], {}, { facilityIds: [1] }],
  [['Birch and Cedar', 'not on Cedar'], {}, { unitIds: [4] }],
  [['exclude staff for Birch'], { who: 'Client' }, { unitIds: [4] }],
])('leaves out just what %j asks', (requests, series, rest = {}) => {
  expect(after(requests)).toEqual({
    description: { ...chart, ...rest, series: [{ ...chart.series[0], ...series }] },
    ignored: [],
  });
});

test.each([
  [['cases not on Cedar'], 'cannot leave a unit out'],
  [['without noro'], 'cannot leave Norovirus out'],
  [['antibiotics except cipro'], 'cannot leave Ciprofloxacin out'],
  [['outbreaks', 'exclude staff'], 'cannot leave staff out'],
  [['UTIs', 'without UTIs'], 'nothing to draw'],
  [['without GI, UTI, skin or respiratory'], 'nothing to draw'],
  [['exclude staff and residents'], 'nothing to draw'],
  [['by week but not in November'], 'could not tell'],
  [['by week, excluding falls'], 'could not tell'],
  [['without UTI and falls'], 'could not tell'],
  [['without staff UTIs'], 'could not tell'],
  [['exclude UTIs on Birch'], 'could not tell'],
  [['not UTI, GI'], 'could not tell'],
  [['leave UTIs out'], 'could not tell'],
  [['UTIs excluded'], 'could not tell'],
  [['undo that and show it by week'], 'could not tell'],
])('draws nothing for %j, and says why', (requests, why) => {
  expect(after(requests)).toEqual({ why: expect.stringContaining(why) });
});

test.each([
  // Ten days become thirty: ten on each side, or all before when today is in the way.
  ['2026-01-11', '2026-01-20', { from: '2026-01-01', to: '2026-01-30', timeScale: 'day' }],
  ['2026-03-01', '2026-03-10', { from: '2026-02-09', to: '2026-03-10', timeScale: 'day' }],
  ['2025-08-01', '2025-08-31', { from: '2025-07-01', to: '2025-10-01', timeScale: 'week' }],
])('zooms out from %s to %s', (from, to, wider) => {
  const { description } = understand('zoom out', { ...chart, from, to, timeScale: 'day' }, vocabulary);
  expect(description).toEqual({ ...chart, ...wider });
});

test('zooms out to dates that are named', () => {
  expect(after(['zoom out to last year']).description).toMatchObject({ from: '2025-01-01', to: '2025-12-31' });
});

test('takes only a whole request as "undo"', () => {
  const undoing = ['Undo', 'go back', 'Oops, undo that please', 'go back to the previous chart', 'put it back'];
  const others = ['go back to March', 'go back 3 months', 'go back to last month', 'put UTI back'];
  expect([...undoing, ...others].filter(asksToUndo)).toEqual(undoing);
});
