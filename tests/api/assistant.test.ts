import { expect, test } from 'vitest';
import { accepted, errorsOf, openWard, verdict } from './ward';

const CHART = '/api/ai/chart';

/** Two GI cases in East and a UTI in West in March, one GI case in February, and one at the other facility. */
async function withCases() {
  const ward = await openWard();
  const admit = (patientId, unitId, facId = 1) => ward.admit({ patientId, unitId, facId, admissionDate: '2026-01-01' });
  await ward.openCase(await admit('1', 1));
  await ward.openCase(await admit('2', 1));
  await ward.openUti(await admit('3', 2));
  await ward.openCase(await admit('4', 2), { onsetDate: '2026-02-10' });
  await ward.openCase(await admit('5', 3, 2));
  const generate = (body, client = ward.nurse) =>
    accepted(client.put(`${CHART}/generate`, { dateRange: ['2026-02-01', '2026-03-10'], ...body }));
  return { ...ward, generate };
}

const totalsOf = ({ chart }) =>
  Object.fromEntries(chart.series.map(({ name, values }) => [name, values.reduce((sum, each) => sum + each, 0)]));

test("draws a template from the caller's own facilities alone", async () => {
  const { generate, admin, nurse } = await withCases();
  const body = { template: 'Infections by site' };
  expect(totalsOf((await generate(body)).drawn[0])).toEqual({ GI: 3, UTI: 1 });
  expect(totalsOf((await generate(body, admin)).drawn[0])).toEqual({ GI: 4, UTI: 1 });
  expect(totalsOf((await generate({ ...body, facIds: [2] }, admin)).drawn[0])).toEqual({ GI: 1 });
  expect(await verdict(nurse.put(`${CHART}/generate`, { ...body, facIds: [2] }))).toBe('403 facility-forbidden');
});

test('draws each requested series, and refuses a request for none', async () => {
  const { generate, nurse, declare, observe, prescribe, admit } = await withCases();
  await declare();
  await observe([{}, { outcome: { outcome: 'Missed' } }]);
  await prescribe(await admit());
  const { drawn } = await generate({
    requestedSeries: [
      { name: 'Infection Cases', series: 'GI only', type: 'Line' },
      { name: 'Outbreaks' },
      { name: 'Treatments/Medications', series: 'days of therapy' },
      { name: 'Hand Hygiene' },
    ],
  });
  // The course began on 6 March, so five of its days have come.
  expect(drawn.map((each) => Object.values(totalsOf(each)))).toEqual([[3], [1], [5], [50]]);
  expect(await errorsOf(nurse.put(`${CHART}/generate`, {}))).toEqual({
    requestedSeries: 'Choose at least one dataset',
  });
});

test('changes a chart as the chat asks, and says so when it did not understand', async () => {
  const { generate, nurse } = await withCases();
  const { chartId } = await generate({ template: 'Infections by site' });
  const say = (message) =>
    accepted(nurse.post(`${CHART}/message`, { chartId, messages: [{ sender: 'user', message }] }));
  expect(await say('zoom in on March')).toBe('generateChart');
  expect(await say('what is for lunch')).toContain('did not understand');
  const chart = await accepted(nurse.put(`${CHART}/regenerate`, { chartId, messages: ['by unit'] }));
  expect(chart.description).toMatchObject({ from: '2026-03-01', to: '2026-03-10' });
  expect(Object.values(totalsOf(chart.drawn[0]))).toEqual([2, 1]);
  expect(chart.messages.at(-1).message).toContain('by unit');
  expect(await accepted(nurse.put(`${CHART}/regenerate`, { chartId, messages: ['by unit'] }))).toEqual(chart);
  expect(await accepted(nurse.post(`${CHART}/view`, { chartId }))).toEqual(chart);
});

test('keeps a history for each user, whatever user a request names', async () => {
  const { generate, nurse, admin } = await withCases();
  const { chartId } = await generate({ template: 'Infections by site' });
  await generate({ template: 'Outbreaks and cases' });
  expect(await accepted(nurse.post(`${CHART}/summary`, {}))).toMatchObject([{ number: 2 }, { number: 1, id: chartId }]);
  expect(await accepted(admin.post(`${CHART}/summary`, { user: 'nurse' }))).toEqual([]);
  expect(await verdict(admin.post(`${CHART}/view`, { chartId }))).toBe('404 not-found');
  expect(await verdict(admin.post(`${CHART}/message`, { chartId, messages: ['by week'] }))).toMatch(/^40[34]/);
});

async function withChat() {
  const { generate, nurse } = await withCases();
  const first = await generate({ template: 'Infections by site' });
  async function say(message, extra = {}) {
    await accepted(nurse.post(`${CHART}/message`, { chartId: first.chartId, messages: [message], ...extra }));
    return accepted(nurse.post(`${CHART}/view`, { chartId: first.chartId }));
  }
  return { first, say };
}

test('draws a chart without a site, and says so in its title', async () => {
  const { say } = await withChat();
  const [drawn] = (await say('without GI')).drawn;
  expect([drawn.title, totalsOf(drawn)]).toEqual(['Infection cases without GI by infection site', { UTI: 1 }]);
  expect(totalsOf((await say('add GI back')).drawn[0])).toEqual({ GI: 3, UTI: 1 });
});

test('undoes one change at a time, passing over requests that changed nothing, whatever a model says', async () => {
  const { first, say } = await withChat();
  const second = await say('without UTI');
  for (const message of ['by month', 'by month', 'what is for lunch']) await say(message);
  expect((await say('undo')).description).toEqual(second.description);
  expect((await say('go back', { fromModel: null })).description).toEqual(first.description);
  const last = await say('undo');
  expect(last).toMatchObject({ understood: false, description: first.description });
  expect(last.messages.at(-1).message).toContain('nothing to undo');
});

