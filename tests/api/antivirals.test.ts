import { expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { editAndRetry, keepTheirs } from '../../src/device/outbox/decisions';
import { decideAntivirals } from '../../src/domain/antivirals/decide';
import { antiviralRoster } from '../../src/domain/antivirals/roster';
import { proposedStop } from '../../src/domain/antivirals/stop-dates';
import { needsOwnLook, restartOf } from '../../src/features/antivirals/restart';
import { reasonsFor } from '../../src/features/sync/refusal-words';
import { deviceOf } from '../support/test-device';
import { DECISIONS, march, openFluWard } from './antiviral-ward';
import { accepted, errorsOf, REQUIRED, verdict } from './ward';

const days = (courses) => courses.map(({ startDate, endDate, prophylactic }) => [startDate, endDate, prophylactic]);

test('enters a unit with no case, follows its stays, and prints for the pharmacy', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, admit, nurse, prophylaxis, refusal, stay } = ward;
  const dee = await admit('Dee', { unitId: 2 });
  await stay(await admit('Gone'), 'discharge', march(1));
  await accepted(
    ward.send([
      [ada, prophylaxis({ dosage: '30 mg' }), { clearance: 48 }],
      [bea, prophylaxis()],
      [cy, refusal('contraindicated', { note: 'Rash' })],
    ]),
  );
  expect(await ward.coursesOf(ada)).toMatchObject([
    { medication: 'Oseltamivir', dosage: '30 mg', prophylactic: true, symptomDetailId: null },
  ]);

  await stay(dee, 'move', march(8), { unitId: 1 });
  await stay(bea, 'death', march(9), { endTreatmentIds: [(await ward.rowOf(bea)).entry.id] });
  expect(await ward.standing()).toEqual(
    expect.arrayContaining(['Ada prophylaxis', 'Bea prophylaxis', 'Cy contraindicated', 'Dee undefined']),
  );
  const { rows, counts } = await ward.roster();
  expect(rows).toHaveLength(4);
  expect(counts).toMatchObject({ undecided: 1, prophylaxis: 1, contraindicated: 1, treatment: 0 });
  expect(await ward.rowOf(bea)).toMatchObject({ presence: 'died', entry: { endDate: march(9) }, proposedStop: null });

  const { tables } = await accepted(nurse.post(`/api/outbreak/${ward.id}/antivirals/export`, {}));
  expect(tables.map(({ title, rows: lines }) => [title, lines.length])).toEqual([
    ['East', 3],
    ['No longer in the area', 1],
  ]);
  expect(tables[0].rows.find(([, name]) => name.startsWith('Ada')).slice(3)).toEqual([
    'Prophylaxis',
    'Oseltamivir',
    '30 mg, Oral, Once daily',
    { date: march(6) },
    { date: march(19) },
    'Dr Vale',
    48,
    'Clearance under 60',
  ]);
  expect(tables[0].rows.find(([, name]) => name.startsWith('Cy')).slice(3, 8)).toEqual([
    'NONE: contraindicated',
    null,
    null,
    null,
    null,
  ]);
  const sheet = async ({ id }) => JSON.stringify(await accepted(nurse.get(`/api/clients/${id}/transfer-sheet`)));
  expect(await sheet(ada)).toMatch(/Oseltamivir.*30 mg, Oral, Once daily · Prophylactic/);
  expect(await sheet(cy)).toMatch(/Antiviral prophylaxis contraindicated.*6 Mar 2026 · Rash/);
  expect((await accepted(nurse.get(`/api/clients/${cy.id}/timeline`))).events[0]).toMatchObject({
    title: 'Antiviral prophylaxis contraindicated',
  });
});

