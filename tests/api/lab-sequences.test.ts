import { expect, test } from 'vitest';
import { line, order as named } from '../labs/reading';
import { message, pid } from '../support/hl7';
import { openFeed } from './feed';
import { accepted } from './ward';

const order = (name, day, fields = {}) => named(name, { 7: '20260305', 22: `2026030${day}`, ...fields });
const culture = (day, status = 'F') => order('Urine culture', day, { 25: status });
const panel = (day) => order('Susceptibility', day, { 26: 'Organism^1', 29: '^L-1' });
const grew = (organism, isolate: number | string = 1, fields = {}) =>
  line('Organism', organism, { 4: isolate, ...fields });
const swab = (day, site, value, fields = {}) => [
  order('MRSA screen', day, { 15: site, ...fields }),
  line('MRSA', value),
];

async function after(...messages) {
  const feed = await openFeed();
  await feed.admit({ admissionDate: '2026-02-01' });
  for (const segments of messages) await feed.send(message('ORU^R01', pid(), ...segments));
  const inWords = ({ result, organism, resistance, colonyCount, susceptibilities }) =>
    [result, organism, resistance, colonyCount, susceptibilities.map((each) => each.result).join('')]
      .filter(Boolean)
      .join(' ');
  return {
    ...feed,
    results: async () => (await feed.standing('lab')).map(inWords).toSorted(),
    reports: async () => (await accepted(feed.admin.get('/api/lab-reports/waiting'))).content,
  };
}

const COLI = 'Positive Escherichia coli';

test.each([
  [
    'a culture that is sent again keeps what its panel found',
    [
      [culture(6), grew('S. aureus')],
      [panel(7), line('Cefoxitin screen', 'Positive'), line('Vancomycin', 'S')],
      [culture(8), grew('S. aureus')],
    ],
    ['Positive MRSA methicillin S'],
  ],
  [
    'a correction takes back what its own line said',
    [
      [culture(6), grew('MRSA')],
      [culture(7, 'C'), grew('S. aureus')],
    ],
    ['Positive Staphylococcus aureus'],
  ],
  [
    'a correction of one drug keeps the count and the others',
    [
      [culture(6), grew('E. coli >100,000 CFU/mL'), line('Ampicillin', 'R'), line('Gentamicin', 'S')],
      [culture(7, 'C'), grew('E. coli'), line('Gentamicin', 'I')],
    ],
    [`${COLI} 100000 RI`],
  ],
  [
    'an older panel does not undo a later one',
    [
      [culture(6), grew('E. coli')],
      [panel(9), line('Gentamicin', 'R')],
      [panel(7), line('Gentamicin', 'S')],
    ],
    [`${COLI} R`],
  ],
  [
    'a panel that comes first joins its culture',
    [
      [panel(7), line('Gentamicin', 'R')],
      [culture(6), grew('E. coli')],
    ],
    [`${COLI} R`],
  ],
  [
    'a panel that repeats its organism adds no second one',
    [
      [culture(6), grew('E. coli')],
      [panel(7), grew('E. coli'), line('Gentamicin', 'R')],
    ],
    [`${COLI} R`],
  ],
  [
    'a second isolate may be preliminary',
    [
      [culture(6), grew('E. coli')],
      [culture(6, 'P'), grew('E. coli', 1, { 11: 'F' }), grew('Proteus', 2)],
    ],
    ['Pending Proteus', COLI],
  ],
  [
    'isolates may be numbered afresh',
    [
      [culture(6), grew('E. coli'), grew('Proteus', 2)],
      [culture(7, 'C'), grew('Proteus')],
    ],
    ['Positive Proteus'],
  ],
  [
    'growth corrects "No growth" under another code',
    [
      [culture(6), line('Culture', 'No growth')],
      [culture(7, 'C'), grew('E. coli')],
    ],
    [COLI],
  ],
  [
    "one virus's final result leaves another's preliminary one",
    [
      [order('PCR', 6, { 25: 'P' }), line('Influenza A', 'Detected')],
      [order('PCR', 7), line('RSV', 'Detected')],
    ],
    ['Pending Influenza A', 'Positive Respiratory syncytial virus (RSV)'],
  ],
  [
    'two swabs may share a number',
    [swab(6, 'NOS', 'Positive'), swab(7, 'WND', 'Positive'), swab(8, 'WND', 'Negative', { 25: 'C' })],
    ['Negative MRSA', 'Positive MRSA methicillin'],
  ],
  [
    'a number may be used again',
    [swab(6, 'NOS', 'Positive'), swab(9, 'NOS', 'Negative', { 7: '20260308' })],
    ['Negative MRSA', 'Positive MRSA methicillin'],
  ],
])('%s', async (_, messages, expected) => {
  const { results, reports } = await after(...messages);
  expect([await results(), await reports()]).toEqual([expected, []]);
});

test.each([
  ['another organism with no sub-ID', [culture(7), grew('Proteus', '')], ['Positive Proteus']],
  ['a correction to "No growth" under another code', [culture(7, 'C'), line('Culture', 'No growth')], ['Negative']],
  ['a preliminary result after the final one', [culture(7, 'P'), grew('Proteus', '')], ['Pending Proteus']],
  ['a cancellation', [culture(7, 'X')], ['Test Not Performed']],
])('%s waits, and a person says whether the earlier find stands', async (_, later, added) => {
  for (const stands of [true, false]) {
    const { results, reports, admin } = await after([culture(6), grew('E. coli', '')], later);
    const [waiting] = await reports();
    expect(await results()).toEqual([COLI]);
    const earlier = { [waiting.earlier[0].id]: stands };
    await accepted(admin.post(`/api/lab-reports/${waiting.id}/confirmation`, { results: waiting.results, earlier }));
    expect(await results()).toEqual([...added, ...(stands ? [COLI] : [])].toSorted((a, b) => a.localeCompare(b)));
  }
});

test('a final result finds its preliminary one after their source has been renamed', async () => {
  const { admin, send, results } = await after(swab(6, 'NOS', 'Positive', { 25: 'P' }));
  const { id } = (await accepted(admin.get('/api/lists/labSources'))).find(({ code }) => code === 'nasal');
  await accepted(admin.put(`/api/lists/labSources/${id}`, { displayText: 'Nares' }));
  await send(message('ORU^R01', pid(), ...swab(7, 'NOS', 'Positive')));
  expect(await results()).toEqual(['Positive MRSA methicillin']);
});

test('a result that comes after a death is recorded, and clearing its count clears the range', async () => {
  const { admin, send, standing } = await after();
  const [{ id }] = await standing('person');
  await accepted(admin.post(`/api/clients/${id}/stays`, { kind: 'death', date: '2026-03-06' }));
  await send(message('ORU^R01', pid(), culture(8), grew('E. coli 10,000-50,000 CFU/mL')));
  const [lab] = await standing('lab');
  expect(lab).toMatchObject({ result: 'Positive', colonyCountTo: 50_000 });
  const cleared = await accepted(admin.put(`/api/labs/${lab.id}`, { colonyCount: null }));
  expect(cleared).toMatchObject({ colonyCount: null, colonyCountTo: null });
});
