import { expect, test } from 'vitest';
import { adt, message, obx, oru, pid, segment } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted, verdict } from './ward';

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

test('an admission that names no facility waits until one is chosen', async () => {
  const { send, standing, waiting, admin } = await openFeed();
  await send(adt('A01', '20260301').replace('Test Lodge', 'Elsewhere'));
  const [{ id, needs }] = await waiting();
  await accepted(admin.post(`${HL7}/waiting/${id}`, { facId: 2 }));
  expect([needs, await standing('person')]).toMatchObject(['facility', [{ facilityId: 2 }]]);
});

/** With Ada Lovell, 007, in bed 1 since 1 March. */
async function withResident() {
  const feed = await openFeed();
  await feed.send(admission);
  return feed;
}

const ADMITTED = ['admit 03-01 1'];
const bo = { 3: '8', 5: 'Second^Bo' };
const culture = (person) => oru('F', '20260308', [obx('Bacteria identified', 'Escherichia coli')], person);

test.each(['T', 'D', 'T^T'])('a message whose MSH-11 is %s changes nothing, and is listed', async (id) => {
  const { send, rowsOf, setAside, waiting, stays } = await withResident();
  const before = await rowsOf('commits');
  const discharge = adt('A03', '20260305');
  for (const text of [adt('A01', '20260302', { 3: 'East^102^A' }, bo), discharge, culture(), culture({ 3: '404' })])
    expect(await send(text.replace('|P|', `|${id}|`))).toMatch(/^AA\|1\|Set aside/);
  expect([await rowsOf('commits'), await waiting()]).toEqual([before, []]);
  expect((await setAside()).map(({ type, patientId }) => `${type} ${patientId}`)).toEqual([
    'ORU^R01 404',
    'ORU^R01 007',
    'ADT^A03 007',
    'ADT^A01 8',
  ]);
  // The rehearsal does not make the real message a repeat.
  await send(discharge);
  expect(await stays()).toEqual([...ADMITTED, 'discharge 03-05 null']);
});

test.each([
  ['A04', 'O', 'East^102^A', 'aside'],
  ['A04', 'E', '', 'aside'],
  ['A01', 'E', 'East^102^A', 'aside'],
  ['A01', 'Outpatient', '', 'aside'],
  ['A04', 'P', 'East^102^A', 'aside'],
  ['A04', 'R', 'Dialysis', 'aside'],
  ['A04', '', 'East', 'waits'],
  ['A04', 'U', '', 'waits'],
  ['A04', '', 'East^102^A', 'admitted'],
  ['A04', 'I', '', 'admitted'],
  ['A01', 'P', 'East^102^A', 'admitted'],
  ['A01', '', '', 'admitted'],
  ['A06', 'I', 'East^102^A', 'admitted'],
  ['A05', 'P', 'East^102^A', 'aside'],
  ['A14', 'I', 'East^102^A', 'aside'],
  ['A28', 'N', '', 'aside'],
  ['A08', 'O', '', 'aside'],
  ['A08', 'I', '', 'waits'],
  ['A03', 'E', '', 'aside'],
  ['A29', 'N', '', 'aside'],
  ['Z99', 'I', '', 'waits'],
])('a stranger’s %s of class "%s" at "%s": %s', async (event, patientClass, location, expected) => {
  const { send, standing, waiting, setAside } = await openFeed();
  expect(await send(adt(event, '20260301', { 2: patientClass, 3: location }))).toMatch(/^AA/);
  const counts = { admitted: await standing('person'), waits: await waiting(), aside: await setAside() };
  expect(Object.keys(counts).filter((key) => counts[key].length > 0)).toEqual([expected]);
});

test('a registration in doubt admits once a person agrees', async () => {
  const { send, waiting, review, stays } = await openFeed();
  await send(adt('A04', '20260301', { 2: '' }));
  const [{ id, needs }] = await waiting();
  await accepted(review(id, { confirmed: true }));
  expect([needs, await stays()]).toEqual(['confirmation', ['admit 03-01 null']]);
});

test("a resident's visit to emergency neither moves nor discharges them, but a death there counts", async () => {
  const { send, stays, waiting } = await withResident();
  for (const event of ['A04', 'A02', 'A03', 'A13', 'A11'])
    await send(adt(event, '20260304', { 2: 'E', 3: 'West^201^A', 44: '20260304' }));
  expect([await stays(), await waiting()]).toEqual([ADMITTED, []]);
  await send(adt('A03', '20260305', { 2: 'O', 44: '20260301' }));
  expect([await stays(), await waiting()]).toMatchObject([ADMITTED, [{ needs: 'confirmation' }]]);
  await send(adt('A03', '20260306', { 2: 'E', 36: '20' }));
  expect(await stays()).toEqual([...ADMITTED, 'death 03-06 null']);
});

