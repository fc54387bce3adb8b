import { expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { renameKeys, requestFor, spellingOf } from '../../src/domain/core/route';
import { entryWords } from '../../src/domain/entry-words';
import { commands, queries } from '../../src/domain/registry';
import { adapterQueries } from '../../src/server/adapters';
import { saveUser, users } from '../support/clinic';
import { deviceOf } from '../support/test-device';
import { accepted, culture, openWard, prescription, resolution } from './ward';

const allQueries = [...queries.values(), ...adapterQueries];
const ids = Array.from({ length: 20 }, (_, at) => `00000000-0000-7000-8000-0000000000${10 + at}`);
const [
  personId,
  caseId,
  observationId,
  otherId,
  noteId,
  stayId,
  doseId,
  twinId,
  caseNoteId,
  precautionId,
  labId,
  treatmentId,
  auditId,
  outbreakId,
  mistakeId,
  planId,
  deficiencyId,
  draftId,
  chartId,
] = ids;
const dose = { description: ' influenza ', date: '2026-03-01', declined: 'no', vaccineType: 'Unknown' };
const seen = { facilityId: 1, unitId: 1, workerType: 'Nurse', moment: { id: 1 }, outcome: { outcome: 'Rub' } };

/** An input for each command, in an order that can run, using the forms that parsing changes. */
const examples = {
  'organization.setUp': { organizationName: ' Test Homes ' },
  'settings.update': { idleLockMinutes: 5, from: { idleLockMinutes: 10 } },
  'facility.create': { id: 3, displayText: 'Test Manor', type: 'RET', timeZone: 'UTC', units: [] },
  'contacts.save': { contact1: ' Public health ', contact2: '' },
  'facility.update': { id: 3, displayText: ' Test Court ', category: 'Ontario' },
  'category.rename': { category: 'Ontario', subCategory: 'Central', displayText: ' Middle ' },
  'unit.create': { facilityId: 3, displayText: ' Oak ', code: '', rooms: [] },
  'unit.update': { id: 4, code: ' O ', from: { code: 'OAK' } },
  'unit.addRooms': { id: 4, rooms: [{ displayText: ' 1 ', beds: ['A'] }] },
  'unit.updateRoom': { id: 1, roomId: 2, beds: [{ displayText: ' B ' }] },
  'list.addEntry': { list: 'routes', displayText: ' Sublingual ' },
  'list.updateEntry': { list: 'routes', id: 1, archived: true },
  'list.moveEntry': { list: 'routes', id: 3, direction: 'up' },
  'person.create': {
    id: personId,
    facilityId: 1,
    unitId: 1,
    bedId: 1,
    firstName: ' Ada ',
    middleName: '',
    lastName: 'Lovell',
    patientId: '007',
  },
  'person.update': { id: personId, city: 'Elora', from: { city: null } },
  'person.saveFlag': { id: personId, kind: 'organism', organism: ' MRSA ', startDate: '2026-03-01' },
  'person.merge': { id: personId, otherId },
  'person.addNote': { id: noteId, refId: personId, content: ' Likes tea ' },
  'person.deleteNote': { id: noteId },
  'stay.record': { id: personId, stayId, kind: 'leave', date: '2026-03-02', until: '2026-03-04' },
  'stay.correct': { id: stayId, date: '2026-03-03', from: { date: '2026-03-02' } },
  'stay.delete': { id: stayId },
  'bed.assign': { id: personId, bedId: 2 },
  'bed.unassign': { id: personId },
  'person.discharge': { id: personId, date: '2026-03-10' },
  'immunization.record': { id: doseId, personId, ...dose },
  'immunization.recordBatch': { personIds: [personId, personId], ...dose },
  'immunization.update': { id: doseId, lotNumber: ' 7 ', from: { lotNumber: null } },
  'immunization.delete': { id: doseId, seenRevision: 2 },
  'case.create': {
    id: caseId,
    personId,
    infectionSite: 'GI',
    symptomIds: [1],
    onsetDate: Date.UTC(2026, 2, 5, 12),
    precautions: [{ precautionId: 1, startDate: '2026-03-05T08:00:00-05:00' }],
  },
  'case.resolve': { id: caseId, ...resolution },
  'case.reopen': { id: caseId, seenRevision: 2, allowDuplicate: false },
  'case.update': { id: caseId, contact: '', isolationEnd: null, origin: ' HAI ' },
  'case.saveSymptoms': { id: caseId, symptomIds: [{ id: 1 }, 1, 2], otherSymptoms: [{ displayText: ' Cramps ' }] },
  'case.changeSite': { id: caseId, infectionSite: 'ARO', allowDuplicate: true },
  'case.validate': { id: caseId },
  'case.merge': { id: caseId, otherId: twinId },
  'case.addNote': { id: caseNoteId, refId: caseId, content: ' Drinking well ' },
  'case.deleteNote': { id: caseNoteId },
  'precaution.add': { precautions: [{ id: precautionId, personId, precautionId: 2, startDate: Date.UTC(2026, 2, 6) }] },
  'precaution.update': { id: precautionId, endDate: '2026-03-07T08:00:00-05:00' },
  'precaution.delete': { id: precautionId },
  'lab.record': { ...culture, id: labId, personId, caseId, organism: { displayText: 'MRSA' } },
  'lab.update': { id: labId, notes: ' Repeated ' },
  'lab.recordBatch': { ...culture, personIds: [personId, personId] },
  'lab.updateBatch': { labId: ' L1 ', where: { result: 'Positive' }, to: { result: 'Negative', organism: '' } },
  'lab.delete': { id: labId },
  'treatment.record': { ...prescription, id: treatmentId, caseId },
  'treatment.update': { id: treatmentId, dosage: ' 500 mg ' },
  'treatment.timeOut': {
    id: treatmentId,
    decision: 'changeRoute',
    reviewed: '2026-03-08',
    reviewedBy: ' A nurse ',
    next: { route: 'Intravenous' },
  },
  'treatment.delete': { id: treatmentId },
  'observation.record': {
    observations: [
      { ...seen, id: observationId },
      { ...seen, collectionDate: '2026-03-09T23:00:00-05:00', otherMoments: [2] },
    ],
  },
  'observation.update': { id: observationId, comments: ' Rings ', collectionDate: '2026-03-09T12:00:00Z' },
  'observation.delete': { id: observationId, seenRevision: 2 },
  'observation.setQuota': { id: 1, monthlyQuota: 40 },
  'ppe.record': { id: auditId, facilityId: 1, unitId: 1, workerTypeId: 'Nurse', auditTypeId: 1, answers: { 1: 'Rub' } },
  'ppe.update': { id: auditId, recordedLocalTimestamp: '2026-03-09 08:00', seconds: { 1: 12 } },
  'ppe.delete': { id: auditId },
  'residentDays.save': { entries: [{ facilityId: 1, unitId: 0, year: 2026, month: 1, total: 90 }] },
  'case.createBatch': {
    infectionSite: 'BSI',
    precautionIds: [1],
    people: [{ personId, onsetDate: '2026-03-05', onsetTime: '' }],
  },
  'outbreak.declare': {
    id: outbreakId,
    facilityId: 1,
    scope: 'Facility',
    typeValue: 'ARO',
    declaredDate: '2026-03-06',
    organism: 'MRSA',
    caseNumber: 12,
  },
  'outbreak.update': { id: outbreakId, notes: ' Two units ', checklist: ['Call'] },
  'outbreak.saveChecklist': { id: outbreakId, checklist: [{ text: ' Call ', checked: true }] },
  'outbreak.unlinkCase': { id: outbreakId, caseId },
  'outbreak.linkCase': { id: outbreakId, caseId },
  'outbreak.markSent': { id: outbreakId, lines: [] },
  'outbreak.delete': { id: mistakeId },
  'outbreak.dismissSignal': { unitId: 1, siteId: 1, kind: 'threshold', caseIds: [caseId], reason: ' Laxatives ' },
  'outbreakConfig.save': { id: 1, checkList: [' Call ', ''] },
  'floorPlan.set': { id: 1, image: null, from: { image: null } },
  'floorPlan.placeBed': { unitId: 1, id: 2, x: 12.5, y: 40 },
  'plan.create': { id: planId, name: ' Survey ', facility: 'Test Lodge', assignedTo: 'A lead', progress: 'Reviewing' },
  'plan.update': { id: planId, actionplantext: 'One\nTwo & <three>', draftedBy: null },
  'plan.delete': { id: draftId },
  'deficiency.add': { planId, id: deficiencyId, deficiencyType: ' F880 ', severityLevel: 'high' },
  'deficiency.update': { planId, id: deficiencyId, owner: ' A lead ', description: '' },
  'deficiency.delete': { planId, id: deficiencyId },
  'chart.generate': {
    id: chartId,
    requestedSeries: ['UTIs by unit', { name: 'Hand Hygiene', type: 'Line' }],
    dateRange: { start: '2026-01-01', end: '2026-03-01' },
  },
  'chart.message': { chartId, messages: [{ sender: 'user', message: ' by week ' }] },
  'chart.regenerate': { chartId, messages: 'by month' },
};

test.each([...commands.keys()])('%s accepts its own parsed input, as a tablet queues it', (name) => {
  expect(examples).toHaveProperty([name]);
  const { input } = commands.get(name);
  const queued = JSON.parse(JSON.stringify(input.parse(examples[name])));
  expect(input.parse(queued)).toEqual(queued);
});

test('answers every call in the shape that it declares', async () => {
  const { admin, database, admit, openCase, declare } = await openWard();
  await declare({ id: mistakeId });
  await accepted(admin.post('/api/compliance', { ...examples['plan.create'], id: draftId }));
  await openCase(await admit({ id: otherId, patientId: '8' }), { id: twinId, infectionSite: 'ARO', symptomIds: [] });
  await database.write((sql) => saveUser(sql, { ...users.admin, facilityIds: [1, 2, 3] }));
  // The clinic is set up already, and that happens only once.
  const calls = Object.entries(examples)
    .slice(1)
    .map(([name, input]) => [commands.get(name), input]);
  const inPath = {
    'list.get': { list: 'symptoms' },
    'cases.customSymptoms': { id: 1 },
    'people.bedHistory': { occId: personId },
    'census.onDay': { date: '2026-03-05' },
    'census.residentDays': { start: '2026-03-01', end: '2026-03-31' },
    'immunizations.campaign': { description: 'Influenza', season: 2025 },
    'immunizations.seasonDoses': { description: 'Influenza', season: 2025 },
    'people.searchAlias': { n: 1 },
    'floorMap.read': { unitId: 1 },
    'floorMap.workbook': { unitId: 1 },
    'plans.draft': { facilityIds: [1], deficiencies: [] },
    'charts.view': { chartId },
    'units.get': { id: 1 },
    'charts.draw': { series: [{ dataset: 'cases' }], from: '2026-03-01', to: '2026-03-10', timeScale: 'day' },
  };
  for (const [{ name, route, output }, input] of [
    ...calls,
    ...allQueries.map((query) => [
      query,
      inPath[query.name] ??
        (query.route.path.includes(':id')
          ? { id: { cases: caseId, outbreaks: outbreakId, plans: planId }[query.name.split('.')[0]] ?? personId }
          : {}),
    ]),
  ]) {
    const { method, path, body } = requestFor(route, input);
    const reply = await accepted(admin[method.toLowerCase()](path, body));
    expect([name, output.safeParse(renameKeys(reply, spellingOf(route).fromWire)).error]).toEqual([name, undefined]);
  }
});

test('publishes every declared route in OpenAPI, to anyone', async () => {
  const { openapi, paths } = await accepted((await openWard()).anonymous.get('/api/openapi.json'));
  expect(openapi).toMatch(/^3\./);
  for (const { name, route } of [...commands.values(), ...allQueries]) {
    expect(paths[route.path.replace(/:(\w+)/g, '{$1}')][route.method.toLowerCase()]).toMatchObject({
      operationId: name,
      responses: {
        200: { content: { 'application/json': {} } },
        default: { content: { 'application/problem+json': {} } },
      },
    });
  }
  for (const path of ['/api/auth/login', '/api/auth/refresh', '/api/auth/logout'])
    expect(paths[path].post.security).toEqual([]);
});

test('publishes fields under their names on the wire', async () => {
  const { paths } = await accepted((await openWard()).anonymous.get('/api/openapi.json'));
  const json = ({ content }) => content['application/json'].schema;
  const { requestBody, responses } = paths['/api/infection'].post;
  expect(json(requestBody).required).toEqual(['clientId', 'infectionSite', 'onsetDate']);
  expect(Object.keys(json(responses[200]).properties)).toEqual(
    expect.arrayContaining(['client', 'facId', 'nextOfNotified']),
  );
  expect(json(paths['/api/handhygiene/observations'].post.requestBody).type).toBe('array');
  expect(paths['/api/clients'].get.parameters).toContainEqual(expect.objectContaining({ in: 'query', name: 'facIds' }));
});

test.each([...commands.values()].filter((command) => !command.onlineOnly).map(({ name }) => name))(
  '%s has words for the sync page',
  (name) => {
    expect(entryWords.has(name)).toBe(true);
  },
);

test('a tablet takes all the work on a case offline, says what each entry is, and sends it', async () => {
  const ward = await openWard();
  await ward.admit({ id: personId });
  await ward.openCase({ id: personId }, { id: twinId, infectionSite: 'ARO', symptomIds: [] });
  const device = await deviceOf(ward, 'nurse');
  const work = Object.entries(examples).filter(([name]) => /^(case|precaution|lab|treatment)\./.test(name));
  for (const [name, input] of work) await device.save(commands.get(name), { ...input, seenRevision: undefined });
  const described = JSON.stringify(await describeOutbox(device.account));
  expect(described.match(/"title":"[^"]*Ada Lovell/g).length).toBeGreaterThan(work.length / 2);
  await device.sync();
  expect(await device.outbox()).toEqual([]);
  expect(await ward.readCase(caseId)).toMatchObject({
    infectionSite: 'ARO',
    prescriptions: [{ route: 'Intravenous' }],
  });
});
