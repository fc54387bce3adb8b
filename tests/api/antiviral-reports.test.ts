import { expect, test } from 'vitest';
import { DECISIONS, march, openFluWard } from './antiviral-ward';
import { accepted, verdict } from './ward';

const swab = { procedure: 'PCR', source: 'Nasopharyngeal swab', organism: 'Influenza A', colonyCount: null };

async function openFluInbox() {
  const ward = await openFluWard();
  const items = async () => (await accepted(ward.nurse.get('/api/inbox'))).filter(({ kind }) => kind === 'influenza');
  return {
    ...ward,
    items,
    waiting: async () => (await items()).map(({ client }) => client.firstName).toSorted(),
    swabbed: (person, { id }, more) => ward.addLab(person, { ...swab, caseId: id, ...more }),
  };
}

test('confirmed influenza waits in the inbox until treatment is decided, with an outbreak or without', async () => {
  const ward = await openFluInbox();
  const { ada, bea, cy, nurse, fallIll, swabbed, waiting, refusal } = ward;
  await accepted(
    ward.send([
      [ada, ward.prophylaxis()],
      [bea, refusal('declined')],
    ]),
  );
  const cases = [
    await fallIll(ada, march(6)),
    await fallIll(bea, march(6)),
    await fallIll(cy, march(6), { outbreakId: undefined, infectionType: 'Influenza-like illness', confirmed: true }),
  ];
  await swabbed(cy, cases[2], { result: 'Negative' });
  await swabbed(cy, cases[2], { organism: 'Haemophilus influenzae' });
  expect(await waiting()).toEqual([]);
  for (const [at, person] of [ada, bea, cy].entries()) await swabbed(person, cases[at]);
  expect(await waiting()).toEqual(['Ada', 'Bea', 'Cy']);

  async function answer({ id }, entry) {
    const item = (await ward.items()).find(({ clientId }) => clientId === id);
    expect(item).toMatchObject({ title: 'Influenza A with no treatment decision', urgent: true });
    const rows = [{ clientId: id, entry }];
    await accepted(nurse.post(DECISIONS, { caseId: item.caseId, rows, from: { 'rows.0.entry': item.entry } }));
  }
  await answer(ada, ward.treatment());
  await answer(bea, refusal('declined', { ofTreatment: true }));
  await ward.prescribe(cy, { medicationId: 'Remdesivir' });
  expect(await waiting()).toEqual(['Cy']);
  await ward.prescribe(cy, { medicationId: 'Oseltamivir' });
  expect(await waiting()).toEqual([]);
  expect(await ward.standing()).toEqual(['Ada treatment', 'Bea declined', 'Cy treatment']);
});

test('a drug or a refusal that is for another virus decides nothing about influenza', async () => {
  const ward = await openFluInbox();
  const { ada, bea, cy, waiting, refusal } = ward;
  for (const person of [ada, bea, cy]) await ward.swabbed(person, await ward.fallIll(person, march(6)));
  const give = (person, customMedication) => ward.prescribe(person, { medicationId: null, customMedication });
  for (const name of ['Famciclovir', 'Amantadine', 'Valtrex 500 mg']) await give(ada, name);
  await give(bea, 'Paxlovid');
  const covid = await ward.declare({ typeValue: 'Respiratory', organism: ['SARS-CoV-2'], scope: 'Facility' });
  await accepted(ward.send([[cy, refusal('contraindicated', { ofTreatment: true })]], { outbreakId: covid.id }));
  expect(await waiting()).toEqual(['Ada', 'Bea', 'Cy']);
  expect(await ward.standing()).toEqual(['Ada undefined', 'Bea undefined', 'Cy undefined']);
  const { rows } = await accepted(ward.nurse.get(`/api/outbreak/${covid.id}/antivirals`));
  expect(rows.map(({ entry }) => entry?.decision)).toEqual([undefined, 'treatment', 'contraindicated']);

  await give(ada, 'Tamiflu 75 mg');
  await give(bea, 'Baloxavir marboxil');
  expect(await waiting()).toEqual(['Cy']);
});

test('a named organism counts once the case is confirmed, and history never enters the inbox', async () => {
  const ward = await openFluInbox();
  const { ada, bea, cy, admin, waiting } = ward;
  const edit = ({ id }, changes) => accepted(admin.put(`/api/symptomDetails/${id}`, changes));
  const fallIll = async (person, onset, confirmed) =>
    edit(await ward.fallIll(person, onset, { outbreakId: undefined, confirmed }), {
      organismDetails: [{ type: 'Primary', organism: 'Influenza B' }],
    });
  const suspected = await fallIll(ada, march(8), false);
  await fallIll(bea, '2026-02-23', true);
  await fallIll(await ward.hire(), march(8), true);
  const over = await fallIll(cy, '2026-02-24', true);
  expect(await waiting()).toEqual(['Cy']);
  await accepted(admin.post(`/api/infection/${over.id}/resolve`, { resolutionDate: march(9), outcome: 'Resolved' }));
  await edit(suspected, { confirmed: true });
  expect(await waiting()).toEqual(['Ada']);
  await ward.stay(ada, 'death', march(9));
  expect(await waiting()).toEqual([]);
});

