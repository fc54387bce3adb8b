import { expect, test } from 'vitest';
import { readReport } from '../../src/documents/inspection/read-report';
import { readPages } from '../../src/domain/inspection-reports/read-pages';
import { ontarioReport } from '../support/inspection-reports';

const read = async (lines, rowsOnPage?) => (await readReport(ontarioReport(lines, rowsOnPage))).proposals;

const notification = [
  'WRITTEN NOTIFICATION: Infection prevention and control',
  'NC #002 Written Notification pursuant to FLTCA, 2021, s. 154 (1) 1.',
  'Non-compliance with: FLTCA, 2021, s. 23 (4)',
  'A) The home had no lead.',
  'Source: interviews.',
  'B) The lead had other duties in room',
  'F880 and elsewhere.',
  'Sources : schedules.',
];
const order = [
  'COMPLIANCE ORDER CO #001 Hand hygiene',
  'NC #003 Compliance Order pursuant to FLTCA, 2021, s. 154 (1) 2.',
  'Non-compliance with: O. Reg. 246/22, s. 102 (2) (b)',
  'The licensee shall: audit each unit.',
  'Grounds',
  'Sources: observations.This order must be complied with by March',
  '5, 2026',
];
const notified = {
  deficiencyType: 'NC #002: FLTCA, 2021, s. 23 (4)',
  description: [
    'Infection prevention and control',
    'A) The home had no lead.',
    'Source: interviews.',
    'B) The lead had other duties in room F880 and elsewhere.',
    'Sources : schedules.',
  ].join('\n'),
  severityLevel: 'Medium',
  scopeSeverity: null,
  dueDate: null,
};
const ordered = {
  deficiencyType: 'CO #001: O. Reg. 246/22, s. 102 (2) (b)',
  description: [
    'Hand hygiene',
    'The licensee shall: audit each unit.',
    'Grounds',
    'Sources: observations.This order must be complied with by March 5, 2026',
  ].join('\n'),
  severityLevel: 'High',
  scopeSeverity: null,
  dueDate: '2026-03-05',
};

test.each([40, 9, 7, 5, 4])('reads notifications and orders and nothing else, at %i lines a page', async (rows) => {
  const lines = [
    'Order #001 from an earlier inspection was complied with.',
    'Non-Compliance Remedied',
    'NC #001 remedied pursuant to FLTCA, 2021, s. 154 (2)',
    'Non-compliance with: O. Reg. 246/22, s. 12 (1) 3.',
    ...notification,
    ...order,
    'NOTICE OF ADMINISTRATIVE MONETARY PENALTY (AMP)',
    'Related to Compliance Order CO #001',
    'REVIEW/APPEAL INFORMATION',
  ];
  expect(await read(lines, rows)).toEqual([notified, ordered]);
});

test.each([
  ['on two lines', (heading) => [heading, heading]],
  ['on one line', (heading) => [`${heading} ${heading}`]],
  ['after a number', (heading) => [`12. ${heading}`]],
  ['wrapped', (heading) => heading.split(/ (?=\w+$)/)],
])('reads a heading printed %s', async (_, print) => {
  const lines = [notification, order].flatMap(([heading, ...rest]) => [...print(heading), ...rest]);
  expect(await read(lines)).toEqual([notified, ordered]);
});

test('takes no mention of an order for a new one', async () => {
  const mentions = ['This follows COMPLIANCE ORDER CO #004 and', 'Compliance Order CO #005 of last year'];
  expect(await read([...notification, ...mentions, ...order])).toEqual([
    { ...notified, description: `${notified.description} ${mentions.join(' ')}` },
    ordered,
  ]);
});

test('joins a citation that wraps', async () => {
  const lines = order.toSpliced(2, 1, 'Non-compliance with: O. Reg. 246/22, s. 102', '(2) (b)');
  expect(await read(lines)).toEqual([ordered]);
});

test('gives no due date for a day that does not exist', async () => {
  const lines = [...order.slice(0, 4), 'This order must be complied with by February 30, 2026'];
  expect(await read(lines)).toMatchObject([{ dueDate: null }]);
});

test('sees through zero-width characters and type that is printed twice', () => {
  const fragments = order.flatMap((line, row) =>
    [60, 60.3].map((x) => ({
      text: `\ufeff${line.replaceAll('O', 'O\u200b')}`,
      x,
      y: 130 + row * 11,
      width: 300,
      size: 9,
    })),
  );
  expect(readPages([{ width: 612, height: 792, fragments }]).proposals).toEqual([ordered]);
});

test('reads a title that ends with a full stop', async () => {
  const lines = notification.with(0, 'WRITTEN NOTIFICATION: Policy on restraining, etc.');
  expect((await read([...order, ...lines]))[1].description).toMatch(/^Policy on restraining, etc\.\n/);
});
