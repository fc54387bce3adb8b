import { expect, test } from 'vitest';
import {
  accepted,
  errorsOf,
  giCase,
  keyed,
  NOT_IN_LIST,
  openWard,
  REQUIRED,
  resolution,
  UNKNOWN_ID,
  verdict,
} from './ward';

const contact = { precautionId: 1, startDate: '2026-03-05T08:00:00-05:00' };

test('opens an unresolved case where the person is, with its symptoms and precautions', async () => {
  const { admit, nurse } = await openWard();
  const person = await admit({ bedId: 3 });
  const fields = {
    ...giCase(person.id),
    infectionType: 'Norovirus',
    otherSymptoms: ['Cramps'],
    origin: 'HAI',
    confirmed: true,
  };
  const opened = await accepted(nurse.post('/api/infection/', { ...fields, precautions: [contact] }));
  expect(opened).toMatchObject({
    ...fields,
    client: { firstName: 'Ada', patientId: '007', clientType: 'Client' },
    facId: 1,
    unitId: 1,
    bedId: 3,
    location: 'East 102-A',
    symptoms: [{ id: 1, displayText: 'Diarrhea', classType: 'GI', criteria: true, deleted: false }],
    precautions: [
      {
        clientId: person.id,
        symptomDetailId: opened.id,
        precautionId: 1,
        startDate: '2026-03-05T13:00:00.000Z',
        endDate: null,
        createdBy: 'nurse',
      },
    ],
    resolved: false,
    outcome: null,
    active: true,
    familyNotified: false,
    nextOfNotified: false,
    physicianNotified: false,
    staffCaseNotified: false,
  });
});

test.each([6, 'aro', { id: 6, displayText: 'ARO' }])(
  'takes the site as %j, with no symptoms where it needs none',
  async (infectionSite) => {
    const { admit, openCase } = await openWard();
    expect(await openCase(await admit(), { infectionSite, symptomIds: [] })).toMatchObject({
      infectionSite: 'ARO',
      confirmed: false,
    });
  },
);

test('reads an onset instant as the facility’s day, whatever the caller’s zone', async () => {
  const { admit, nurse } = await openWard();
  const body = { ...giCase((await admit()).id), onsetDate: '2026-03-05T03:00:00Z' };
  expect((await accepted(nurse.post('/api/infection', body, { 'x-time-zone': 'Asia/Tokyo' }))).onsetDate).toBe(
    '2026-03-04',
  );
});

test('refuses an onset that is still tomorrow at the facility', async () => {
  const { admit, nurse } = await openWard({ now: '2026-03-11T02:00:00.000Z' });
  const on = async (onsetDate, id) => nurse.post('/api/infection', { ...giCase(id), onsetDate });
  const { id } = await admit();
  expect(await errorsOf(on('2026-03-11', id))).toEqual({ onsetDate: 'Onset date cannot be in the future' });
  expect(await verdict(on('2026-03-10', id))).toBe('200');
});

test('names every missing field at once', async () => {
  const { nurse } = await openWard();
  expect(await errorsOf(nurse.post('/api/infection', { precautions: [{}] }))).toEqual({
    clientId: REQUIRED,
    infectionSite: REQUIRED,
    onsetDate: REQUIRED,
    'precautions.0.precautionId': REQUIRED,
    'precautions.0.startDate': REQUIRED,
  });
});

test.each([
  [{ infectionSite: 'Elbow' }, { infectionSite: NOT_IN_LIST }],
  [{ infectionType: 'MRSA' }, { infectionType: NOT_IN_LIST }],
  [{ origin: 'Mars' }, { origin: NOT_IN_LIST }],
  [{ symptomIds: [] }, { symptomIds: 'At least one GI symptom is required.' }],
  [{ infectionSite: 'UTI' }, { symptomIds: 'Choose from the UTI symptoms' }],
  [{ onsetDate: '2026-02-30' }, { onsetDate: 'Use a real date, written YYYY-MM-DD' }],
  [
    { onsetDate: '1939-12-31' },
    { onsetDate: 'Onset date cannot be before the date of birth: Ada Lovell was born on 01-01-1940' },
  ],
  [{ precautions: [contact, { ...contact, precautionId: 99 }] }, { 'precautions.1.precautionId': NOT_IN_LIST }],
  [
    { precautions: [{ ...contact, endDate: '2026-03-05T12:59:00Z' }] },
    { 'precautions.0.endDate': 'End date cannot be before the start date' },
  ],
])('refuses %j', async (fields, errors) => {
  const { admit, nurse } = await openWard();
  const { id } = await admit({ dateOfBirth: '1940-01-01' });
  expect(await errorsOf(nurse.post('/api/infection', { ...giCase(id), ...fields }))).toEqual(errors);
});

test('needs an origin where the organisation says so', async () => {
  const { admit, nurse } = await openWard({ settings: { originRequired: true } });
  expect(await errorsOf(nurse.post('/api/infection', giCase((await admit()).id)))).toEqual({ origin: REQUIRED });
});

test('refuses a case for nobody', async () => {
  const { nurse } = await openWard();
  expect(await verdict(nurse.post('/api/infection', giCase(UNKNOWN_ID)))).toBe('404 not-found');
});

test('keeps nothing of a case whose last precaution is refused', async () => {
  const { admit, nurse, count } = await openWard();
  const twice = { ...contact, id: crypto.randomUUID() };
  expect(
    await verdict(nurse.post('/api/infection', { ...giCase((await admit()).id), precautions: [twice, twice] })),
  ).toBe('409 id-taken');
  expect((await nurse.post('/api/infection/search', {})).body.totalElements).toBe(0);
  expect(await count('/api/precautions')).toBe(0);
});

test('refuses a second open case for the same site, unless it is asked for', async () => {
  const { admit, openCase, nurse } = await openWard();
  const person = await admit();
  const first = await openCase(person);
  expect(await nurse.post('/api/infection', giCase(person.id))).toMatchObject({
    status: 409,
    body: { code: 'duplicate-case', detail: 'GI case already exists for Ada Lovell', existingId: first.id },
  });
  expect((await openCase(person, { allowDuplicate: true })).duplicateOf).toBeNull();
});

test('allows a case at another site, and at the same site once the first is resolved', async () => {
  const { admit, openCase, nurse } = await openWard();
  const person = await admit();
  const first = await openCase(person);
  expect(
    await verdict(nurse.post('/api/infection', { ...giCase(person.id), infectionSite: 'BSI', symptomIds: [] })),
  ).toBe('200');
  await accepted(nurse.post(`/api/infection/${first.id}/resolve`, resolution));
  expect(await verdict(nurse.post('/api/infection', giCase(person.id)))).toBe('200');
});

test('flags a queued second case instead, so that its precautions reach colleagues', async () => {
  const { admit, openCase, queuedBy, readCase } = await openWard();
  const person = await admit();
  const first = await openCase(person);
  const id = crypto.randomUUID();
  await accepted(
    queuedBy('nurse').post('/api/infection', { ...giCase(person.id), id, precautions: [contact] }, keyed()),
  );
  expect(await readCase(id)).toMatchObject({ duplicateOf: first.id, precautions: [{ state: 'active' }] });
});

test('takes the site and its sub-type by their other names', async () => {
  const { admit, nurse } = await openWard();
  const other = { infectionSite: null, symptomType: { id: 1, type: 'GI' }, subtypeString: 'Norovirus' };
  const opened = await accepted(nurse.post('/api/infection', { ...giCase((await admit()).id), ...other }));
  expect(opened).toMatchObject({ infectionSite: 'GI', infectionType: 'Norovirus' });
});
