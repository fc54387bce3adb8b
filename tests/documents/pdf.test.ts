import { expect, test } from 'vitest';
import { pagesOf } from './pdf-pages';
import { chart, table } from './sample-report';

const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);

test('sets the title, details, chart, table and notes in that order on a Letter page', async () => {
  const [page, ...more] = await pagesOf({
    charts: [chart],
    tables: [table('By unit', ['Unit'], [['East']])],
    notes: ['A note'],
  });
  const landmarks = ['Hand hygiene', 'All units', 'Compliance by moment', 'By unit', 'East', 'A note', 'Page 1 of 1'];
  const downwards = page.pieces.toSorted((a, b) => b.y - a.y).map(({ text }) => text);
  expect([...new Set(downwards)].filter((text) => landmarks.includes(text))).toEqual(landmarks);
  expect(page.size).toEqual([0, 0, 612, 792]);
  expect(more).toEqual([]);
});

test('keeps accented names, in plain and in bold type', async () => {
  const names = ['Nguyễn Thị Hồng', 'Łukasz Dvořák', 'Ольга Şahin'];
  const [page] = await pagesOf({ tables: [table('Residents', [names[0]], [[names[1]], [names[2]]])] });
  expect(page.texts).toEqual(expect.arrayContaining([...names, 'Résidence Sainte-Thérèse']));
});

test('keeps the rest of a text that holds a tab or a letter that the font lacks', async () => {
  const [page] = await pagesOf({
    details: ['Mei 王 Wong', 'Left\tRight'],
    tables: [table('Names', ['Name'], [['Li 李 Chan']])],
  });
  expect(page.texts).toEqual(expect.arrayContaining(['Mei � Wong', 'Left Right', 'Li � Chan']));
});

test('labels a chart with whole percentages, n, a legend and its targets', async () => {
  const [page] = await pagesOf({ charts: [chart] });
  expect(page.texts).toEqual(expect.arrayContaining(['67%', '20%', '88%', 'n = 1,200', 'n = 8']));
  expect(page.texts).toEqual(expect.arrayContaining(['Complete', 'Incomplete', 'Missed', 'Target 90%']));
  expect(page.texts.join(' ')).toContain(chart.categories[0].label);
  expect(page.texts).not.toContain(chart.categories[0].label);
});

test('says "No data" beside a category with nothing behind it', async () => {
  const [{ pieces }] = await pagesOf({ charts: [chart] });
  const { y } = pieces.find(({ text }) => text === 'Before aseptic procedure');
  const beside = pieces.filter((piece) => Math.abs(piece.y - y) < 2).map(({ text }) => text);
  expect(new Set(beside)).toEqual(new Set(['Before aseptic procedure', 'No data', 'n = 0']));
});

test('leaves out an empty chart, and says in a sentence that a table is empty', async () => {
  const [page] = await pagesOf({
    charts: [{ ...chart, categories: [] }],
    tables: [table('Empty', ['A', 'B'], []), { ...table('Zeros', ['C'], [[0]]), saidInstead: 'Nobody fell ill.' }],
  });
  expect(page.texts.slice(3, -2)).toEqual(['Empty', 'There is nothing to list.', 'Zeros', 'Nobody fell ill.']);
});

test('continues a long chart over pages, each with the legend', async () => {
  const labels = numbered(70, 'Week');
  const pages = await pagesOf({ charts: [{ ...chart, categories: labels.map((label) => ({ label, n: 5 })) }] });
  expect(pages.flatMap(({ texts }) => texts.filter((text) => text.startsWith('Week')))).toEqual(labels);
  expect(pages[1].texts).toContain('Compliance by moment (continued)');
  for (const { texts } of pages) expect(texts).toContain('Target 90%');
});

test('repeats a long table’s header, gives its totals once and numbers the pages', async () => {
  const names = numbered(120, 'Room');
  const pages = await pagesOf({
    tables: [
      table(
        'Long',
        ['Place'],
        names.map((name) => [name]),
        ['Total'],
      ),
    ],
  });
  const all = pages.flatMap(({ texts }) => texts);
  expect(pages.length).toBeGreaterThan(2);
  expect(all.filter((text) => /^(Room|Total)/.test(text))).toEqual([...names, 'Total']);
  pages.forEach(({ texts }, at) => {
    expect(texts).toEqual(expect.arrayContaining(['Place', `Page ${at + 1} of ${pages.length}`]));
  });
});

test('writes dates in the report’s format, and aligns numbers right with their header and total', async () => {
  const rows = [
    [{ date: '2026-03-04', time: '07:05' }, { percent: 87.5 }],
    [{ date: '2026-03-05' }, { percent: 100 }],
  ];
  const [{ pieces, texts }] = await pagesOf({
    tables: [table('Days', ['Day', 'Compliance'], rows, ['All', { percent: 9 }])],
  });
  expect(texts).toEqual(expect.arrayContaining(['04-03-2026 07:05', '05-03-2026']));
  const edges = ['Compliance', '87.5%', '100.0%', '9.0%'].map(
    (text) => pieces.find((piece) => piece.text === text).right,
  );
  expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(1);
});

test('keeps everything but the footer inside one-inch margins', async () => {
  const long = 'A very long line about clean hands. '.repeat(12);
  const pages = await pagesOf({
    details: [long],
    charts: [{ ...chart, categories: numbered(30, long.slice(0, 70)).map((label) => ({ label, n: 100_000 })) }],
    tables: [table(long, numbered(9, 'Column'), Array(12).fill([long.slice(0, 80), ...Array(8).fill(123_456)]))],
    notes: Array(15).fill(long),
  });
  const outside = pages
    .flatMap(({ pieces }) => pieces)
    .filter(({ text }) => !/^(Page \d|Hand hygiene)/.test(text))
    .filter(({ left, right, y }) => left < 71.5 || right > 540.5 || y < 72 || y > 720);
  expect(outside).toEqual([]);
});

test('draws columns, lines, sparklines and pies with their figures and keys', async () => {
  const weeks = {
    ...chart,
    unit: 'count',
    targets: [],
    categories: [{ label: 'W1' }, { label: 'W2' }],
    series: [{ name: 'Resident', color: '#1c7ed6', values: [3, 7] }],
  };
  const cumulative = { name: 'Cumulative', color: '#c92a2a', values: [3, 10], role: 'cumulative' };
  const textsOf = async (plan) => (await pagesOf({ charts: [plan] }))[0].texts;
  expect(await textsOf({ ...weeks, kind: 'column', series: [...weeks.series, cumulative] })).toEqual(
    expect.arrayContaining(['W1', 'W2', '7', '8', '12', 'Cumulative (right axis)']),
  );
  expect(await textsOf({ ...weeks, kind: 'sparkline' })).toEqual(expect.arrayContaining(['Resident', '7']));
  const slices = [
    { label: 'Yes', color: '#2b8a3e', value: 3 },
    { label: 'No', color: '#c92a2a', value: 1 },
  ];
  expect(await textsOf({ kind: 'pie', title: 'All', caption: '4 steps', slices })).toEqual(
    expect.arrayContaining(['Yes 3 (75%)', 'No 1 (25%)']),
  );
});
