import { expect, test } from 'vitest';
import { accepted, errorsOf, NOT_IN_LIST, observation, openWard, REQUIRED, verdict } from './ward';

const texts = (entries) => entries.map(({ displayText }) => displayText);

test('OpenAPI names every list, in the order of the Pick Lists screen', async () => {
  const { paths } = await accepted((await openWard()).anonymous.get('/api/openapi.json'));
  const [{ schema }] = paths['/api/lists/{list}'].get.parameters;
  expect(schema.enum.join(' ')).toBe(
    'sites infectionTypes symptoms customSymptoms caseOrigins precautionTypes ' +
      'organisms labProcedures labSources labResults medications dosages frequencies routes ' +
      'immunizationTypes vaccines immunizationLocations declinedReasons employeeTypes ' +
      'workerTypes moments customTypes ppeForms ppeSteps auditTypes',
  );
});

test.each(['colours', 'constructor'])('refuses “%s”, which is no list', async (list) => {
  const { admin } = await openWard();
  const path = `/api/lists/${list}`;
  for (const call of [
    admin.get(path),
    admin.post(path, { displayText: 'New' }),
    admin.put(`${path}/1`, { archived: true }),
    admin.post(`${path}/1/move`, { direction: 'up' }),
  ])
    expect(await call).toMatchObject({
      status: 422,
      body: { errors: { list: expect.stringContaining('Choose one of these lists: sites, ') } },
    });
});

test.each([
  ['moments', 4],
  ['immunizationLocations', 3],
])('adds to, reorders, archives and restores %s', async (list, count) => {
  const { admin, nurse } = await openWard();
  const path = `/api/lists/${list}`;
  const ids = async () => (await accepted(nurse.get(path))).map(({ id }) => id);
  const added = count + 1;
  expect((await accepted(admin.post(path, { displayText: 'New' }))).at(-1)).toEqual({
    id: added,
    displayText: 'New',
    archived: false,
    countsAs: null,
  });
  await accepted(admin.post(`${path}/1/move`, { direction: 'up' }));
  await accepted(admin.post(`${path}/1/move`, { direction: 'down' }));
  expect((await ids()).slice(0, 3)).toEqual([2, 1, 3]);
  await accepted(admin.post(`${path}/1/move`, { direction: 'up' }));
  expect((await ids()).slice(0, 3)).toEqual([1, 2, 3]);

  await accepted(admin.put(`${path}/${count}`, { archived: true }));
  await accepted(admin.post(`${path}/${added}/move`, { direction: 'up' }));
  expect((await ids()).slice(-3)).toEqual([added, count, count - 1]);
  await accepted(admin.put(`${path}/${added}`, { archived: true }));
  expect(await errorsOf(admin.post(path, { displayText: 'new' }))).toEqual({
    displayText: '“New” is archived. Restore it, or use another name',
  });
  expect(await accepted(admin.put(`${path}/${added}`, { archived: false }))).toContainEqual(
    expect.objectContaining({ id: added, archived: false }),
  );
  expect(await verdict(admin.put(`${path}/99`, { archived: true }))).toBe('404 not-found');
});

test('keeps an archived worker type on old observations, and offers it no more', async () => {
  const { admin, observe } = await openWard();
  await observe();
  await accepted(admin.put('/api/lists/workerTypes/1', { archived: true }));
  expect((await accepted(admin.get('/api/hh/observations'))).content).toMatchObject([{ workerType: 'Nurse' }]);
  expect(texts((await accepted(admin.get('/api/handhygiene/settings'))).workers)).not.toContain('Nurse');
  expect(await errorsOf(admin.post('/api/handhygiene/observations', [observation]))).toEqual({
    '0.workerType': NOT_IN_LIST,
  });
});

test('asks each list for its own details, and no others', async () => {
  const { admin } = await openWard();
  const add = (list, details) => errorsOf(admin.post(`/api/lists/${list}`, { displayText: 'New', ...details }));
  expect(await add('medications')).toEqual({ classification: REQUIRED });
  expect(await add('ppeSteps', { formId: 9, handHygiene: false })).toEqual({ formId: NOT_IN_LIST });
  expect(Object.keys(await add('routes', { siteId: 1 }))).toEqual(['siteId']);
  expect(Object.keys(await add('colours'))).toEqual(['list']);
});

test('refuses changes that would stop ward work or break a rule', async () => {
  const { admin } = await openWard();
  const refused = async (call) => Object.keys(await errorsOf(call));
  for (const id of [1, 2, 3]) await accepted(admin.put(`/api/lists/moments/${id}`, { archived: true }));
  expect(await refused(admin.put('/api/lists/moments/4', { archived: true }))).toEqual(['archived']);
  expect(await refused(admin.put('/api/lists/sites/1', { countsAs: 'uti' }))).toEqual(['countsAs']);
  expect(await refused(admin.post('/api/lists/routes', { displayText: 'New', countsAs: 'mrsa' }))).toEqual([
    'countsAs',
  ]);

  // Site 5 is BSI, which has no symptoms.
  const needSymptoms = () => admin.put('/api/lists/sites/5', { requireSymptoms: true });
  expect(await refused(needSymptoms())).toEqual(['requireSymptoms']);
  const symptoms = await accepted(
    admin.post('/api/lists/symptoms', { displayText: 'Fever', siteId: 5, colorCode: 3, finding: 'fever' }),
  );
  await accepted(needSymptoms());
  expect(await refused(admin.put(`/api/lists/symptoms/${symptoms.at(-1).id}`, { archived: true }))).toEqual([
    'archived',
  ]);
});

test('serves the custom symptoms of one site', async () => {
  const { admin, nurse } = await openWard();
  await accepted(admin.post('/api/lists/customSymptoms', { displayText: 'Bloating', siteId: 1 }));
  const of = (site) => nurse.get(`/api/customsypmtoms/infectionsite/${site}`);
  expect(await accepted(of(1))).toEqual([{ id: 1, displayText: 'Bloating', classType: 'GI', custom: true }]);
  expect(await accepted(of(2))).toEqual([]);
  expect(await verdict(of(99))).toBe('404 not-found');
});

test('serves the organisms and treatments on offer under _embedded', async () => {
  const { admin, nurse } = await openWard();
  const organisms = async () => (await accepted(nurse.get('/api/organisms/')))._embedded.organisms;
  const { id } = (await organisms()).find(({ name }) => name === 'Norovirus');
  await accepted(admin.put(`/api/lists/organisms/${id}`, { archived: true }));
  expect(texts(await organisms())).not.toContain('Norovirus');
  expect((await accepted(nurse.get('/api/treatments/')))._embedded.treatments).toContainEqual(
    expect.objectContaining({ displayText: 'Ciprofloxacin', classification: 'Fluoroquinolones' }),
  );
});