test('names every row that is wrong, saves none, and never supplies a dose', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, prophylaxis, treatment, refusal } = ward;
  expect(
    await errorsOf(
      ward.send([
        [ada, prophylaxis({ dosage: '' })],
        [bea, treatment({ medicationId: 2 })],
        [cy, refusal('declined', { startDate: march(11) })],
      ]),
    ),
  ).toEqual({
    'rows.0.entry.dosage': REQUIRED,
    'rows.1.entry.medicationId': 'Choose an antiviral for this infection',
    'rows.2.entry.startDate': 'Date cannot be in the future',
  });
  expect(await ward.standing()).toEqual(['Ada undefined', 'Bea undefined', 'Cy undefined']);
  const body = { outbreakId: ward.id, rows: [{ clientId: ada.id, entry: prophylaxis() }] };
  expect(await verdict(ward.as('viewer').post(DECISIONS, body))).toBe('403 forbidden');
  expect(await verdict(ward.as('outsider').post(DECISIONS, body))).toBe('404 not-found');
});

test('keeps the history through a switch, a refusal and a change of mind, and drops only a mistake', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, prophylaxis, treatment, refusal, change, rowOf, coursesOf } = ward;
  await accepted(ward.send([ada, bea, cy].map((person) => [person, prophylaxis()])));
  const infection = await ward.fallIll(ada, march(9));
  expect(await rowOf(ada)).toMatchObject({ illOnProphylaxis: true, caseNumber: 'R1' });
  await accepted(change(ada, treatment()));
  expect(await rowOf(ada)).toMatchObject({ illOnProphylaxis: false, earlier: [{ decision: 'prophylaxis' }] });
  expect(days(await coursesOf(ada))).toEqual([
    [march(10), march(14), false],
    [march(6), march(9), true],
  ]);
  expect((await ward.readCase(infection.id)).prescriptions).toMatchObject([{ frequency: 'Twice daily' }]);

  // Three decisions on one day.
  await accepted(change(bea, refusal('declined', { startDate: march(10) })));
  expect((await rowOf(bea)).entry.decision).toBe('declined');
  await accepted(change(bea, prophylaxis({ startDate: march(10), endDate: march(10) })));
  expect((await rowOf(bea)).entry.decision).toBe('prophylaxis');
  await accepted(change(bea, refusal('contraindicated', { startDate: march(10) })));
  expect(await rowOf(bea)).toMatchObject({ entry: { decision: 'contraindicated' }, alsoRunning: [] });

  await accepted(change(cy, prophylaxis({ dosage: '30 mg' })));
  expect(await coursesOf(cy)).toMatchObject([{ dosage: '30 mg' }]);
  await accepted(change(cy, refusal('declined'), { mistake: true }));
  expect([await coursesOf(cy), (await rowOf(cy)).earlier]).toEqual([[], []]);
  await accepted(change(cy, null));
  expect((await rowOf(cy)).entry).toBeNull();
});

test('counts an ordinary treatment as the decision, but not a drug for something else', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, prescribe } = ward;
  await prescribe(ada, { medicationId: 'Oseltamivir' });
  await prescribe(bea, { medicationId: 'Valacyclovir' });
  await prescribe(bea, { medicationId: null, customMedication: 'Tenofovir', startDate: '2025-12-01' });
  await prescribe(cy, { medicationId: null, customMedication: 'Zanamivir', prophylactic: true, endDate: null });
  expect(await ward.standing()).toEqual(['Ada treatment', 'Bea undefined', 'Cy prophylaxis']);
  expect(await verdict(ward.send([[ada, ward.prophylaxis()]]))).toBe('409 conflict');
  await prescribe(cy, { medicationId: 'Oseltamivir', startDate: march(9) });
  expect((await ward.rowOf(cy)).alsoRunning).toMatchObject([{ medication: 'Zanamivir', doubled: true }]);
});

