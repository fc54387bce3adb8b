import { describe, expect, test } from 'vitest';
import { accepted, errorsOf, keyed, openWard, REQUIRED, resident, staffMember, verdict } from './ward';

const dose = { description: 'Influenza', date: '2026-03-01', declined: false, vaccineType: 'Unknown' };

describe('staff', () => {
  test('are numbered by the server after the highest in use, queued or not', async () => {
    const { admin, hire, queuedBy } = await openWard({ settings: { staffIdAutomatic: true, staffIdPrefix: 'E-' } });
    await hire({ staffId: 'E-41' });
    await hire({ staffId: '900' });
    expect(await accepted(admin.get('/api/clients/laststaffid'))).toEqual({ staffId: 41, nextStaffId: 'E-42' });
    expect((await hire({ staffId: null })).staffId).toBe('E-42');
    const id = crypto.randomUUID();
    await accepted(queuedBy('admin').post('/api/clients', { ...staffMember, id, staffId: null }, keyed()));
    expect((await admin.get(`/api/clients/${id}`)).body.staffId).toBe('E-43');
  });

  test('need a provider answer and a position, can work at several facilities, and can be inactivated', async () => {
    const { admin, hire } = await openWard();
    expect(
      await errorsOf(admin.post('/api/clients', { ...staffMember, providerType: null, employeeType: '' })),
    ).toEqual({ providerType: REQUIRED, employeeType: REQUIRED });
    const { id } = await hire({ facId: undefined, facilities: [2, 1] });
    await hire({ staffId: 'S2', firstName: 'Bo', employeeType: 'Physician' });
    const names = async (path) => (await accepted(admin.get(path))).map(({ firstName }) => firstName);
    expect(await names('/api/clients/staff-abridged?status=C&facIds=1')).toEqual(['Bo', 'Sam']);
    expect(await names('/api/clients/search?employeeType=Physician')).toEqual(['Bo']);
    expect(await errorsOf(admin.put(`/api/clients/${id}`, { facilities: [] }))).toEqual({ facilities: REQUIRED });
    expect(await accepted(admin.put(`/api/clients/${id}`, { facilities: [1], status: 'D' }))).toMatchObject({
      facId: 1,
      facility: 'Test Lodge',
      status: 'D',
    });
    expect(await names('/api/clients/staff-abridged?status=C')).toEqual(['Bo']);
  });

  test('who prescribe are known to a nurse by name, and by nothing else', async () => {
    const { admin, nurse, hire } = await openWard();
    const { id } = await hire({ providerType: 'Yes' });
    await hire({ staffId: 'S2' });
    const path = '/api/clients/search?providerType=Yes&status=C&clientType=Staff&facId=1';
    expect(await accepted(admin.get(path))).toEqual([{ id, firstName: 'Sam', lastName: 'Stone', staffId: 'S1' }]);
    expect(await accepted(nurse.get(path))).toEqual([{ id, firstName: 'Sam', lastName: 'Stone', staffId: null }]);
    expect(await verdict(nurse.get(`/api/clients/${id}`))).toBe('404 not-found');
    await accepted(admin.put(`/api/clients/${id}`, { status: 'D' }));
    expect(await accepted(nurse.get(path))).toEqual([]);
  });
});

test.each([
  ['adtEnabled', ['create', 'edit', 'immunize']],
  ['recordsIntegrationEnabled', ['create', 'edit', 'assign', 'immunize']],
  ['staffManagedElsewhere', ['hire', 'inactivate']],
])('%s locks exactly %j, and lets queued work through', async (setting, locked) => {
  const { admin, admit, hire, queuedBy } = await openWard();
  const [{ id }, staff] = [await admit(), await hire()];
  await accepted(admin.put('/api/organization/settings', { [setting]: true }));
  const calls = {
    create: () => admin.post('/api/clients', { ...resident, patientId: '8' }),
    edit: () => admin.put(`/api/clients/${id}`, { city: 'Elora' }),
    assign: () => admin.post(`/api/client/${id}/bed/assign`, { id: 1 }),
    immunize: () => admin.post('/api/immunization', { ...dose, clientId: id }),
    note: () => admin.post('/api/client/new/note', { refId: id, content: 'Hello' }),
    hire: () => admin.post('/api/clients', { ...staffMember, staffId: 'S2' }),
    inactivate: () => admin.put(`/api/clients/${staff.id}`, { status: 'D' }),
    immunizeStaff: () => admin.post('/api/immunization', { ...dose, clientId: staff.id }),
    queued: () => queuedBy('nurse').put(`/api/clients/${id}`, { middleName: 'Zoë' }, keyed()),
  };
  for (const [name, call] of Object.entries(calls))
    expect([name, await verdict(call())]).toEqual([name, locked.includes(name) ? '409 owned-elsewhere' : '200']);
});

