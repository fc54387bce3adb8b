import { expect, test } from 'vitest';
import { understand } from '../../src/domain/assistant/chat/understand';
import { newSeries } from '../../src/domain/assistant/description';

const vocabulary = {
  today: '2026-03-10',
  weekSystem: 'ISO',
  dateFormat: 'YYYY-MM-DD',
  facilities: [{ id: 1, displayText: 'Test Lodge' }],
  units: [{ id: 4, displayText: 'Birch', facilityId: 1 }],
  sites: ['GI', 'UTI'],
  organisms: ['Norovirus'],
  medications: ['Ciprofloxacin', 'Nitrofurantoin'],
  classes: [],
  workerTypes: ['Nurse'],
};
const chart = {
  series: [newSeries('cases')],
  from: '2025-09-01',
  to: '2026-03-10',
  timeScale: 'month',
  facilityIds: [],
  unitIds: [],
};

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
  ['hand hygiene for nurses by moment', { dataset: 'handHygiene', workerTypes: ['Nurse'], groupBy: 'moment' }, {}],
  [
    'cipro vs macrobid',
    { dataset: 'treatments', medications: ['Nitrofurantoin', 'Ciprofloxacin'], groupBy: 'medication' },
    {},
  ],
])('understands "%s"', (request, series, rest) => {
  expect(understand(request, chart, vocabulary)).toEqual({
    description: { ...chart, ...rest, series: [{ ...chart.series[0], ...series }] },
    ignored: [],
  });
});

test.each(['falls by unit', 'how many falls in February', 'all except UTIs', 'email this to me', '31 February'])(
  'leaves the chart alone for "%s"',
  (request) => {
    expect(understand(request, chart, vocabulary)).toEqual({ why: expect.stringContaining('has not changed') });
  },
);