async function twoTablets() {
  const ward = await openFluWard();
  const tablets = [await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')];
  const enter = (tablet, ...entries) =>
    tablet.save(decideAntivirals, {
      outbreakId: ward.id,
      rows: entries.map((entry, at) => ({ personId: [ward.ada, ward.bea, ward.cy][at].id, entry })),
      from: {},
    });
  return { ...ward, tablets, enter };
}

test('two tablets on one unit double nobody, and a refusal gives way only to someone who has seen it', async () => {
  const ward = await twoTablets();
  const { tablets, enter, prophylaxis, refusal } = ward;
  const [first, second] = tablets;
  await enter(first, prophylaxis(), refusal('contraindicated'));
  await enter(second, prophylaxis(), prophylaxis(), prophylaxis());
  await first.sync();
  await second.sync();
  const [card] = (await describeOutbox(second.account)).refused;
  expect(card.both).toEqual([
    {
      label: 'Bea Lovell',
      mine: expect.stringMatching(/^Prophylaxis: Oseltamivir, 75 mg/),
      theirs: expect.stringMatching(/^Prophylaxis contraindicated/),
    },
  ]);
  await keepTheirs(second.account, card.sequence);
  await second.sync();
  expect(await second.outbox()).toEqual([]);
  expect(await ward.standing()).toEqual(['Ada prophylaxis', 'Bea contraindicated', 'Cy prophylaxis']);
  expect([(await ward.coursesOf(ward.ada)).length, await ward.coursesOf(ward.bea)]).toEqual([1, []]);
});

test('where each tablet knows of a refusal that the other lacks, both can be kept', async () => {
  const ward = await twoTablets();
  const { tablets, enter, prophylaxis, refusal } = ward;
  const [first, second] = tablets;
  await enter(second, refusal('declined'), prophylaxis());
  await enter(first, prophylaxis(), refusal('contraindicated'));
  await first.sync();
  await second.sync();
  const [{ sequence, input }] = (await describeOutbox(second.account)).refused;
  await editAndRetry(second.account, sequence, { rows: [input.rows[0], { ...input.rows[1], leaveOut: true }] });
  await second.sync();
  expect(await ward.standing()).toEqual(['Ada declined', 'Bea contraindicated', 'Cy undefined']);
});

test('a death that the tablet did not know of ends that course, and costs nobody else theirs', async () => {
  const ward = await twoTablets();
  const { ada, bea, cy, prophylaxis, stay } = ward;
  await ward.enter(ward.tablets[0], prophylaxis(), prophylaxis({ startDate: march(9) }), prophylaxis());
  await stay(ada, 'death', march(8));
  await stay(bea, 'death', march(8));
  await ward.tablets[0].sync();
  expect(await ward.tablets[0].outbox()).toEqual([]);
  expect(await Promise.all([ada, bea, cy].map(async (person) => days(await ward.coursesOf(person))))).toEqual([
    [[march(6), march(8), true]],
    [],
    [[march(6), march(19), true]],
  ]);
});

test('a transfer that the tablet did not know of names that row, and the others can then be sent', async () => {
  const ward = await twoTablets();
  const { bea, prophylaxis, tablets } = ward;
  const [tablet] = tablets;
  await ward.enter(tablet, prophylaxis(), prophylaxis({ dosage: '30 mg' }), prophylaxis());
  await ward.stay(bea, 'transfer', march(9), { facId: 2, unitId: 3 });
  await tablet.sync();
  const [card] = (await describeOutbox(tablet.account)).refused;
  expect(card.typed).toContainEqual(['Former resident of East 101-B', expect.stringContaining('30 mg')]);
  expect(reasonsFor(card)).toEqual([expect.stringMatching(/^Leave out Former resident of East 101-B: .*new home/)]);
  const rows = card.input.rows.map((row) => ({ ...row, leaveOut: row.personId === bea.id }));
  await editAndRetry(tablet.account, card.sequence, { rows });
  await tablet.sync();
  expect(await tablet.outbox()).toEqual([]);
  expect((await ward.roster()).rows.map(({ entry }) => entry?.dosage)).toEqual(['75 mg', undefined, '75 mg']);
});

test('symptoms on the shift check show on the roster before anyone opens a case', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, nurse, prophylaxis } = ward;
  await accepted(ward.send([ada, cy].map((person) => [person, prophylaxis()])));
  const chart = ({ id }, symptom) => accepted(nurse.post('/api/symptoms', { clientId: id, symptoms: [symptom] }));
  await chart(ada, 'cough');
  await chart(bea, 'soreThroat');
  await chart(cy, 'dysuria');
  const flags = async () => (await ward.roster()).rows.map((row) => [row.illWithoutCase, row.illOnProphylaxis]);
  expect(await flags()).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
  await ward.fallIll(ada, march(10));
  expect((await flags())[0]).toEqual([false, true]);
});