test('keeps notes on a person, newest first, and deletes one', async () => {
  const { admit, nurse, clock } = await openWard();
  const { id: refId } = await admit();
  expect(await errorsOf(nurse.post('/api/client/new/note', { refId, content: ' ' }))).toEqual({ content: REQUIRED });
  const [first] = await accepted(nurse.post('/api/client/new/note', { refId, content: 'First', created: 1 }));
  expect(first).toMatchObject({ refId, content: 'First', created: clock.now, createdBy: 'nurse' });
  clock.now = '2026-03-10T15:01:00.000Z';
  expect(await accepted(nurse.post('/api/client/new/note', { refId, content: 'Second' }))).toMatchObject([
    { content: 'Second' },
    { content: 'First' },
  ]);
  expect(await accepted(nurse.post('/api/client/delete/note', first))).toMatchObject([{ content: 'Second' }]);
});

test('keeps standing flags with their dates, and shows them with the person on a case', async () => {
  const { admit, nurse, openCase } = await openWard();
  const person = await admit();
  const path = `/api/clients/${person.id}/flags`;
  expect(
    await errorsOf(nurse.post(path, { kind: 'organism', startDate: '2026-03-02', endDate: '2026-03-01' })),
  ).toEqual({
    organism: REQUIRED,
    endDate: 'End date cannot be before the start date',
  });
  const { flags } = await accepted(nurse.post(path, { kind: 'catheter', startDate: '2026-03-01' }));
  await accepted(nurse.post(path, { kind: 'organism', organism: 'VRE', startDate: '2026-02-01' }));
  await accepted(nurse.post(path, { flagId: flags[0].id, endDate: '2026-03-08' }));
  expect((await openCase(person)).client.flags).toMatchObject([
    { kind: 'catheter', endDate: '2026-03-08' },
    { organism: 'VRE', endDate: null },
  ]);
});

test('takes a photo as a form, and serves it for a bearer token or a photo ticket only', async () => {
  const { admit, nurse, app, tokens, as, clock } = await openWard();
  const { id } = await admit();
  const bytes = Buffer.from('\xff\xd8\xff a picture', 'latin1');
  const form = (content) =>
    Buffer.concat([
      Buffer.from('--b\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'),
      content,
      Buffer.from('\r\n--b--\r\n'),
    ]);
  const upload = (content) =>
    nurse.post(`/api/clients/photo/${id}`, form(content), { 'content-type': 'multipart/form-data; boundary=b' });
  expect(await errorsOf(upload(Buffer.from('%PDF-1.7')))).toEqual({ photo: 'Use a JPEG, PNG or WebP image' });
  const { photoUrl } = await accepted(upload(bytes));

  const ticketOf = async (client) => (await accepted(client.post('/api/files/photo-ticket'))).ticket;
  const fetchWith = (token) => app.inject({ url: `${photoUrl}?access_token=${token}` });
  const ticket = await ticketOf(nurse);
  const { accessToken } = await tokens.startSession({ username: 'nurse', roles: [], facilityIds: [] }, null);
  expect((await fetchWith(ticket)).rawPayload).toEqual(bytes);
  expect((await app.inject({ url: photoUrl, headers: { authorization: `Bearer ${accessToken}` } })).rawPayload).toEqual(
    bytes,
  );
  expect((await fetchWith(accessToken)).statusCode).toBe(401);
  expect((await fetchWith(await ticketOf(as('outsider')))).statusCode).toBe(404);
  clock.now = '2026-03-10T15:06:00.000Z';
  expect((await fetchWith(ticket)).statusCode).toBe(401);
});