test('planned events and those about accounts are acknowledged, and leave the census alone', async () => {
  const { send, stays, waiting, setAside } = await withResident();
  for (const event of ['A05', 'A09', 'A15', 'A16', 'A25', 'A38', 'A41', 'A54', 'A60'])
    expect(await send(adt(event, '20260304', { 3: 'West^201^A', 45: '20260304' }))).toMatch(/^AA/);
  expect(await send(message('ADT^A20', 'NPU|East^102^A|H'))).toMatch(/^AA/);
  expect([await stays(), await waiting(), (await setAside()).length]).toEqual([ADMITTED, [], 10]);
});

const move = ['A02', '03', { 3: 'West^201^A' }];
const [leave, back] = [
  ['A21', '03'],
  ['A22', '05'],
];

test.each([
  ['A07 ends the stay', [['A07', '04', { 2: 'O' }]], ['discharge 03-04 null']],
  [
    'A06 begins one on the day of the change',
    [
      ['A03', '02'],
      ['A06', '06', { 3: 'East^101^B', 44: '20260305' }],
    ],
    ['discharge 03-02 null', 'admit 03-06 2'],
  ],
  ['A12 takes a move back', [move, ['A12', '04', { 3: 'East^101^A' }]], []],
  ['A12 with no place takes the only move back', [move, ['A12', '04']], []],
  ['A12 repeated takes no more', [move, ['A12', '04', { 3: 'East^101^A' }], ['A12', '05', { 3: 'East^101^A' }]], []],
  ['A12 naming another bed waits', [move, ['A12', '04', { 3: 'East^102^A' }]], ['move 03-03 4', 'waits']],
  ['A12 naming the cancelled bed waits', [move, ['A12', '04', move[2]]], ['move 03-03 4', 'waits']],
  ['A52 takes a leave back', [leave, ['A52', '04']], []],
  ['A52 after the return waits', [leave, back, ['A52', '06']], ['leave 03-03 1', 'return 03-05 1', 'waits']],
  ['A53 takes a return back', [leave, back, ['A53', '06']], ['leave 03-03 1']],
  [
    'A53 after another leave waits',
    [leave, back, ['A21', '06'], ['A53', '07']],
    ['leave 03-03 1', 'return 03-05 1', 'leave 03-06 1', 'waits'],
  ],
  ['A22 may be to another bed', [leave, [...back, move[2]]], ['leave 03-03 1', 'return 03-05 1', 'move 03-05 4']],
  [
    'A22 that names only the unit keeps the bed',
    [leave, [...back, { 3: 'East' }]],
    ['leave 03-03 1', 'return 03-05 1'],
  ],
  [
    'A13 may be to another bed',
    [
      ['A03', '04'],
      ['A13', '05', move[2]],
    ],
    ['move 03-04 4'],
  ],
  ['A23 waits', [['A23', '04']], ['waits']],
  ['A29 waits', [['A29', '04']], ['waits']],
  ['a discharge with half a date waits', [['A03', '04', { 45: '202603' }]], ['waits']],
])('%s', async (_, events, expected) => {
  const { send, stays, waiting } = await withResident();
  for (const [event, day, visit] of events) await send(adt(event, '202603'.concat(day), visit));
  expect([...(await stays()), ...(await waiting()).map(() => 'waits')]).toEqual([...ADMITTED, ...expected]);
});

test('A17 swaps two beds, wholly or not at all', async () => {
  const { send, stays, standing, waiting } = await withResident();
  await send(adt('A01', '20260302', { 3: 'West^201^A' }, bo));
  const [ada, second] = (await standing('person')).toSorted((a, b) => a.bedId - b.bedId);
  const swap = (to) =>
    [adt('A17', '20260305', { 3: 'West^201^A' }), pid(bo), segment('PV1', { 2: 'I', 3: to })].join('\r');
  await send(swap('East^999^A'));
  expect([await stays(ada), (await waiting()).length]).toEqual([ADMITTED, 1]);
  expect(await send(swap('East^101^A'))).toBe('AA|1|OK');
  expect([await stays(ada), await stays(second)]).toEqual([
    [...ADMITTED, 'move 03-05 4'],
    ['admit 03-02 4', 'move 03-05 1'],
  ]);
});

test.each(['A18', 'A30', 'A34', 'A36'])('%s merges as A40 does', async (event) => {
  const { send, standing } = await withResident();
  await send(adt('A01', '20260301', {}, { 3: '8' }));
  expect(await send(message(`ADT^${event}`, pid(), 'MRG|8^^^Lodge^MR'))).toBe('AA|1|OK');
  const [kept, merged] = (await standing('person')).toSorted((a, b) => a.patientId - b.patientId);
  expect(merged.mergedInto).toBe(kept.id);
});

