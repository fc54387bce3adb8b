import { expect, test } from 'vitest';
import { decideOnRoommates, updateContact } from '../../src/domain/contacts/contact-commands';
import { contactsOfSource } from '../../src/domain/contacts/list-contacts';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, REQUIRED, verdict } from './ward';

const admissionDate = '2026-01-05';
const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;
const ofCase = ({ id }) => ({ sourceKind: 'case', sourceId: id });
const ofOutbreak = ({ id }) => ({ sourceKind: 'outbreak', sourceId: id });

/** On 10 March. Ada and Bea share room 101, and Cy has 102. Ada's GI case began on the 5th. */
async function withCase() {
  const ward = await openWard();
  const people = [];
  for (const [at, firstName] of ['Ada', 'Bea', 'Cy'].entries())
    people.push(await ward.admit({ firstName, patientId: `${at}`, bedId: at + 1, admissionDate }));
  const [ada, bea, cy] = people;
  const infection = await ward.openCase(ada);
  const post = (path, body, by = 'admin') => accepted(ward.as(by).post(path, body));
  const trace = ({ sourceKind, sourceId, carrierId }, by = 'admin') =>
    accepted(
      ward
        .as(by)
        .get(`/api/contact-tracing/sources/${sourceKind}/${sourceId}${carrierId ? `?carrierId=${carrierId}` : ''}`),
    );
  return {
    ...ward,
    ada,
    bea,
    cy,
    infection,
    source: ofCase(infection),
    post,
    trace,
    goTo: (day) => void (ward.clock.now = `${march(day)}T15:00:00.000Z`),
    decide: (source, { id }, more = {}) =>
      post('/api/contact-tracing/roommates', { ...source, clientIds: [id], accept: true, ...more }),
    add: (source, { id }, more = {}) =>
      post('/api/contact-tracing/contacts', {
        ...source,
        clientIds: [id],
        how: 'tableMate',
        lastExposure: march(9),
        ...more,
      }),
    change: ({ id }, changes) => ward.as('admin').patch(`/api/contact-tracing/contacts/${id}`, changes),
    stay: ({ id }, stay) => post(`/api/clients/${id}/stays`, stay),
    exposures: ({ id }, by = 'admin') => accepted(ward.as(by).get(`/api/clients/${id}/exposures`)),
    round: async (by = 'admin') =>
      (await accepted(ward.as(by).get('/api/round')))
        .flatMap(({ stops }) => stops)
        .flatMap(({ client, tasks }) =>
          tasks
            .filter(({ kind }) => kind === 'contact')
            .map(({ title, detail }) => `${client.firstName}: ${title}. ${detail}`),
        ),
    watches: async (day, by = 'admin') =>
      (await accepted(ward.as(by).get(`/api/shift/sheet?unitId=1&date=${march(day)}&start=07:00`))).rows
        .filter(({ clientId }) => clientId !== ada.id)
        .flatMap(({ reasons }) => reasons),
  };
}

test("a roommate's watch moves on while they share the room, and runs out three days after the case ends", async () => {
  const { trace, decide, source, bea, infection, post, goTo, round, watches, admin } = await withCase();
  expect(await trace(source)).toMatchObject({
    contacts: [],
    roommates: [{ name: 'Bea Lovell', exposedUntil: march(10), sharesRoom: true, proposed: true }],
  });
  expect(await round()).toEqual([]);
  expect(await decide(source, bea)).toMatchObject({
    roommates: [],
    contacts: [{ firstExposure: march(3), exposedUntil: march(10), watchEnds: march(13), swabState: 'notNeeded' }],
  });
  expect((await accepted(admin.get(`/api/clients/${bea.id}/timeline`))).events).toContainEqual({
    kind: 'contact',
    date: march(3),
    title: 'GI contact',
    detail: 'Roommate. Exposed to the GI case of Ada Lovell',
  });

  goTo(15);
  expect(await round()).toEqual(['Bea: GI contact. Still shares the room']);
  await post(`/api/infection/${infection.id}/resolve`, { resolutionDate: march(14), outcome: 'Resolved' });
  goTo(17);
  expect(await round()).toEqual(['Bea: GI contact. Watch until 17-03-2026']);
  goTo(18);
  expect(await round()).toEqual([]);
  expect(await trace(source)).toMatchObject({ roommates: [], contacts: [{ state: 'over', exposedUntil: march(14) }] });
  expect([await watches(2), await watches(17), await watches(18)]).toEqual([[], ['GI contact, until 17-03-2026'], []]);
});