describe('merging two records', () => {
  async function twins() {
    const ward = await openWard();
    const kept = await ward.admit({ admissionDate: '2026-03-01', city: 'Guelph' });
    const other = await ward.admit({
      patientId: '700',
      firstName: 'Addie',
      admissionDate: '2026-02-20',
      bedId: 2,
      city: 'Elora',
      dateOfBirth: '1940-01-01',
    });
    return {
      ...ward,
      kept,
      other,
      merge: () => accepted(ward.nurse.post(`/api/clients/${kept.id}/merge`, { otherId: other.id })),
    };
  }

  test('keeps everything from both, counts shared days once, and finds the person by either name', async () => {
    const { nurse, kept, other, merge, openCase, count } = await twins();
    const cases = [
      await openCase(kept),
      await openCase(other, {
        onsetDate: '2026-03-06',
        precautions: [{ precautionId: 1, startDate: '2026-03-06T15:00:00Z' }],
      }),
    ];
    await accepted(nurse.post('/api/immunization', { ...dose, clientId: other.id }));
    await accepted(nurse.post('/api/client/new/note', { refId: other.id, content: 'Likes tea' }));
    await accepted(nurse.post(`/api/clients/${other.id}/flags`, { kind: 'catheter', startDate: '2026-03-02' }));

    expect(await merge()).toMatchObject({
      firstName: 'Ada',
      patientId: '007',
      city: 'Guelph',
      dateOfBirth: '1940-01-01',
      bedId: 2,
      alsoKnownAs: ['Addie Lovell · 700'],
    });
    expect(
      (await accepted(nurse.get(`/api/clients/${other.id}/timeline`))).events.map(
        ({ date, title }) => `${date.slice(5)} ${title}`,
      ),
    ).toEqual([
      '03-10 Note by nurse',
      '03-06 Start of Contact precautions',
      '03-06 GI case began',
      '03-05 GI case began',
      '03-02 Flagged: Catheter',
      '03-01 Influenza immunization',
      '02-20 Admitted',
    ]);
    expect(await accepted(nurse.get(`/api/clients/${kept.id}/symptomDetails?resolved=false`))).toMatchObject([
      { duplicateOf: cases[0].id },
      { id: cases[0].id },
    ]);
    expect(await accepted(nurse.get(`/api/clients/${kept.id}/symptomDetails?resolved=true`))).toEqual([]);
    expect(await accepted(nurse.get('/api/census/resident-days?start=2026-01-01&end=2026-03-31'))).toMatchObject([
      { total: 9 },
      { total: 10 },
    ]);
    expect([await count('/api/clients'), await count('/api/clients?name=addie+700')]).toEqual([1, 1]);
  });

  test('sends work that was queued for the other record to the one that was kept', async () => {
    const { kept, other, merge, queuedBy, count } = await twins();
    await merge();
    await accepted(queuedBy('colleague').post('/api/immunization', { ...dose, clientId: other.id }, keyed()));
    expect(await count(`/api/immunization?clientId=${kept.id}`)).toBe(1);
  });

  test('keeps them in the home when only the other record was discharged', async () => {
    const { nurse, other, merge } = await twins();
    await accepted(nurse.delete(`/api/clients/${other.id}/discharge?date=2026-03-05`));
    expect(await merge()).toMatchObject({ status: 'C', bedId: null });
  });

  test('does not bring back someone who was discharged by merging their forgotten duplicate, whose ID stays taken', async () => {
    const { admin, admit } = await openWard();
    const [kept, other] = [
      await admit({ admissionDate: '2026-02-01' }),
      await admit({ patientId: '8', admissionDate: '2026-02-05' }),
    ];
    await accepted(admin.post(`/api/clients/${kept.id}/stays`, { kind: 'discharge', date: '2026-03-01' }));
    expect((await accepted(admin.post(`/api/clients/${kept.id}/merge`, { otherId: other.id }))).status).toBe('D');
    expect(await verdict(admin.post('/api/clients', { ...resident, patientId: '8' }))).toBe('409 duplicate-person');
  });

  test('refuses a record with itself, or a resident with staff', async () => {
    const { admin, kept, hire } = await twins();
    for (const otherId of [kept.id, (await hire()).id])
      expect(await errorsOf(admin.post(`/api/clients/${kept.id}/merge`, { otherId }))).toHaveProperty('otherId');
  });
});