test('under US rules, a new case proposes a later stop date, which moves only when it is accepted', async () => {
  const ward = await openFluWard({ region: 'US' });
  const { ada, bea, prophylaxis, rowOf } = ward;
  await accepted(ward.send([[ada, prophylaxis()]]));
  expect((await rowOf(ada)).proposedStop).toBeNull();
  ward.clock.now = '2026-03-15T15:00:00.000Z';
  const admin = ward.as('admin');
  const ill = { clientId: bea.id, infectionSite: 'Respiratory', otherSymptoms: ['Cough'], outbreakId: ward.id };
  await accepted(admin.post('/api/infection', { ...ill, onsetDate: march(14) }));
  const { entry, proposedStop: proposed } = await rowOf(ada);
  expect([entry.endDate, proposed]).toEqual([march(19), march(21)]);
  await accepted(ward.change(ada, { ...entry, endDate: proposed }));
  expect(await rowOf(ada)).toMatchObject({ entry: { id: entry.id, endDate: march(21) }, proposedStop: null });
});

test("in Ontario, it proposes the outbreak's earliest end, and then the day that it was declared over", async () => {
  const ward = await openFluWard();
  await accepted(ward.send([[ward.ada, ward.prophylaxis({ endDate: march(12) })]]));
  await ward.fallIll(ward.bea, march(7));
  expect((await ward.rowOf(ward.ada)).proposedStop).toBe(march(15));
  await accepted(ward.admin.patch(`/api/outbreak/${ward.id}`, { resolvedDate: march(10) }));
  expect((await ward.rowOf(ward.ada)).proposedStop).toBe(march(10));
});

test('prophylaxis that has run out before the rule allows is marked until someone decides again', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, prophylaxis, change } = ward;
  const until = (day) => prophylaxis({ endDate: march(day) });
  await accepted(
    ward.send([
      [ada, until(9)],
      [bea, until(9)],
      [cy, until(10)],
    ]),
  );
  const lapsed = async () => (await ward.roster()).rows.map((row) => row.lapsed);
  expect(await lapsed()).toEqual([true, true, false]);
  await accepted(change(ada, prophylaxis({ startDate: march(10) })));
  expect(await lapsed()).toEqual([false, true, false]);
  await accepted(ward.admin.patch(`/api/outbreak/${ward.id}`, { resolvedDate: march(10) }));
  expect(await lapsed()).toEqual([false, false, false]);
});

test.each([
  ['US', 'a course under 14 days', march(12), null, march(19)],
  ['US', 'no stop date, while it lasts', null, null, null],
  ['US', 'no stop date, once it is over', null, march(10), march(19)],
  ['US', 'a longer course, once it is over', march(25), march(10), null],
  ['US', 'a course that has run out', march(9), null, null],
  ['Ontario', 'a last day before it is declared over', march(10), null, march(11)],
  ['Ontario', 'no stop date, while it lasts', null, null, null],
  ['Ontario', 'no stop date, once it is over', null, march(9), march(9)],
])('%s: the stop date proposed for %s', (region, _, endDate, resolvedDate, wanted) => {
  const outbreak = { region, resolvedDate, today: march(10), lastCaseDate: march(1), earliestOver: march(9) };
  expect(proposedStop({ decision: 'prophylaxis', startDate: march(6), endDate }, outbreak)).toBe(wanted);
});

test('prophylaxis moves no stewardship figure, task or report, even under another name', async () => {
  const ward = await openFluWard();
  const { admin, nurse, ada, bea, cy, prophylaxis } = ward;
  await ward.prescribe(cy);
  const figures = async () => [
    await accepted(nurse.get('/api/treatment/stewardship')),
    (await accepted(nurse.get('/api/treatment/time-outs/export'))).tables,
    JSON.stringify(await accepted(nurse.get('/api/round'))).match(/"kind":"timeOut"/g),
    (await accepted(admin.post('/api/analysis/committee-report/export', { facIds: [1], date: march(1) }))).tables,
    (await accepted(nurse.post('/api/analysis/days-of-therapy', { systemic: true }))).summary,
    (await accepted(nurse.post('/api/analysis/medication-usage', { systemic: true }))).summary,
  ];
  const before = await figures();
  expect(before[0].overall.starts).toBe(1);
  await accepted(ward.send([ada, bea, cy].map((person) => [person, prophylaxis()])));
  await accepted(admin.put(`/api/lists/medications/${prophylaxis().medicationId}`, { displayText: 'Flu capsule' }));
  expect(await figures()).toEqual(before);
  expect((await ward.rowOf(ada)).entry.medication).toBe('Flu capsule');
});