test('the period follows the organism as it becomes known, and a typed date stands until it is cleared', async () => {
  const { add, trace, change, cy, declare, admin } = await withCase();
  const outbreak = await declare({ typeValue: 'Respiratory' });
  const [contact] = (await add(ofOutbreak(outbreak), cy)).contacts;
  expect(contact).toMatchObject({ label: 'Respiratory contact', watchEnds: march(16) });
  await accepted(admin.patch(`/api/outbreak/${outbreak.id}`, { organism: ['Influenza A', 'SARS-CoV-2'] }));
  expect((await trace(ofOutbreak(outbreak))).contacts).toMatchObject([{ watchEnds: march(19) }]);
  expect(await accepted(change(contact, { watchUntil: march(12) }))).toMatchObject({ watchEnds: march(12) });
  expect(await accepted(change(contact, { watchUntil: null, lastExposure: march(7) }))).toMatchObject({
    watchEnds: march(17),
  });
  // An earlier exposure changes nothing, and a later one starts the watch again.
  expect((await add(ofOutbreak(outbreak), cy, { lastExposure: march(6) })).contacts).toMatchObject([
    { watchEnds: march(17) },
  ]);
  await accepted(change(contact, { watchUntil: march(8) }));
  expect((await add(ofOutbreak(outbreak), cy, { lastExposure: march(10) })).contacts).toMatchObject([
    { watchEnds: march(20) },
  ]);
});

test('proposes nobody for an infection that does not spread, or who was away', async () => {
  const { trace, openUti, ada, bea, stay, source } = await withCase();
  expect((await trace(ofCase(await openUti(ada)))).roommates).toEqual([]);
  await stay(bea, { kind: 'leave', date: march(2) });
  expect((await trace(source)).roommates).toEqual([]);
});

test('a roommate who was set aside is proposed again only by a new exposure', async () => {
  const { trace, decide, source, bea, stay, goTo, round } = await withCase();
  expect(await decide(source, bea, { accept: false })).toMatchObject({
    roommates: [],
    contacts: [{ state: 'setAside' }],
  });
  goTo(14);
  await stay(bea, { kind: 'leave', date: march(12) });
  expect([(await trace(source)).roommates, await round()]).toEqual([[], []]);
  await stay(bea, { kind: 'return', date: march(14) });
  expect((await trace(source)).roommates).toMatchObject([{ name: 'Bea Lovell' }]);
  expect((await decide(source, bea, { accept: false })).roommates).toEqual([]);
  expect((await decide(source, bea)).contacts).toMatchObject([{ state: 'watching' }]);
});

test('a contact of a case and of its outbreak is one line everywhere', async () => {
  const { trace, decide, add, source, bea, cy, infection, declare, round, watches, admin } = await withCase();
  const outbreak = await declare({ caseIds: [infection.id] });
  expect((await trace(ofOutbreak(outbreak))).roommates).toMatchObject([{ sharedWith: ['R1'] }]);
  await decide(source, bea);
  expect(await trace(ofOutbreak(outbreak))).toMatchObject({ roommates: [], contacts: [{ name: 'Bea Lovell' }] });
  await decide(ofOutbreak(outbreak), bea, { swabDue: true });
  await add(ofOutbreak(outbreak), cy);
  expect(await round()).toEqual([
    'Bea: GI contact. Still shares the room. Swab due 10-03-2026',
    'Cy: GI contact. Watch until 12-03-2026',
  ]);
  expect(await watches(10)).toEqual(['GI contact, until 13-03-2026, swab due', 'GI contact, until 12-03-2026']);
  expect((await trace(source)).contacts.map(({ name }) => name)).toEqual(['Bea Lovell']);

  const { tables } = await accepted(admin.post(`/api/outbreak/${outbreak.id}/summary/export`, {}));
  expect(tables.find(({ title }) => title === 'Contacts').rows.slice(0, 4)).toEqual([
    ['Contacts followed up', 2, 0],
    ['Of those, roommates', 1, 0],
    ['Became a case or a carrier', 0, 0],
    ['Still being watched', 2, 0],
  ]);
  expect(JSON.stringify(tables)).not.toContain('Lovell');
});

