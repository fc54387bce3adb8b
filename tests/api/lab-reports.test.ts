import { expect, test } from 'vitest';
import { confirmReport } from '../../src/domain/lab-reports/confirm-report';
import { countReviews, waitingReports } from '../../src/domain/lab-reports/list-reports';
import { line, note, order as named } from '../labs/reading';
import { message, pid, segment } from '../support/hl7';
import { deviceOf } from '../support/test-device';
import { HL7, openFeed } from './feed';
import { accepted, errorsOf, verdict } from './ward';

const REPORTS = '/api/lab-reports';
const PDF = Buffer.from(`%PDF-1.4\n${'A page. '.repeat(300_000)}`);
const attached = (bytes = PDF) => line('Report', `^application^pdf^Base64^${bytes.toString('base64')}`, { 2: 'ED' });
const order = (name, fields = {}) => named(name, { 7: '20260305', 22: '20260307', ...fields });
const covid = (value, fields = {}, more = {}) => [order('SARS-CoV-2 PCR', fields), line('SARS-CoV-2 RNA', value, more)];
const grew = (organism, fields = {}) => line('Organism', organism, { 4: 1, ...fields });

async function openLab() {
  const feed = await openFeed();
  const person = await feed.admit({ admissionDate: '2026-02-01' });
  const nurse = feed.as('nurse');
  return {
    ...feed,
    person,
    nurse,
    report: (...segments) => feed.send(message('ORU^R01', pid(), ...segments)),
    reports: async () => (await accepted(nurse.get(`${REPORTS}/waiting`))).content,
    confirm: ({ id, results }, more = {}) => nurse.post(`${REPORTS}/${id}/confirmation`, { results, ...more }),
    results: async () => (await feed.standing('lab')).map(({ result, organism }) => `${result} ${organism}`).toSorted(),
  };
}

test('an unclear result waits with its own words, and one call by a nurse confirms what is offered', async () => {
  const { report, reports, confirm, results, standing, nurse, as, rowsOf } = await openLab();
  expect(await report(...covid('Presumptive positive'))).toMatch(/^AA\|1\|Stored for review/);
  const [waiting] = await reports();
  expect(waiting.lines).toMatchObject([{ text: 'SARS-CoV-2 RNA: Presumptive positive', fate: 'unread' }]);
  expect([await results(), await accepted(nurse.get(`${REPORTS}/count`))]).toEqual([[], { waiting: 1, unchecked: 0 }]);
  expect(await verdict(as('viewer').post(`${REPORTS}/${waiting.id}/confirmation`, { results: [] }))).toBe(
    '403 forbidden',
  );
  expect(await errorsOf(confirm({ ...waiting, results: [{ result: null }] }))).toEqual({
    'results.0.result': 'Result is required',
  });

  await accepted(confirm(waiting));
  expect(await standing('lab')).toMatchObject([
    {
      result: 'Positive',
      organism: 'SARS-CoV-2',
      procedure: 'PCR',
      originalText: 'SARS-CoV-2 RNA: Presumptive positive',
      reportId: waiting.id,
    },
  ]);
  expect(await reports()).toEqual([]);
  expect(
    (await rowsOf('audit')).filter(({ action }) => action === 'labReport.confirm').map(({ username }) => username),
  ).toContain('nurse');
  // The same answer again is no conflict, and another is.
  await accepted(confirm(waiting));
  expect([await verdict(confirm({ ...waiting, results: [] })), await results()]).toEqual([
    '409 conflict',
    ['Positive SARS-CoV-2'],
  ]);
});

