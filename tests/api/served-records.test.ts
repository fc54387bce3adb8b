import { expect, test } from 'vitest';
import { accepted, errorsOf, openWard, resolution, verdict } from './ward';

test('serves a case with its organism, prescriber, treatments, immunizations and precautions', async () => {
  const { admin, nurse, admit, hire, openUti, addLab, prescribe } = await openWard();
  const [person, other] = [await admit(), await admit({ patientId: '008' })];
  const doctor = await hire({ providerType: 'Yes' });
  const { id } = await openUti(person);
  await addLab(person, { caseId: id });
  await prescribe(person, { symptomDetailId: id, provider: doctor.id, startDate: '2026-03-08' });
  await prescribe(person, { symptomDetailId: id, medicationId: 'Other', customMedication: 'Cranberry' });
  const dose = { description: 'Influenza', declined: false, vaccineType: 'Unknown', date: '2025-11-03' };
  for (const { id: clientId } of [person, other])
    await accepted(admin.post('/api/immunization', { ...dose, clientId }));
  await accepted(
    admin.post('/api/precautions', { clientId: person.id, precautionId: 1, startDate: '2026-03-05T13:00:00Z' }),
  );
  const { organisms } = (await accepted(nurse.get('/api/organisms')))._embedded;

  const served = await accepted(nurse.get(`/api/symptomDetails/${id}`));
  expect(served).toMatchObject({
    symptomType: 'UTI',
    individualType: 'Resident',
    organismId: organisms.find(({ name }) => name === 'Escherichia coli').id,
    physicianId: doctor.id,
    immunizationDetails: [{ ...dose, clientId: person.id }],
    precautions: [],
    client: { precautionDetails: [{ precautionId: 1, symptomDetailId: null, state: 'active' }] },
  });
  expect(served.treatmentDetails.toSorted((a, b) => a.startDate.localeCompare(b.startDate))).toMatchObject([
    { treatment: 'Other', customTreatment: 'Cranberry', startDate: '2026-03-06', endDate: '2026-03-12' },
    { treatment: 'Ciprofloxacin', customTreatment: null, startDate: '2026-03-08' },
  ]);
  for (const medicines of [served.medications, served.medicineDetails])
    expect(medicines).toContainEqual({ medication: 'Ciprofloxacin', dosage: '250 mg', frequency: 'Twice daily' });
  for (const path of ['/api/infection/search', '/api/infection/export'])
    expect((await accepted(nurse.post(path, {}))).content).toEqual([served]);
  expect(await accepted(nurse.get(`/api/clients/${person.id}/symptomDetails`))).toEqual([served]);

  await hire({ providerType: 'Yes', staffId: 'S2' });
  expect((await accepted(nurse.get(`/api/symptomDetails/${id}`))).physicianId).toBeNull();
});

test.each([
  [{}, 'Norovirus'],
  [{ subtypeString: 'C. difficile' }, 'C. difficile'],
  [{ infectionType: 'C. difficile' }, 'C. difficile'],
  [{ infectionType: null }, null],
  [{ subtypeString: '' }, null],
  [{ infectionSiteSubType: 'C. difficile' }, 'C. difficile'],
  [{ revision: undefined, subtypeString: null }, 'Norovirus'],
])('a served case that is sent back with %j has the sub-type %s', async (edit, subType) => {
  const { nurse, admit, openCase, readCase } = await openWard();
  const { id } = await openCase(await admit(), { infectionType: 'Norovirus' });
  await accepted(nurse.put(`/api/symptomDetails/${id}`, { ...(await readCase(id)), ...edit }));
  expect(await readCase(id)).toMatchObject({
    infectionType: subType,
    subtypeString: subType,
    infectionSiteSubType: subType,
    organismId: null,
    physicianId: null,
  });
});

test('a case that is sent back twice, or against a colleague, never flips its sub-type', async () => {
  const { nurse, admit, openCase, readCase } = await openWard();
  const { id } = await openCase(await admit(), { infectionType: 'Norovirus' });
  const [path, edited] = [`/api/symptomDetails/${id}`, { ...(await readCase(id)), infectionType: 'C. difficile' }];
  await accepted(nurse.put(path, edited));
  expect((await errorsOf(nurse.put(path, edited))).subtypeString).toMatch(/disagree/);
  expect(await verdict(nurse.put(path, { subtypeString: null, from: { subtypeString: 'Norovirus' } }))).toBe(
    '409 conflict',
  );
  expect((await readCase(id)).infectionType).toBe('C. difficile');
});

test('a served case is confirmed by `status`, redated whole, and reopened by `resolved`', async () => {
  const { nurse, admit, openCase, readCase } = await openWard();
  const { id } = await openCase(await admit());
  const send = async (edit) => nurse.put(`/api/symptomDetails/${id}`, { ...(await readCase(id)), ...edit });
  expect(await accepted(send({ status: true, ...resolution }))).toMatchObject({ confirmed: true, resolved: true });
  const dates = { onsetDate: '2026-03-10', resolutionDate: '2026-03-10' };
  expect(await errorsOf(send({ ...dates, resolutionDate: '2026-03-11' }))).toHaveProperty('resolutionDate');
  expect(await accepted(send(dates))).toMatchObject(dates);
  expect(await accepted(send({ resolved: false }))).toMatchObject({ resolved: false, outcome: null });
  expect(await errorsOf(send({ symptomType: 'UTI' }))).toHaveProperty('infectionSite');
});

test('a served outbreak takes new units by id or by name', async () => {
  const { admin, declare } = await openWard();
  const path = `/api/outbreak/${(await declare()).id}`;
  const send = async (edit) =>
    (await accepted(admin.patch(path, { ...(await accepted(admin.get(path))), ...edit }))).unitIds;
  expect(await send({ scopeDetail: ['West', 'East'] })).toEqual([2, 1]);
  expect(await send({})).toEqual([2, 1]);
  expect(await send({ unitIds: [1] })).toEqual([1]);
  expect(await send({ scope: 'Facility' })).toEqual([]);
  expect(await send({ scope: 'Unit', unitIds: [2] })).toEqual([2]);
  await send({ scope: 'Facility' });
  expect(await send({ scope: 'Unit', scopeDetail: ['East'] })).toEqual([1]);
});

test("serves a person with their own notes, and not their cases'", async () => {
  const { nurse, admit, openCase } = await openWard();
  const person = await admit();
  await accepted(nurse.post('/api/client/new/note', { refId: person.id, content: 'Prefers mornings' }));
  await accepted(nurse.post('/api/symptomDetail/new/note', { refId: (await openCase(person)).id, content: 'Better' }));
  const notes = [{ refId: person.id, content: 'Prefers mornings' }];
  expect(await accepted(nurse.get(`/api/clients/${person.id}`))).toMatchObject({ notes });
  for (const path of ['/api/clients', '/api/clients/list/unit/0/page/1'])
    expect((await accepted(nurse.get(path))).content).toMatchObject([{ notes }]);
});