test('zooms out to the dates that it zoomed in from, and keeps what changed since', async () => {
  const { say } = await withChat();
  await say('zoom in on March');
  await say('as a line');
  expect((await say('zoom out')).description).toMatchObject({
    from: '2026-02-01',
    to: '2026-03-10',
    timeScale: 'week',
    series: [{ chartType: 'line' }],
  });
});

test('counts every influenza as flu, and a saved chart follows its entries, whatever they are renamed', async () => {
  const { generate, nurse, admin, admit, openCase, addLab } = await withCases();
  await accepted(admin.post('/api/lists/organisms', { displayText: 'Influenza A (H1N1)' }));
  const flu = ['Influenza A', 'Influenza B', 'Influenza A (H1N1)', 'Influenza virus, untyped'];
  for (const [at, organism] of [...flu, 'Parainfluenza', 'Haemophilus influenzae'].entries()) {
    const person = await admit({ patientId: `10${at}` });
    const { id } = await openCase(person, { infectionSite: 'Other', symptomIds: [] });
    await addLab(person, { caseId: id, organism });
  }
  const total = ({ drawn }) => Object.values(totalsOf(drawn[0]))[0];
  const ask = (series) => generate({ requestedSeries: [series] });
  const [saved, savedB] = [await ask('flu'), await ask('flu b')];
  expect([saved, savedB, await ask('flu a')].map(total)).toEqual([4, 1, 2]);

  const organisms = await accepted(admin.get('/api/lists/organisms'));
  const rename = (name, displayText) =>
    accepted(
      admin.put(`/api/lists/organisms/${organisms.find((each) => each.displayText === name).id}`, { displayText }),
    );
  await rename('Influenza A', 'Grippe A');
  await rename('Influenza B', 'Grippe B');
  await rename('Influenza A (H1N1)', 'Grippe porcine');
  const view = ({ chartId }) => accepted(nurse.post(`${CHART}/view`, { chartId }));
  expect([await view(saved), await ask('flu'), await ask('flu a'), await ask('grippe b')].map(total)).toEqual([
    4, 4, 2, 1,
  ]);
  expect((await view(savedB)).title).toBe('Grippe B cases');
});

test('counts a disease by its organism, type or site, and groups the cases of one site by type', async () => {
  const { generate, admin, admit, openCase, addLab } = await withCases();
  await accepted(admin.post('/api/lists/sites', { displayText: 'Influenza', requireSymptoms: false, subTypes: [] }));
  const cases = [
    ['GI', 'Norovirus'],
    ['GI', 'Norovirus', 'Norovirus'],
    ['GI', null, 'Norovirus'],
    ['GI', 'C. difficile'],
    ['Other', null, 'SARS-CoV-2'],
    ['Respiratory', 'COVID-19'],
    ['Influenza', null],
  ];
  const symptomsAt = { Respiratory: { symptomIds: [10] }, Other: { symptomIds: [] }, Influenza: { symptomIds: [] } };
  for (const [at, [infectionSite, infectionType, organism]] of cases.entries()) {
    const person = await admit({ patientId: `10${at}` });
    const { id } = await openCase(person, { infectionSite, infectionType, ...symptomsAt[infectionSite] });
    if (organism) await addLab(person, { caseId: id, organism });
  }
  const ask = async (series) => totalsOf((await generate({ requestedSeries: [series] })).drawn[0]);
  for (const [asked, count] of Object.entries({ norovirus: 3, 'c diff': 1, covid: 2, flu: 1 }))
    expect([asked, Object.values(await ask(`${asked} cases`))]).toEqual([asked, [count]]);
  expect(await ask('noro vs covid')).toEqual({ Norovirus: 3, 'SARS-CoV-2': 2 });
  expect(await ask('GI cases by infection type')).toEqual({ Norovirus: 2, 'C. difficile': 1, 'GI, no type': 4 });

  for (const list of ['infectionTypes', 'organisms']) {
    const { id } = (await accepted(admin.get(`/api/lists/${list}`))).find(({ code }) => code === 'norovirus');
    await accepted(admin.put(`/api/lists/${list}/${id}`, { displayText: `Entry ${id}` }));
  }
  expect(Object.values(await ask('norovirus cases'))).toEqual([3]);
});

test('answers a new question without the filters of the last, at the facilities that the chart was made for', async () => {
  const { generate, admin, hire, openCase } = await withCases();
  await openCase(await hire(), { confirmed: true });
  const { chartId } = await generate({ requestedSeries: ['confirmed staff cases'], facIds: [1] }, admin);
  const totalAfter = async (message) =>
    Object.values(totalsOf((await accepted(admin.put(`${CHART}/regenerate`, { chartId, message }))).drawn[0]))[0];
  expect([await totalAfter('by month'), await totalAfter('all infection cases')]).toEqual([1, 5]);
});

test('draws prevalence, in which a case from before the dates counts', async () => {
  const { generate } = await withCases();
  const draw = async (series) =>
    (await generate({ requestedSeries: [`${series} by month`], dateRange: ['2026-03-01', '2026-03-10'] })).drawn[0];
  const [[incidence], [prevalence]] = [await draw('incidence'), await draw('prevalence')].map((each) =>
    Object.values(totalsOf(each)),
  );
  // Three cases began in March, and a fourth was still open, over the same resident days.
  expect(prevalence / incidence).toBeCloseTo(4 / 3, 2);
});
