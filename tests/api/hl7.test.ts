import { expect, test } from 'vitest';
import { obx, oru, segment } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted } from './ward';

const found = (organism, isolate = 1) => obx('Bacteria identified', organism, { 4: isolate });
const panel = (isolate, drug, result) => [
  segment('OBR', { 4: '1^Susceptibility panel', 26: `19&Bacteria identified^${isolate}` }),
  segment('OBX', { 2: 'SN', 3: `2^${drug} MIC`, 5: '>^4', 6: 'ug/mL', 8: result }),
];

test('replaces a preliminary result with the final one, and that with a correction, but never the other way', async () => {
  const { send, standing, admit } = await openFeed();
  await admit();
  await send(oru('P', '20260307', [found('Gram negative rods')]));
  const [first] = await standing('lab');
  expect(first).toMatchObject({ result: 'Pending', labId: 'L-1', collectionDate: '2026-03-05' });

  const count = segment('OBX', { 2: 'SN', 3: '3^Colony count', 4: 1, 5: '>^100000', 6: 'cfu/mL' });
  await send(
    oru('F', '20260308', [
      found('E. coli'),
      count,
      found('Proteus mirabilis', 2),
      ...panel(1, 'Ciprofloxacin', 'R'),
      ...panel(2, 'Colistin', 'S'),
    ]),
  );
  await send(oru('P', '202603071200', [found('Gram negative bacilli')]));
  expect(await standing('lab')).toHaveLength(2);
  expect((await standing('lab')).find(({ id }) => id === first.id)).toMatchObject({
    result: 'Positive',
    organism: 'Escherichia coli',
    colonyCount: 100_000,
    susceptibilities: [{ result: 'R' }],
    notes: null,
  });
  expect((await standing('lab')).find(({ id }) => id !== first.id)).toMatchObject({
    susceptibilities: [],
    notes: 'Colistin >4 ug/mL S',
  });

  await send(oru('C', '20260309', [found('No growth')]));
  expect(await standing('lab')).toMatchObject([
    { id: first.id, result: 'Negative', organism: null, susceptibilities: [], colonyCount: null },
  ]);
});

test('a late panel joins its isolate, and correcting one isolate leaves the other', async () => {
  const { send, standing, admit } = await openFeed();
  await admit();
  await send(oru('F', '20260307', [found('E. coli')]));
  await send(
    oru('F', '20260308', [obx('Ciprofloxacin', 'Resistant')]).replace('630-4^Urine culture', '1^Susceptibility'),
  );
  await send(oru('F', '20260309', [found('Proteus mirabilis', 2)]));
  await send(oru('C', '20260310', [found('Proteus vulgaris', 2)]));
  const labs = (await standing('lab')).map(
    ({ organism, susceptibilities }) => `${organism} ${susceptibilities.length}`,
  );
  expect(labs.toSorted()).toEqual(['Escherichia coli 1', 'Proteus vulgaris 0']);
});

test('reads a result that is only a code, and holds one that it cannot read', async () => {
  const { send, standing, admit, waiting } = await openFeed();
  await admit();
  for (const code of ['260373001', 'XYZ'])
    await send(
      oru('F', '20260308', [obx('SARS-CoV-2 RNA', '', { 5: `${code}^^SCT` })]).replace('Urine culture', 'PCR'),
    );
  expect([await standing('lab'), await waiting()]).toMatchObject([
    [{ organism: 'SARS-CoV-2', result: 'Positive' }],
    [{ needs: null }],
  ]);
});

test('reads a panel and a resistant isolate, and takes no question for a result', async () => {
  const { send, standing, admit } = await openFeed();
  await admit();
  await send(
    oru('F', '20260308', [
      obx('Influenza virus A RNA [Presence] in Nose', 'Not detected'),
      obx('Species tested for carbapenem resistance', 'Klebsiella pneumoniae'),
      obx('Confirmed carbapenem resistant', 'Yes'),
      obx('Pregnancy status', 'Negative', { 29: 'QST' }),
    ]),
  );
  expect(
    (await standing('lab')).map(({ organism, result, notes }) => `${organism} ${result} ${notes}`).toSorted(),
  ).toEqual(['Influenza A Negative null', 'Klebsiella pneumoniae Positive Confirmed carbapenem resistant: Yes']);
});

test.each([
  ['another ID', { 3: '999' }],
  ['another last name', { 5: 'Stranger^Ada' }],
])('never guesses whose result it is: %s', async (_, person) => {
  const { send, waiting, standing, admit, admin } = await openFeed();
  const { id: clientId } = await admit();
  await send(oru('F', '20260308', [found('MRSA')], person));
  const [{ id, needs, facts }] = await waiting();
  expect([needs, await standing('lab')]).toEqual(['person', []]);
  expect(facts).toContainEqual(['Organism', 'MRSA']);
  await accepted(admin.post(`${HL7}/waiting/${id}`, { clientId }));
  expect(await standing('lab')).toMatchObject([{ personId: clientId }]);
});