test('the line list and the closing summary report antivirals, and a list from before shows only real changes', async () => {
  const ward = await openFluWard({ dateFormat: 'YYYY-MM-DD' });
  const { id, ada, bea, cy, nurse, admin, prophylaxis, refusal } = ward;
  await accepted(
    ward.send([
      [ada, prophylaxis()],
      [bea, refusal('declined')],
      [cy, prophylaxis()],
    ]),
  );
  await ward.fallIll(ada, march(9));
  await ward.fallIll(bea, march(9));
  const path = `/api/outbreak/${id}/line-list`;
  const list = () => accepted(nurse.get(path));
  const changes = async () => (await list()).lines.map(({ change }) => change);
  const withoutAntivirals = ({ id: lineId, values }) => ({
    id: lineId,
    values: Object.fromEntries(Object.entries(values).filter(([title]) => !title.startsWith('Antiviral'))),
  });
  await accepted(nurse.post(path, { lines: (await list()).lines.map(withoutAntivirals) }));
  expect(await changes()).toEqual([null, null]);

  ward.clock.now = new Date(Date.parse(ward.clock.now) + 60_000).toISOString();
  await accepted(ward.change(ada, ward.treatment()));
  expect(await changes()).toEqual(['Changed: Antiviral Prophylaxis, Antiviral Treatment', null]);
  const [{ columns, rows }] = (await accepted(nurse.post(`${path}/export`, {}))).tables;
  expect([columns, ...rows].map((row) => row.slice(-3, -1))).toEqual([
    ['Antiviral Prophylaxis', 'Antiviral Treatment'],
    [
      'Oseltamivir, 75 mg, Oral, Once daily, 2026-03-06 to 2026-03-09 (onset on day 4)',
      'Oseltamivir, 75 mg, Oral, Twice daily, 2026-03-10 to 2026-03-14',
    ],
    ['Declined 2026-03-06', null],
  ]);
  await accepted(nurse.post(path, { lines: (await list()).lines }));
  ward.clock.now = new Date(Date.parse(ward.clock.now) + 60_000).toISOString();
  await accepted(admin.put(`/api/lists/medications/${prophylaxis().medicationId}`, { displayText: 'Flu capsule' }));
  expect(await changes()).toEqual([null, null]);

  const summaryOf = async (outbreakId) =>
    (await accepted(nurse.post(`/api/outbreak/${outbreakId}/summary/export`, {}))).tables.find(
      ({ title }) => title === 'Antivirals',
    );
  expect(Object.fromEntries((await summaryOf(id)).rows)).toEqual({
    'Residents on the roster': 3,
    'Given prophylaxis': 2,
    'Prophylaxis began': { date: march(6) },
    'Fell ill on prophylaxis': 1,
    Treated: 1,
    Declined: 1,
    Contraindicated: 0,
    'Not prescribed': 0,
    'No decision recorded': 0,
  });
  const gi = await ward.declare();
  expect(await summaryOf(gi.id)).toBeUndefined();
  expect((await accepted(nurse.get(`/api/outbreak/${gi.id}/line-list`))).columns.at(-1)).toBe('Outcome');
});

test("lists the area's staff whom this season's vaccine does not protect, for those who may see staff", async () => {
  const ward = await openFluWard();
  const dose = (date, more) => ({ description: 'Influenza', date, declined: false, vaccineType: 'Unknown', ...more });
  const declined = dose('2025-10-20', { declined: true, declinedReason: 'Personal choice', vaccineType: undefined });
  const staff = {
    Covered: [declined, dose('2026-02-24')],
    Declined: [declined],
    LastSeason: [dose('2025-06-30')],
    OtherVaccine: [dose('2025-10-20', { description: 'COVID-19' })],
    Recent: [dose('2026-02-25')],
  };
  for (const [firstName, records] of Object.entries(staff)) {
    const { id: clientId } = await ward.hire({ firstName, staffId: firstName });
    for (const record of records) await accepted(ward.admin.post('/api/immunization', { ...record, clientId }));
  }
  await ward.hire({ firstName: 'West', staffId: 'W', unitId: 2 });
  const path = `/api/outbreak/${ward.id}/unvaccinated-staff`;
  const [{ rows, ...list }, ...others] = await accepted(ward.admin.get(path));
  expect([list, others]).toEqual([{ vaccine: 'Influenza', staff: 5 }, []]);
  expect(rows.map(({ client, state }) => `${client.firstName} ${state}`)).toEqual([
    'Declined declined',
    'LastSeason noRecord',
    'OtherVaccine noRecord',
    'Recent recent',
  ]);
  expect(await verdict(ward.nurse.get(path))).toBe('403 forbidden');

  const [table] = (await accepted(ward.admin.post(`${path}/export`, {}))).tables;
  expect(table.title).toBe('Influenza');
  expect(table.rows.map(([name, , state, date, facts]) => [name.split(' ')[0], state, date, facts])).toEqual([
    ['Declined', 'Declined', { date: '2025-10-20' }, 'Personal choice'],
    ['LastSeason', 'No record', null, null],
    ['OtherVaccine', 'No record', null, null],
    ['Recent', 'Dose under 14 days old', { date: '2026-02-25' }, 'Counts from 11-03-2026'],
  ]);
  expect(await verdict(ward.nurse.post(`${path}/export`, {}))).toBe('403 forbidden');
});