test('a remembered wording is read for that laboratory and that test alone, until it is forgotten', async () => {
  const { report, send, reports, confirm, results, nurse } = await openLab();
  await report(...covid('Nicht nachgewiesen'));
  const [first] = await reports();
  await accepted(confirm({ ...first, results: [{ ...first.results[0], result: 'negative' }] }, { remember: true }));
  await report(...covid('NICHT  NACHGEWIESEN', { 3: 'L-2' }));
  expect([await results(), await reports()]).toEqual([['Negative SARS-CoV-2', 'Negative SARS-CoV-2'], []]);

  await send(
    message('ORU^R01', pid(), ...covid('Nicht nachgewiesen', { 3: 'L-3' })).replace('Test Lodge', 'Other Lab'),
  );
  await report(order('RSV PCR', { 3: 'L-4' }), line('RSV RNA', 'Nicht nachgewiesen'));
  const [{ id }] = await accepted(nurse.get('/api/lab-wordings'));
  await accepted(nurse.delete(`/api/lab-wordings/${id}`));
  await report(...covid('Nicht nachgewiesen', { 3: 'L-5' }));
  expect((await reports()).map(({ labId }) => labId).toSorted()).toEqual(['L-3', 'L-4', 'L-5']);
});

test.each([
  ['says only that something grew', [grew('Positive')]],
  ['describes more than one organism', [grew('Lactose fermenter')]],
  ['points elsewhere', [grew('See report')]],
  ['was answered from a document', [grew('Z901'), attached()]],
  ['names the resident', [grew('Z901'), note('Phoned about Ada Lovell')]],
])('a wording that %s is never remembered', async (_, lines) => {
  const { report, reports, confirm, nurse } = await openLab();
  await report(order('Urine culture'), ...lines);
  const [waiting] = await reports();
  await accepted(
    confirm(
      { ...waiting, results: [{ line: 0, result: 'positive', organism: 'Proteus mirabilis' }] },
      { remember: true },
    ),
  );
  expect(await accepted(nurse.get('/api/lab-wordings'))).toEqual([]);
});

test('a remembered code brings its organism, but not the count of the report that taught it', async () => {
  const { report, reports, confirm, standing } = await openLab();
  const counted = (count) => line('Colony count', count, { 4: 1, 6: 'CFU/mL' });
  await report(order('Urine culture'), grew('ECOL'), counted('>100000'));
  const [first] = await reports();
  await accepted(
    confirm(
      { ...first, results: [{ ...first.results[0], result: 'positive', organism: 'Escherichia coli' }] },
      { remember: true },
    ),
  );
  await report(order('Urine culture', { 3: 'L-2' }), grew('ECOL'), counted('2000'));
  expect(
    (await standing('lab')).map(({ labId, organism, colonyCount }) => `${labId} ${organism} ${colonyCount}`).toSorted(),
  ).toEqual(['L-1 Escherichia coli 100000', 'L-2 Escherichia coli 2000']);
});

test('a remembered note gives the next isolate its resistance', async () => {
  const { report, reports, confirm, standing } = await openLab();
  const noted = note('ESBL confirmed by disk diffusion');
  await report(order('Urine culture'), grew('E. coli'), noted);
  const [first] = await reports();
  await accepted(confirm(first, { remember: true }));
  await report(order('Urine culture', { 3: 'L-2' }), grew('Klebsiella pneumoniae'), noted);
  expect(await standing('lab')).toMatchObject([{ resistance: ['esbl'] }, { resistance: ['esbl'] }]);
});

test('a result keeps its document, for those who may see it', async () => {
  const { report, standing, nurse, as } = await openLab();
  const [half, rest] = [PDF.subarray(0, 1000), PDF.subarray(1000)];
  await report(order('Urine culture'), grew('E. coli'), attached(half), attached(rest));
  const [{ reportId }] = await standing('lab');
  const { attachments } = await accepted(nurse.get(`${REPORTS}/${reportId}`));
  expect(attachments).toMatchObject([{ name: 'Report.pdf', type: 'application/pdf' }]);
  const file = `/api/files/${attachments[0].hash}`;
  expect(Buffer.from(await accepted(nurse.get(file))).equals(PDF)).toBe(true);
  expect(await verdict(as('observer').get(file))).toBe('404 not-found');
});

test('a tablet reads and confirms a report with no network', async () => {
  const lab = await openLab();
  await lab.report(...covid('Presumptive positive'));
  const device = await deviceOf(lab, 'nurse');
  const [{ id, results }] = (await device.query(waitingReports, {})).content;
  await device.save(confirmReport, { id, results });
  expect([await device.query(countReviews, {}), await lab.results()]).toEqual([{ waiting: 0, unchecked: 0 }, []]);
  await device.sync();
  expect([await device.outbox(), await lab.results()]).toEqual([[], ['Positive SARS-CoV-2']]);
});

