import { connect } from 'node:net';
import { Hl7Message } from '@medplum/core';
import { Hl7Client } from '@medplum/hl7';
import { expect, onTestFinished, test } from 'vitest';
import { listenForMllp } from '../../src/server/hl7/mllp';
import { adt, message, obx, oru, pid, segment } from '../support/hl7';
import { accepted, openWard, verdict } from './ward';

const HL7 = '/api/integration/hl7';

async function openFeed() {
  const ward = await openWard();
  const standing = async (kind) =>
    (await ward.rowsOf(`record_${kind}`)).map(({ body }) => JSON.parse(body)).filter(({ active }) => active !== false);
  return {
    ...ward,
    standing,
    send: async (text) =>
      /MSA\|(.*)/.exec(String(await accepted(ward.admin.post(HL7, text, { 'content-type': 'text/plain' }))))[1],
    waiting: async () => (await accepted(ward.admin.get(`${HL7}/waiting`))).content,
    stays: async () =>
      (await standing('stay'))
        .toSorted((a, b) => a.position - b.position)
        .map(({ kind, date, bedId }) => `${kind} ${date.slice(5)} ${bedId}`),
  };
}

const admission = adt('A01', '20260301', { 3: 'E^101^A' });

test('keeps the census through an admission, a move, a correction, a discharge and its cancellation', async () => {
  const { send, stays, standing, rowsOf } = await openFeed();
  expect(await send(`\ufeff${admission.replaceAll('\r', '\n')}\n`)).toBe('AA|1|OK');
  await send(adt('A02', '20260303', { 3: 'West^201^A' }));
  await send(adt('A08', '20260304', {}, { 5: 'O\\T\\Hare^Ada' }));
  await send(adt('A03', '20260309', { 45: '20260305' }, { 5: 'O\\T\\Hare^Ada' }));
  expect(await stays()).toEqual(['admit 03-01 1', 'move 03-03 4', 'discharge 03-05 null']);
  await send(adt('A13', '20260306', {}, { 5: 'O\\T\\Hare^Ada' }));
  expect(await standing('person')).toMatchObject([
    { patientId: '007', lastName: 'O&Hare', dateOfBirth: '1938-03-25', status: 'C', bedId: 4 },
  ]);

  const commits = (await rowsOf('commits')).length;
  expect(await send(admission.replace('090000', '093000'))).toBe('AA|1|OK');
  expect(await rowsOf('commits')).toHaveLength(commits);
});

test('gives a cancelled admission no day, records a death, and merges two records', async () => {
  const { send, stays, standing } = await openFeed();
  await send(adt('A04', '20260301', { 3: 'East^101^A' }));
  await send(adt('A11', '20260302'));
  expect(await stays()).toEqual(['admit 03-01 1', 'discharge 03-01 null']);
  await send(adt('A01', '20260303', { 3: 'East^101^A' }, { 3: '8' }));
  await send(message('ADT^A40', pid({ 3: '8' }), 'MRG|007'));
  await send(adt('A03', '20260305', { 36: '20' }));
  const [kept, merged] = (await standing('person')).toSorted((a, b) => b.patientId - a.patientId);
  expect([kept.dateOfDeath, merged.mergedInto]).toEqual(['2026-03-05', kept.id]);
});

test('keeps a message whose bed is unknown or taken for review, with nothing of it applied', async () => {
  const { send, waiting, standing, admin, as } = await openFeed();
  await send(admission);
  expect(await send(adt('A01', '20260302', { 3: 'East^101^A' }, { 3: '8', 5: 'Second^Bo' }))).toBe(
    'AA|1|Stored for review',
  );
  await send(adt('A02', '20260303', { 3: 'East^999^A' }, { 5: 'Renamed^Ada' }));
  const [taken, unknown] = await waiting();
  expect([taken.reason, unknown.reason]).toEqual(['This bed is occupied.', 'There is no bed "East, 999, A".']);
  expect(await standing('person')).toMatchObject([{ lastName: 'Lovell' }]);
  await accepted(admin.post(`${HL7}/waiting/${taken.id}`, { withoutBed: true }));
  await send(adt('A02', '20260303', { 3: 'East^102^A' }));
  expect((await admin.post(`${HL7}/waiting/${unknown.id}`, { withoutBed: true })).body.detail).toContain(
    'A later message',
  );
  await accepted(admin.post(`${HL7}/waiting/${unknown.id}`, { dismiss: true }));
  expect([await waiting(), (await standing('person')).length]).toEqual([[], 2]);
  expect(await verdict(as('nurse').post(HL7, admission, { 'content-type': 'text/plain' }))).toBe('403 forbidden');
});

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