test('another infection of the same site does not end a watch, or keep a roommate from being proposed', async () => {
  const { trace, add, ada, bea, cy, openCase, declare } = await withCase();
  const illness = { symptomIds: [], otherSymptoms: ['Unwell'], onsetDate: march(9), allowDuplicate: true };
  const open = (person, infectionSite, infectionType) => openCase(person, { infectionSite, infectionType, ...illness });
  const stateIn = async (source) => (await trace(source)).contacts.map(({ state }) => state);
  const scabies = ofCase(await open(ada, 'Skin', 'Scabies'));
  await add(scabies, cy);
  await open(bea, 'Skin', 'Fungal');
  await open(cy, 'Skin', 'Fungal');
  expect(await stateIn(scabies)).toEqual(['watching']);
  expect((await trace(scabies)).roommates).toMatchObject([{ name: 'Bea Lovell', proposed: true }]);
  await open(cy, 'Skin', 'Scabies');
  expect(await stateIn(scabies)).toEqual(['case']);

  const outbreakOf = async (organism) => ofOutbreak(await declare({ typeValue: 'Respiratory', organism: [organism] }));
  const [pertussis, influenza] = [await outbreakOf('Bordetella pertussis'), await outbreakOf('Influenza A')];
  for (const source of [pertussis, influenza]) await add(source, cy);
  await open(cy, 'Respiratory');
  expect([await stateIn(pertussis), await stateIn(influenza)]).toEqual([['watching'], ['case']]);
});

test('a contact leaves the round on becoming a case, dying or leaving, and returns if that was a mistake', async () => {
  const { trace, decide, add, source, bea, cy, openCase, admit, stay, round, admin } = await withCase();
  const dee = await admit({ firstName: 'Dee', patientId: '9', admissionDate });
  await decide(source, bea);
  for (const person of [cy, dee]) await add(source, person);
  const own = await openCase(bea, { onsetDate: march(9) });
  await stay(cy, { kind: 'death', date: march(10) });
  await stay(dee, { kind: 'discharge', date: march(10) });
  const states = async () => Object.fromEntries((await trace(source)).contacts.map(({ name, state }) => [name, state]));
  expect(await states()).toEqual({ 'Bea Lovell': 'case', 'Cy Lovell': 'died', 'Dee Lovell': 'left' });
  expect(await round()).toEqual([]);
  await accepted(admin.put(`/api/symptomDetails/${own.id}`, { active: false }));
  expect(await round()).toHaveLength(1);
});

test('a transfer takes the watch to the new home, which learns nothing of who the source is', async () => {
  const { decide, source, bea, stay, goTo, round, exposures, trace } = await withCase();
  await decide(source, bea);
  goTo(15);
  await stay(bea, { kind: 'transfer', date: march(14), facId: 2, unitId: 3 });
  expect(await round('outsider')).toEqual(['Bea: GI contact. Watch until 17-03-2026']);
  expect(await exposures(bea, 'outsider')).toMatchObject([{ source: null }]);
  expect((await trace(source, 'nurse')).contacts).toMatchObject([{ name: 'Now at another facility', state: 'left' }]);
});

test('contacts follow a merged case or person, go back when that is undone, and end with a deleted source', async () => {
  const { trace, add, source, ada, cy, infection, openCase, admit, post, round, exposures, admin } = await withCase();
  const twin = await openCase(ada, { allowDuplicate: true });
  const again = await admit({ firstName: 'Cyril', patientId: '9', admissionDate });
  await add(ofCase(twin), again);
  await add(source, cy, { lastExposure: march(8) });
  await post(`/api/infection/${infection.id}/merge`, { otherId: twin.id });
  await post(`/api/clients/${cy.id}/merge`, { otherId: again.id });
  expect((await trace(source)).contacts).toMatchObject([{ name: 'Cy Lovell', exposedUntil: march(9) }]);
  expect(await round()).toEqual(['Cy: GI contact. Watch until 12-03-2026']);
  await post(`/api/clients/${cy.id}/unmerge`, { otherId: again.id });
  await post(`/api/infection/${infection.id}/unmerge`, { otherId: twin.id });
  expect((await trace(source)).contacts).toMatchObject([{ name: 'Cy Lovell', exposedUntil: march(8) }]);
  await accepted(admin.put(`/api/symptomDetails/${twin.id}`, { active: false }));
  expect(await exposures(again)).toMatchObject([{ state: 'sourceDeleted' }]);
  expect(await round()).toEqual(['Cy: GI contact. Watch until 11-03-2026']);
});