test('a later report takes the place of one that waits, and a confirmed one the place of a preliminary result', async () => {
  const { report, reports, confirm, results, standing } = await openLab();
  await report(...covid('Z1', { 25: 'P' }));
  const [early] = await reports();
  await report(...covid('Detected', { 25: 'P', 22: '20260308' }));
  const [pending] = await standing('lab');
  expect([await reports(), await verdict(confirm({ ...early, results: [] }))]).toEqual([[], '409 conflict']);
  await report(...covid('Presumptive positive', { 22: '20260309' }));
  await accepted(confirm((await reports())[0]));
  expect(await standing('lab')).toMatchObject([{ id: pending.id, result: 'Positive', notes: null }]);
  await report(...covid('Not detected', { 22: '20260310', 25: 'C' }));
  expect(await results()).toEqual(['Negative SARS-CoV-2']);
});

test.each([
  ['W withdraws a result, whatever its value', 'F', ['Gibberish', 'W'], []],
  ['D deletes it', 'F', ['', 'D'], []],
  ['U makes a preliminary result final without repeating it', 'P', ['', 'U'], ['Positive SARS-CoV-2']],
  ['A amends it', 'F', ['Not detected', 'A'], ['Negative SARS-CoV-2']],
  ['X says that there will be none', 'P', ['', 'X'], ['Test Not Performed SARS-CoV-2']],
  ['P does not make a final one Pending again', 'F', ['Detected', 'P'], ['Positive SARS-CoV-2']],
])('OBX-11: %s', async (_, first, [value, status], expected) => {
  const { report, results, reports } = await openLab();
  await report(...covid('Detected', {}, { 11: first }));
  await report(...covid(value, { 22: '20260308' }, { 11: status }));
  expect([await results(), await reports()]).toEqual([expected, []]);
});

test('U with no earlier result waits, and an older message does not bring back what was withdrawn', async () => {
  const { report, results, reports } = await openLab();
  await report(...covid('', { 3: 'L-9' }, { 11: 'U' }));
  await report(...covid('Detected'));
  await report(...covid('Detected', { 22: '20260309' }, { 11: 'W' }));
  await report(...covid('Detected', { 22: '20260308' }));
  expect([await results(), await reports()]).toMatchObject([[], [{ labId: 'L-9' }]]);
});

test("a correction of one line's two results leaves no old one, and keeps a nurse's note", async () => {
  const { report, results, standing, nurse } = await openLab();
  const flu = (value, fields?) => report(order('Influenza', fields), line('Influenza A and B antigen', value));
  await flu('Negative');
  const { id } = (await standing('lab')).find(({ organism }) => organism === 'Influenza B');
  await accepted(nurse.put(`/api/labs/${id}`, { notes: 'Family told' }));
  await flu('Positive for influenza B', { 22: '20260308', 25: 'C' });
  expect([await results(), await standing('lab')]).toMatchObject([
    ['Positive Influenza B'],
    [{ id, notes: 'Family told' }],
  ]);
});

test('a final result comes even if someone deleted the pending one', async () => {
  const { report, results, standing, nurse } = await openLab();
  await report(order('Urine culture', { 25: 'I' }));
  await accepted(nurse.delete(`/api/labs/${(await standing('lab'))[0].id}`));
  await report(order('Urine culture', { 22: '20260308' }), grew('E. coli'));
  expect(await results()).toEqual(['Positive Escherichia coli']);
});

test('a later panel joins the isolate that it names, or waits until a person says which', async () => {
  const { report, reports, confirm, standing } = await openLab();
  await report(order('Wound culture'), grew('Staphylococcus aureus'), grew('Proteus mirabilis', { 4: 2 }));
  const panel = (parent, ...lines) => report(order('Susceptibility', { 3: 'P-1', 26: parent, 29: '^L-1' }), ...lines);
  await panel('Organism^1', line('Cefoxitin screen', 'Positive'), line('Vancomycin', 'S'));
  await panel('', line('Gentamicin', 'R'));
  const [waiting] = await reports();
  const proteus = waiting.isolates.find(({ organism }) => organism === 'Proteus mirabilis');
  await accepted(confirm(waiting, { isolateId: proteus.id }));
  const labs = (await standing('lab')).map(({ organism, resistance, susceptibilities }) => [
    organism,
    resistance,
    susceptibilities[0].result,
  ]);
  expect(labs.toSorted(([a], [b]) => a.localeCompare(b))).toEqual([
    ['MRSA', ['methicillin'], 'S'],
    ['Proteus mirabilis', null, 'R'],
  ]);
});