test.each([
  ['Gram negative rods', 'Positive Gram negative rods'],
  ['>100,000 CFU/mL Gram negative bacilli', 'Positive Gram negative bacilli'],
  ['Escherichia coli, ESBL negative', 'Positive Escherichia coli'],
  ['Escherichia coli, susceptibilities pending', 'Positive Escherichia coli'],
  ['Staphylococcus aureus, MRSA not detected', 'Positive Staphylococcus aureus'],
  ['No MRSA isolated', 'Negative MRSA'],
  ['Mixed growth', 'Negative null'],
  ['Normal flora, and heavy growth of Staphylococcus aureus', 'waits'],
  ['Escherichia coli and Enterococcus faecalis', 'waits'],
  ['See comment', 'waits'],
])('reads the culture "%s" as %s', async (text, expected) => {
  const { send, standing, admit, waiting } = await openFeed();
  await admit();
  await send(oru('F', '20260308', [found(text)]));
  const shown = (await waiting()).filter(({ facts }) => facts.join().includes(text)).map(() => 'waits');
  expect([...(await standing('lab')).map(({ result, organism }) => `${result} ${organism}`), ...shown]).toEqual([
    expected,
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

test('an admission that names no facility waits until one is chosen', async () => {
  const { send, standing, waiting, admin } = await openFeed();
  await send(adt('A01', '20260301').replace('Test Lodge', 'Elsewhere'));
  const [{ id, needs }] = await waiting();
  await accepted(admin.post(`${HL7}/waiting/${id}`, { facId: 2 }));
  expect([needs, await standing('person')]).toMatchObject(['facility', [{ facilityId: 2 }]]);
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

test('refuses what is no message, and a kind that it does not take', async () => {
  const { send, admin } = await openFeed();
  expect(await verdict(admin.post(HL7, 'hello', { 'content-type': 'text/plain' }))).toBe('400 bad-request');
  expect(await send(message('SIU^S12', pid()))).toMatch(/^AR\|1\|SIU S12/);
});

test('over MLLP, answers after the commit, takes frames that are joined or split, and refuses an endless one', async () => {
  const { database, stays } = await openFeed();
  const { port, close } = await listenForMllp(database, { host: '127.0.0.1', port: 0, onError: expect.unreachable });
  onTestFinished(close);
  const client = new Hl7Client({ host: '127.0.0.1', port });
  expect((await client.sendAndWait(Hl7Message.parse(admission))).getSegment('MSA').toString()).toBe('MSA|AA|1|OK');
  expect(await stays()).toHaveLength(1);
  await client.close();

  async function answersTo(...pieces) {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    let heard = '';
    socket.on('data', (data) => (heard += data));
    for (const piece of pieces) await new Promise((resolve) => socket.write(piece, () => setTimeout(resolve, 20)));
    socket.end();
    await closed;
    return heard.match(/(?<=MSA\|)\w+/g);
  }
  const [move, leave] = [adt('A02', '20260303', { 3: 'West^201^A' }), adt('A03', '20260304')];
  expect(await answersTo(`\v${move}\x1c\r\vnonsense\x1c\r\v${leave}\x1c`, '\r')).toEqual(['AA', 'AR', 'AA']);
  expect(await stays()).toHaveLength(3);
  expect(await answersTo(`\v${'x'.repeat(2 ** 20 + 1)}`)).toEqual(['AR']);
});
