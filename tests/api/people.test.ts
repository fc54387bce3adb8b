import { describe, expect, test } from 'vitest';
import {
  accepted,
  errorsOf,
  keyed,
  NOT_IN_LIST,
  openWard,
  REQUIRED,
  resident,
  staffMember,
  UNKNOWN_ID,
  verdict,
} from './ward';

describe('adding a person', () => {
  test('keeps every field, and answers with the bed and the server’s own stamps', async () => {
    const { nurse } = await openWard();
    const fields = {
      ...resident,
      bedId: 2,
      middleName: 'Zoë',
      gender: 'FEMALE',
      dateOfBirth: '1936-02-29',
      address1: '1 Elm St',
      address2: 'Apt 2',
      city: 'Guelph',
      state: 'None',
      province: 'ON',
      postalCode: 'N1H 1A1',
    };
    const added = await accepted(nurse.post('/api/clients/', { ...fields, createdBy: 'someone else' }));
    expect(added).toMatchObject({
      ...fields,
      clientType: 'Client',
      status: 'C',
      location: 'East 101-B',
      bed: { id: 2, fullDescription: 'East 101-B', occId: added.id },
      created: '2026-03-10T15:00:00.000Z',
      createdBy: 'nurse',
      updatedBy: 'nurse',
    });
    expect(await accepted(nurse.get(`/api/clients/${added.id}/`))).toEqual({
      ...added,
      notes: [],
      precautionDetails: [],
    });
  });

  test('makes a UUIDv7 when the caller sends no id, and takes a caller’s id once', async () => {
    const { admit, nurse } = await openWard();
    expect((await admit()).id).toMatch(/^[0-9a-f]{8}-[0-9a-f]{4}-7/);
    const id = crypto.randomUUID();
    expect((await admit({ id, patientId: '2' })).id).toBe(id);
    expect(await verdict(nurse.post('/api/clients', { ...resident, id, patientId: '3' }))).toBe('409 id-taken');
  });

  test('names every missing field at once', async () => {
    const { nurse } = await openWard();
    expect(await errorsOf(nurse.post('/api/clients', { firstName: '  ' }))).toEqual({
      facId: REQUIRED,
      firstName: REQUIRED,
      lastName: REQUIRED,
      patientId: REQUIRED,
    });
  });

  test.each([
    [{ patientId: '' }, { patientId: REQUIRED }],
    [{ patientId: 'A7' }, { patientId: 'Patient ID must be a number' }],
    [{ clientType: 'Staff' }, { staffId: REQUIRED, providerType: REQUIRED, employeeType: REQUIRED }],
    [{ ...staffMember, bedId: 1 }, { bedId: 'Staff cannot be assigned a bed' }],
    [{ lastName: 'x'.repeat(251) }, { lastName: 'Use at most 250 characters' }],
    [{ dateOfBirth: '1937-02-29' }, { dateOfBirth: 'Use a real date, written YYYY-MM-DD' }],
    [{ dateOfBirth: '2026-03-11' }, { dateOfBirth: 'Date of birth cannot be in the future' }],
    [
      { dateOfBirth: '1940-01-02', dateOfDeath: '1940-01-01' },
      { dateOfDeath: 'Date of death cannot be before the date of birth' },
    ],
    [{ unitId: 3 }, { unitId: NOT_IN_LIST }],
    [{ bedId: 4 }, { bedId: 'Choose a bed of this unit' }],
  ])('refuses %j', async (fields, errors) => {
    const { admin } = await openWard();
    expect(await errorsOf(admin.post('/api/clients', { ...resident, ...fields }))).toEqual(errors);
  });

  test('takes letters in a patient id where the organisation allows them', async () => {
    const { admit } = await openWard({ settings: { patientIdType: 'text' } });
    expect((await admit({ patientId: 'A7' })).patientId).toBe('A7');
  });

  test('refuses a patient or staff id that someone has', async () => {
    const { admin, admit, hire } = await openWard();
    await admit();
    await hire();
    expect(await admin.post('/api/clients', resident)).toMatchObject({
      status: 409,
      body: { errors: { patientId: 'This Patient ID already exists' } },
    });
    expect(await admin.post('/api/clients', staffMember)).toMatchObject({
      status: 409,
      body: { errors: { staffId: 'This Staff ID already exists' } },
    });
  });

  test('refuses an occupied bed', async () => {
    const { admit, nurse } = await openWard();
    await admit({ bedId: 1 });
    expect(await verdict(nurse.post('/api/clients', { ...resident, patientId: '8', bedId: 1 }))).toBe(
      '409 bed-occupied',
    );
  });

  test('flags a queued admission that repeats an id and a bed, and leaves the bed with its occupant', async () => {
    const { admit, nurse, queuedBy } = await openWard();
    const first = await admit({ bedId: 1 });
    const id = crypto.randomUUID();
    await accepted(queuedBy('nurse').post('/api/clients', { ...resident, id, bedId: 1 }, keyed()));
    expect((await nurse.get(`/api/clients/${id}`)).body).toMatchObject({
      duplicateOf: first.id,
      bedClashWith: first.id,
      unitId: 1,
      bedId: null,
    });
    expect((await nurse.get(`/api/clients/${first.id}`)).body.bedId).toBe(1);
  });
});