test.each([
  ['>^100000', true],
  ['>=^100000', true],
  ['^100000^-^500000', true],
  ['<^100000', false],
  ['<=^100000', false],
  ['^50000^-^100000', false],
])('a midstream urine of %s per mL meets the definition: %s', async (count, meets) => {
  const { report, standing, person, openUti, readCase, admin } = await openLab();
  const { id: caseId } = await openUti(person);
  await report(
    order('Urine culture', { 15: 'URC' }),
    grew('E. coli'),
    line('Colony count', count, { 2: 'SN', 6: 'CFU/mL' }),
  );
  await accepted(admin.put(`/api/labs/${(await standing('lab'))[0].id}`, { caseId }));
  expect((await readCase(caseId)).ruleIds).toEqual(meets ? ['uti-without-catheter'] : []);
});

test('takes an OUL^R22, whose specimens come before their orders', async () => {
  const { send, standing } = await openLab();
  const specimen = (code) => segment('SPM', { 4: code });
  await send(
    message(
      'OUL^R22',
      pid(),
      specimen('119339001^^SCT'),
      order('Norovirus PCR'),
      line('Norovirus RNA', 'Detected'),
      specimen('SPT'),
      order('Culture', { 3: 'L-2' }),
      grew('H. influenzae'),
    ),
  );
  expect((await standing('lab')).map(({ organism, source }) => `${organism} in ${source}`).toSorted()).toEqual([
    'Haemophilus influenzae in Sputum',
    'Norovirus in Stool',
  ]);
});

test.each([
  ['8859/1', 'latin1', 'Côté'],
  ['8859/1', 'ascii', 'C\\XF4\\t\\XE9\\'],
  ['UNICODE UTF-8', 'ascii', 'C\\XC3\\\\XB4\\t\\XC3A9\\'],
  ['8859/2', 'latin1', 'Côté'],
])('reads MSH-18 %s and the escapes in %#', async (characterSet, encoding, lastName) => {
  const { admit, admin, standing } = await openFeed();
  await admit({ lastName: 'Côté', admissionDate: '2026-02-01' });
  const text = message('ORU^R01', pid({ 5: `${lastName}^Ada` }), ...covid('Detected'), note('A \\T\\ B\\.br\\C:\\dir'));
  await accepted(
    admin.post(HL7, Buffer.from(text.replace('2.5.1', `2.5.1||||||${characterSet}`), encoding), {
      'content-type': 'application/octet-stream',
    }),
  );
  expect(await standing('labReport')).toMatchObject([{ state: 'read', lines: [{}, { text: 'A & B\nC:\\dir' }] }]);
});

test('the list of waiting messages shows a report too, and dismissing it records nothing', async () => {
  const { report, waiting, review, reports, results } = await openLab();
  await report(order('Respiratory panel'), attached());
  const [{ id, reason }] = await waiting();
  expect([reason, await verdict(review(id))]).toEqual(['Its result is only in the attached document.', '422 invalid']);
  await accepted(review(id, { dismiss: true }));
  expect([await reports(), await results()]).toEqual([[], []]);
});

test('a message with too many orders waits whole, and a huge report is cut short with its whole text attached', async () => {
  const { report, waiting, standing } = await openLab();
  await report(...Array.from({ length: 101 }, () => covid('Detected')).flat());
  expect(await waiting()).toMatchObject([{ reason: expect.stringContaining('more than 100 orders') }]);
  await report(...covid('Detected'), note('Standing text. '.repeat(20_000)));
  const [{ lines, attachments }] = await standing('labReport');
  expect([lines[1].text.length, attachments[0].name]).toEqual([4001, 'Whole report.txt']);
});