test("a carrier's roommate is owed a swab until a lab result answers it", async () => {
  const { trace, decide, ada, bea, post, addLab, goTo, round, exposures } = await withCase();
  const flagId = crypto.randomUUID();
  const strain = { kind: 'organism', organism: 'Klebsiella pneumoniae', resistance: ['carbapenemase'] };
  await post(`/api/clients/${ada.id}/flags`, { flagId, ...strain, startDate: '2026-02-10' });
  const carrier = { sourceKind: 'carrier', sourceId: flagId, carrierId: ada.id };
  expect((await decide(carrier, bea)).contacts).toMatchObject([
    { firstExposure: '2026-01-11', watchEnds: march(31), swabState: 'due', swabDate: march(10) },
  ]);
  // Clearance ends the exposure, and the swab outlasts the watch.
  await post(`/api/clients/${ada.id}/flags`, { flagId, endDate: '2026-02-15' });
  expect(await round()).toEqual([
    'Bea: Klebsiella pneumoniae (Carbapenemase) contact. Watched until 08-03-2026. Swab due 10-03-2026',
  ]);

  goTo(12);
  const swab = { collectionDate: march(11), cultureDate: march(12), source: 'Rectal swab', colonyCount: null };
  await addLab(bea, { ...swab, source: 'Urine, midstream' });
  await addLab(bea, { ...swab, labId: 'L2', reason: 'Contact', result: 'Negative', organism: 'MRSA' });
  await addLab(bea, {
    ...swab,
    labId: 'L3',
    reason: 'Contact',
    result: 'Negative',
    organism: null,
    collectionDate: march(9),
  });
  expect(await exposures(bea)).toMatchObject([{ swabState: 'due', swabResult: null }]);
  await addLab(bea, { ...swab, labId: 'L4', reason: 'Contact', result: 'Pending', organism: null });
  expect([await exposures(bea), await round()]).toMatchObject([
    [{ swabState: 'taken', swabResult: { labId: 'L4' } }],
    [],
  ]);
  await addLab(bea, { ...swab, labId: 'L5', organism: 'Carbapenemase-producing Enterobacterales (CPE)' });
  await addLab(bea, {
    ...swab,
    labId: 'L6',
    reason: 'Contact',
    result: 'Negative',
    organism: null,
    collectionDate: march(12),
  });
  expect(await exposures(bea)).toMatchObject([{ swabState: 'positive', swabResult: { labId: 'L5' } }]);
  await post(`/api/clients/${bea.id}/flags`, { ...strain, startDate: march(11) });
  expect((await trace(carrier)).contacts).toMatchObject([{ state: 'carrier' }]);
});

test('a result from after the watch is another illness, unless it was taken for the contact', async () => {
  const { add, source, cy, addLab, goTo, exposures, infection, ada } = await withCase();
  const stool = { procedure: 'PCR', source: 'Stool', organism: 'Norovirus', colonyCount: null };
  await addLab(ada, { ...stool, caseId: infection.id });
  await add(source, cy);
  goTo(20);
  const late = { ...stool, collectionDate: march(13), cultureDate: march(14) };
  await addLab(cy, late);
  expect(await exposures(cy)).toMatchObject([{ label: 'Norovirus contact', swabState: 'notNeeded' }]);
  await addLab(cy, { ...late, labId: 'L2', reason: 'Contact' });
  expect(await exposures(cy)).toMatchObject([{ swabState: 'positive' }]);
});

test('a nurse watches the contact of a staff case, and gets nothing of that case or of staff contacts', async () => {
  const ward = await withCase();
  const { add, trace, source, cy, hire, openCase, round, watches, admin, nurse } = ward;
  const sam = await hire();
  const illness = await openCase(sam);
  await accepted(
    admin.post('/api/labs', {
      clientId: sam.id,
      caseId: illness.id,
      labId: 'S',
      collectionDate: march(6),
      cultureDate: march(7),
      procedure: 'PCR',
      source: 'Stool',
      reason: 'Symptomatic',
      result: 'Positive',
      organism: 'Salmonella',
    }),
  );
  const [contact] = (await add(ofCase(illness), cy, { how: 'care' })).contacts;
  await add(source, await hire({ firstName: 'Sue', staffId: 'S2' }), { how: 'care' });
  expect(await round()).toEqual([
    'Cy: Salmonella contact. Watch until 16-03-2026',
    'Sue: GI contact. Watch until 12-03-2026',
  ]);
  expect(await round('nurse')).toEqual(['Cy: GI contact. Watch until 16-03-2026']);
  expect(await watches(10, 'nurse')).toEqual(['GI contact, until 16-03-2026']);
  expect((await trace(source, 'nurse')).contacts).toEqual([]);
  expect(await verdict(nurse.get(`/api/contact-tracing/sources/case/${illness.id}`))).toBe('404 not-found');
  const adding = { clientIds: [cy.id], how: 'care', lastExposure: march(9) };
  expect(await verdict(nurse.post('/api/contact-tracing/contacts', { ...adding, ...ofCase(illness) }))).toBe(
    '404 not-found',
  );

  const tablet = await deviceOf(ward, 'nurse');
  await tablet.save(updateContact, { id: contact.id, swab: 'taken', swabDate: march(10) });
  await tablet.sync();
  expect((await trace(ofCase(illness))).contacts).toMatchObject([{ swabState: 'taken', sourceId: illness.id }]);
  const { changes } = await accepted(nurse.post('/api/sync/pull', {}));
  const reaching = JSON.stringify([
    changes.filter(({ kind }) => kind === 'contact'),
    await ward.exposures(cy, 'nurse'),
  ]);
  expect(reaching).toContain(contact.id);
  for (const secret of [sam.id, illness.id, 'Salmonella', 'Stone', '"Staff"', '"fromStaff":true'])
    expect(reaching).not.toContain(secret);

  await accepted(admin.put(`/api/symptomDetails/${illness.id}`, { active: false }));
  expect(await round('nurse')).toEqual([]);
});