test('someone entered twice has one course after a merge, and someone transferred keeps their history', async () => {
  const ward = await openFluWard();
  const { ada, bea, prophylaxis, refusal } = ward;
  const twin = await ward.admit('Ada', { patientId: '1' });
  await accepted(
    ward.send([
      [ada, prophylaxis()],
      [twin, prophylaxis(), { clearance: 72 }],
      [bea, refusal('contraindicated')],
    ]),
  );
  await accepted(ward.admin.post(`/api/clients/${ada.id}/merge`, { otherId: twin.id }));
  await ward.stay(bea, 'transfer', march(9), { facId: 2, unitId: 3 });
  expect((await ward.roster()).rows).toMatchObject([
    { clientId: ada.id, entry: { decision: 'prophylaxis' }, earlier: [], clearance: 72 },
    { clientId: bea.id, client: null, presence: 'left', entry: { decision: 'contraindicated' } },
    { clientId: ward.cy.id, entry: null },
  ]);
  const sheet = await accepted(ward.as('outsider').get(`/api/clients/${bea.id}/transfer-sheet`));
  expect(JSON.stringify(sheet)).toContain('Antiviral prophylaxis contraindicated');
});

/** Ada has had influenza prophylaxis since the 6th, and a COVID-19 drug since the 9th. */
async function withBothViruses(endDate, decision = 'treatment') {
  const ward = await openFluWard();
  const [oseltamivir] = (await ward.roster()).medicationIds;
  await accepted(ward.admin.patch(`/api/outbreak/${ward.id}`, { organism: ['Influenza A', 'SARS-CoV-2'] }));
  const medicationId = (await ward.roster()).medicationIds.find((id) => id !== oseltamivir);
  const [flu, covid] = [ward.prophylaxis({ endDate }), ward.treatment({ decision, medicationId, startDate: march(9) })];
  await accepted(ward.send([[ward.ada, flu]]));
  await accepted(ward.change(ward.ada, covid));
  return {
    ...ward,
    flu,
    covid,
    replace: (seen, entry) => accepted(ward.send([[ward.ada, entry]], { from: { 'rows.0.entry': seen } })),
    courses: async () => days(await ward.coursesOf(ward.ada)),
    printed: async () =>
      (await accepted(ward.nurse.post(`/api/outbreak/${ward.id}/antivirals/export`, {}))).tables[0].rows
        .filter(([, name]) => name.startsWith('Ada'))
        .map((row) => [row[3], row[6].date, row[7].date]),
  };
}

test('in an outbreak of both viruses, each running course is counted, printed and on the line list', async () => {
  const ward = await withBothViruses(march(12));
  await ward.fallIll(ward.ada, march(9));
  const { rows, counts } = await ward.roster();
  expect(rows[0]).toMatchObject({
    alsoRunning: [{ medication: 'Oseltamivir', stands: true, doubled: false }],
    illOnProphylaxis: false,
  });
  expect(counts).toMatchObject({ prophylaxis: 1, treatment: 1, undecided: 2 });
  expect(await ward.printed()).toEqual([
    ['Prophylaxis', march(6), march(12)],
    ['Treatment', march(9), march(14)],
  ]);
  const [{ values }] = (await accepted(ward.nurse.get(`/api/outbreak/${ward.id}/line-list`))).lines;
  expect(values['Antiviral Prophylaxis']).toContain('2026-03-06 to 2026-03-12');
  expect(values['Antiviral Treatment']).toContain('2026-03-09 to 2026-03-14');
});