describe('editing a person', () => {
  test('changes only the fields sent', async () => {
    const { admit, nurse, clock } = await openWard();
    const { id } = await admit({ bedId: 1, city: 'Guelph', middleName: 'Zoë' });
    clock.now = '2026-03-11T09:00:00.000Z';
    expect(await accepted(nurse.put(`/api/clients/${id}/`, { lastName: 'King', city: null }))).toMatchObject({
      ...resident,
      lastName: 'King',
      city: null,
      middleName: 'Zoë',
      bedId: 1,
      status: 'C',
      created: '2026-03-10T15:00:00.000Z',
      createdBy: 'admin',
      updated: clock.now,
      updatedBy: 'nurse',
    });
  });

  test('takes back a whole record as it was served', async () => {
    const { admit, nurse } = await openWard();
    const person = await admit({ bedId: 1 });
    expect(await accepted(nurse.put(`/api/clients/${person.id}`, { ...person, city: 'Elora' }))).toMatchObject({
      city: 'Elora',
      bedId: 1,
    });
  });

  test('merges edits to different fields, and refuses the later edit to the same one', async () => {
    const { admit, nurse, admin } = await openWard();
    const path = `/api/clients/${(await admit()).id}`;
    await accepted(admin.put(path, { lastName: 'King', from: { lastName: 'Lovell' } }));
    expect(await accepted(nurse.put(path, { city: 'Elora', from: { city: null } }))).toMatchObject({
      lastName: 'King',
      city: 'Elora',
    });
    expect(await nurse.put(path, { lastName: 'Byron', from: { lastName: 'Lovell' } })).toMatchObject({
      status: 409,
      body: { code: 'conflict', conflicts: [{ field: 'lastName', mine: 'Byron', theirs: 'King' }] },
    });
  });

  test.each([
    [{ status: 'T' }, 'T'],
    [{ dateOfDeath: '2026-03-09' }, 'D'],
  ])('frees the bed on %j', async (changes, status) => {
    const { admit, nurse } = await openWard();
    const { id } = await admit({ bedId: 1 });
    expect(await accepted(nurse.put(`/api/clients/${id}`, changes))).toMatchObject({ status, bedId: null, bed: null });
    expect((await admit({ patientId: '8', bedId: 1 })).bedId).toBe(1);
  });

  test('refuses another person’s bed or id, and a person who does not exist', async () => {
    const { admit, nurse } = await openWard();
    await admit({ bedId: 1 });
    const path = `/api/clients/${(await admit({ patientId: '8' })).id}`;
    expect(await verdict(nurse.put(path, { bedId: 1 }))).toBe('409 bed-occupied');
    expect(await verdict(nurse.put(path, { patientId: '007' }))).toBe('409 duplicate-person');
    expect(await verdict(nurse.put(`/api/clients/${UNKNOWN_ID}`, {}))).toBe('404 not-found');
  });
});

describe('listing people', () => {
  async function roster() {
    const ward = await openWard();
    await ward.admit({ firstName: 'Ada', lastName: 'Young', patientId: '10', bedId: 3 });
    await ward.admit({ firstName: 'Émile', lastName: 'O’Neil', patientId: '9', unitId: 2, bedId: 4 });
    await ward.admit({ firstName: 'Fay', lastName: 'Adams', patientId: '30', status: 'D' });
    await ward.admit({ firstName: 'Gus', lastName: 'Brown', patientId: '44', facId: 2, unitId: 3, bedId: 5 });
    await ward.hire();
    const names = async (path) =>
      (await accepted(ward.admin.get(path))).content.map(({ firstName }) => firstName).join(' ');
    return { ...ward, names };
  }

  test.each([
    ['', 'Ada Émile Fay Gus Sam'],
    ['facIds=2', 'Gus'],
    ['unitIds=2,3', 'Émile Gus'],
    ['unitIds=2&unitIds=3', 'Émile Gus'],
    ['unitIds[]=2&status=&minimal=true', 'Émile'],
    ['clientType=Staff', 'Sam'],
    ['status=D,T', 'Fay'],
    ['assigned=true', 'Ada Émile Gus'],
    ['assigned=false', 'Fay Sam'],
    ['name=oneil+EMILE', 'Émile'],
    ['name=44', 'Gus'],
    ['firstName=ada', 'Ada'],
    ['lastName=ada', 'Fay'],
    ['sortBy=lastName', 'Fay Gus Émile Sam Ada'],
    ['sortBy=id', 'Émile Ada Fay Gus Sam'],
    // Test Harbour, and then Test Lodge's units.
    ['sortBy=location', 'Gus Fay Ada Émile Sam'],
  ])('answers ?%s with %s', async (search, expected) => {
    expect(await (await roster()).names(`/api/clients/?${search}`)).toBe(expected);
  });

  test('counts pages from 1', async () => {
    const { admin, names } = await roster();
    expect(await names('/api/clients?size=2&page=0')).toBe('Ada Émile');
    expect(await names('/api/clients?size=2&page=2')).toBe('Fay Gus');
    expect((await admin.get('/api/clients?size=2&page=2')).body).toMatchObject({
      totalElements: 5,
      totalPages: 3,
      last: false,
    });
    expect((await admin.get('/api/clients?size=2&page=4')).body).toMatchObject({ content: [], last: true });
  });

  test('serves the same list with the page in the path', async () => {
    const { admin, names } = await roster();
    const path = '/api/clients/list/unit/0/page';
    expect(await names(`${path}/2?sort=lastName&size=2&facIds=1`)).toBe('Sam Ada');
    expect(await names(`${path}/1/?name=ada&clientType=Client`)).toBe('Ada Fay');
    expect((await admin.get(`${path}/1`)).body).toMatchObject({ totalElements: 5, last: true });
  });

  test('refuses a filter that it cannot read instead of ignoring it', async () => {
    const { admin } = await openWard();
    const errors = await errorsOf(admin.get('/api/clients?facIds=east&assigned=maybe&sortBy=age&size=0'));
    expect(Object.keys(errors)).toEqual(['facIds.0', 'assigned', 'sortBy', 'size']);
  });
});