test.each([
  [true, true],
  [true, false],
  [false, true],
])('two offline tablets that decide on one roommate (accept: %s, %s) leave one watched contact', async (...accepts) => {
  const ward = await withCase();
  const tablets = [await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')];
  for (const [at, tablet] of tablets.entries())
    await tablet.save(decideOnRoommates, { ...ward.source, personIds: [ward.bea.id], accept: accepts[at] });
  for (const tablet of [...tablets, ...tablets]) await tablet.sync();
  expect(await ward.rowsOf('record_contact')).toHaveLength(1);
  for (const tablet of tablets) {
    expect(await tablet.outbox()).toEqual([]);
    expect((await tablet.query(contactsOfSource, ward.source)).contacts).toMatchObject([{ state: 'watching' }]);
  }
});

test('refuses what cannot be so, and says why', async () => {
  const { add, change, source, ada, cy, admin } = await withCase();
  const adding = (more) =>
    errorsOf(
      admin.post('/api/contact-tracing/contacts', {
        ...source,
        clientIds: [cy.id],
        how: 'other',
        lastExposure: march(9),
        ...more,
      }),
    );
  expect(await adding({ clientIds: [ada.id] })).toEqual({ clientIds: 'Ada Lovell cannot be their own contact' });
  expect(await adding({ lastExposure: march(11) })).toEqual({ lastExposure: 'Last exposure cannot be in the future' });
  expect(await adding({ sourceKind: 'carrier' })).toEqual({ carrierId: REQUIRED });
  expect(
    await errorsOf(admin.post('/api/contact-tracing/roommates', { ...source, clientIds: [cy.id], accept: true })),
  ).toEqual({
    clientIds: 'Cy Lovell has not shared the room',
  });
  const [contact] = (await add(source, cy)).contacts;
  expect(await errorsOf(change(contact, { lastExposure: null, swab: 'due' }))).toEqual({
    lastExposure: REQUIRED,
    swabDate: REQUIRED,
  });
  expect(await errorsOf(change(contact, { watchUntil: march(8), swab: 'taken', swabDate: march(11) }))).toEqual({
    watchUntil: 'The watch cannot end before the exposure',
    swabDate: 'A swab cannot have been taken in the future',
  });
});

test("a staff contact's sick call shows on their watch if it began during it, and never to a nurse", async () => {
  const { add, trace, source, hire, post, round, admin } = await withCase();
  const sam = await hire();
  const ring = (onsetDate, symptom, more) =>
    post('/api/sick-calls', { clientId: sam.id, symptoms: [symptom], onsetDate, ...more });
  await ring(march(2), 'cough', { endedDate: march(3) });
  expect((await add(source, sam, { how: 'care' })).contacts).toMatchObject([{ sickCall: null }]);
  const { absences } = await ring(march(10), 'vomiting');
  expect((await trace(source)).contacts).toMatchObject([{ sickCall: { onsetDate: march(10), symptoms: 'Vomiting' } }]);
  expect(await round()).toEqual(['Sam: GI contact. Sick call: Vomiting, onset 10-03-2026. Watch until 12-03-2026']);
  expect([await round('nurse'), (await trace(source, 'nurse')).contacts]).toEqual([[], []]);
  const call = absences[0].calls.find(({ onsetDate }) => onsetDate === march(10));
  await accepted(admin.delete(`/api/sick-calls/${call.id}`));
  expect((await trace(source)).contacts).toMatchObject([{ sickCall: null }]);
});