test.each(['treatment', 'prophylaxis'])(
  'a later stop date reaches influenza prophylaxis under COVID-19 %s',
  async (decision) => {
    const ward = await withBothViruses(march(12), decision);
    await ward.fallIll(ward.bea, march(9));
    const { prophylaxis, proposedStop: endDate } = await ward.rowOf(ward.ada);
    expect(prophylaxis).toMatchObject(ward.flu);
    expect(endDate > march(14)).toBe(true);
    await ward.replace(prophylaxis, { ...prophylaxis, endDate });
    expect(await ward.courses()).toEqual([
      [march(9), march(14), decision === 'prophylaxis'],
      [march(6), endDate, true],
    ]);
  },
);

test('influenza treatment ends influenza prophylaxis, with a COVID-19 drug between them', async () => {
  const ward = await withBothViruses(march(19));
  await ward.replace(ward.covid, ward.treatment());
  expect(await ward.courses()).toEqual([
    [march(10), march(14), false],
    [march(9), march(14), false],
    [march(6), march(9), true],
  ]);
});

test('prophylaxis that ran out under a COVID-19 drug is marked, and a second restart doubles nothing', async () => {
  const ward = await withBothViruses(march(8));
  expect(await ward.rowOf(ward.ada)).toMatchObject({ lapsed: true, prophylaxis: ward.flu });
  const restart = () => ward.replace(ward.flu, ward.prophylaxis({ startDate: march(10) }));
  await restart();
  await restart();
  expect(await ward.courses()).toEqual([
    [march(10), march(19), true],
    [march(9), march(14), false],
    [march(6), march(8), true],
  ]);
});

test('the pharmacy gets the course that runs until a new dose begins', async () => {
  const ward = await withBothViruses(march(19));
  await ward.replace(ward.flu, ward.prophylaxis({ dosage: '30 mg', startDate: march(12) }));
  expect(await ward.printed()).toEqual([
    ['Prophylaxis', march(6), march(11)],
    ['Treatment', march(9), march(14)],
    ['Prophylaxis', march(12), march(19)],
  ]);
});

test('a course is never extended past a refusal, unless that was of the drug for the other virus', async () => {
  const ward = await withBothViruses(march(12));
  const { ada, bea, cy, prophylaxis, change, rowOf } = ward;
  const refusal = ward.refusal('contraindicated', { startDate: march(10) });
  await ward.fallIll(cy, march(9));
  await accepted(change(ada, refusal));
  expect(await rowOf(ada)).toMatchObject({ proposedStop: expect.any(String), alsoRunning: [{ doubled: false }] });

  await accepted(change(bea, refusal));
  await ward.prescribe(bea, { ...prophylaxis({ endDate: march(12) }), prophylactic: true });
  expect(await rowOf(bea)).toMatchObject({ proposedStop: null, alsoRunning: [{ doubled: true }] });
});

test('a unit is restarted in one entry, each on their own earlier order, and the gap stays a gap', async () => {
  const ward = await openFluWard();
  const { ada, bea, cy, prophylaxis } = ward;
  const until8 = (dosage) => prophylaxis({ dosage, endDate: march(8) });
  await accepted(
    ward.send([
      [ada, until8('75 mg')],
      [bea, until8('30 mg'), { clearance: 45 }],
      [cy, until8('75 mg')],
    ]),
  );
  await ward.fallIll(cy, march(9));
  const tablet = await deviceOf(ward, 'nurse');
  const { rows } = await tablet.query(antiviralRoster, { id: ward.id });
  expect(rows.map(needsOwnLook)).toEqual([false, true, true]);
  const order = { startDate: march(10), endDate: march(17), provider: '' };
  await expect(async () => restartOf(rows, { ...order, startDate: march(8) })).rejects.toMatchObject({
    details: { errors: { startDate: 'Choose a day after the earlier courses ended' } },
  });
  await tablet.save(decideAntivirals, { outbreakId: ward.id, ...restartOf(rows.slice(0, 2), order) });
  await tablet.sync();
  expect((await ward.roster()).rows.map(({ entry, lapsed }) => [entry.dosage, entry.provider, lapsed])).toEqual([
    ['75 mg', 'Dr Vale', false],
    ['30 mg', 'Dr Vale', false],
    ['75 mg', 'Dr Vale', true],
  ]);
  expect(days(await ward.coursesOf(bea))).toEqual([
    [march(10), march(17), true],
    [march(6), march(8), true],
  ]);
});