test('A47 changes only the ID that it names, and merges nobody unasked', async () => {
  const { send, standing, admit, waiting } = await openFeed();
  await admit({ externalId: 'abc-1' });
  const change = (from, person) => send(message('ADT^A47', pid(person), `MRG|${from}`));
  expect([await change('007', { 3: '70' }), await change('007', { 3: '70^^^^MR' })]).toEqual(['AA|1|OK', 'AA|1|OK']);
  await send(message('ADT^A46', pid({ 2: 'abc-2', 3: '70' }), 'MRG||||abc-1'));
  expect(await standing('person')).toMatchObject([{ patientId: '70', externalId: 'abc-2' }]);

  await change('70', { 3: '71', 5: 'Other^Person' });
  await admit({ patientId: '72' });
  await change('70', { 3: '72' });
  expect((await waiting()).map(({ needs }) => needs)).toEqual(['person', 'confirmation']);
  expect((await standing('person')).map(({ patientId, mergedInto }) => mergedInto ?? patientId).toSorted()).toEqual([
    '70',
    '72',
  ]);
});

test.each([
  ['1234567890', '1234 567 890 AB^^^ON^JHN'],
  ['1234-567-890-XY', '1234567890^^^CANON'],
  ['1234 567 890', '1234567890AB^^^^HC'],
  ['lova 3853 2519', 'LOVA38532519^^^RAMQ^JHN'],
])('finds a resident kept as "%s" by the card "%s"', async (externalId, card) => {
  const { send, admit, standing, waiting } = await openFeed();
  await admit({ externalId, admissionDate: '2026-03-01', dateOfBirth: '1938-03-25' });
  await send(adt('A02', '20260303', { 3: 'West^201^A' }, { 3: `55^^^Hospital^MR~${card}` }));
  await send(culture({ 3: card }));
  await send(culture({ 3: card, 5: 'Stranger^Ada' }));
  expect(await standing('person')).toMatchObject([{ bedId: 4, externalId, patientId: '007' }]);
  expect([(await standing('lab')).length, (await waiting()).length]).toEqual([1, 1]);
});

test('stores no health card that the home does not keep', async () => {
  const { send, rowsOf, waiting, review } = await openFeed();
  const card = '9876543217^^^ON^JHN';
  await send(adt('A01', '20260301', {}, { 3: `${card}~007^^^^MR` }));
  await send(message('ADT^A47', pid({ 3: `${card}~70^^^^PI` }), 'MRG|007^^^^MR'));
  await send(adt('A05', '20260301', {}, { ...bo, 3: card }));
  await send(adt('A01', '20260301', {}, { ...bo, 3: card }));
  const [{ id, reason }] = await waiting();
  expect(reason).toBe('The message has no patient ID.');
  await accepted(review(id, { dismiss: true }));
  const kept = [await rowsOf('record_person'), await rowsOf('hl7_messages'), await rowsOf('audit')];
  expect(JSON.stringify(kept)).not.toContain('9876543217');
  expect(JSON.parse(kept[0][0].body).patientId).toBe('70');
});

const stay = (admitted, left) => [
  adt('A01', admitted, { 3: 'East^101^A', 44: admitted }),
  ...(left ? [adt('A03', left, { 44: admitted, 45: left })] : []),
];

test.each([
  [
    'a readmission that keeps the first admission date',
    stay('20260301', '20260303'),
    adt('A01', '20260306', { 3: 'East^101^A', 44: '20260301' }),
    ['admit 03-01 1', 'discharge 03-03 null', 'admit 03-06 1'],
  ],
  [
    'the cancellation of an earlier admission',
    [...stay('20260301', '20260303'), ...stay('20260306')],
    adt('A11', '20260307', { 44: '20260301' }),
    ['admit 03-01 1', 'discharge 03-03 null'],
  ],
  [
    'the cancellation of an earlier discharge',
    [...stay('20260301', '20260303'), ...stay('20260304', '20260306')],
    adt('A13', '20260307', { 44: '20260301', 45: '20260303' }),
    ['admit 03-01 1', 'discharge 03-03 null', 'admit 03-04 1'],
  ],
  [
    'the end of a recurring visit that began during the stay',
    stay('20260301'),
    adt('A03', '20260305', { 2: 'R', 44: '20260303' }),
    ['admit 03-01 1', 'discharge 03-05 null'],
  ],
])('leaves the census alone after %s, until someone applies it', async (_, history, doubtful, applied) => {
  const { send, stays, waiting, review } = await openFeed();
  for (const each of history) await send(each);
  const before = await stays();
  expect([await send(doubtful), await stays()]).toEqual(['AA|1|Stored for review', before]);
  await accepted(review((await waiting())[0].id, { confirmed: true }));
  expect(await stays()).toEqual(applied);
});
