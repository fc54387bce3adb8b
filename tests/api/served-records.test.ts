import { expect, test } from 'vitest';
import { accepted, openWard } from './ward';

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
  [{ subtypeString: null }, 'Norovirus'],
  [{ infectionType: undefined, subtypeString: null }, null],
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
