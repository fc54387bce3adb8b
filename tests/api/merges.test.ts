import { describe, expect, test } from 'vitest';
import { DexieStore } from '../../src/device/storage/dexie-store';
import { mergePeople } from '../../src/domain/merges/merge-people';
import { previewPeopleMerge } from '../../src/domain/merges/previews';
import { unmergePeople } from '../../src/domain/merges/unmerge-people';
import { personRecord } from '../../src/domain/people/person';
import { runQuery } from '../../src/domain/run';
import { users } from '../support/clinic';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, resolution, signedInAs, verdict } from './ward';

const KINDS = ['person', 'stay', 'case', 'lab', 'treatment', 'precaution', 'immunization', 'note', 'outbreakCase'];
const STAMPS = ['updated', 'updatedBy', 'revision', 'lineage', 'entryIds'];

/** Today is 10 March 2026. */
async function mergeWard() {
  const ward = await openWard();
  const { admin, rowsOf } = ward;
  const post = (path, body) => accepted(admin.post(path, body));
  const standing = async (kind) =>
    (await rowsOf(`record_${kind}`)).map(({ body }) => JSON.parse(body)).filter(({ active }) => active !== false);
  const pair = (path, action) => (kept, other) =>
    admin.post(`/api/${path}/${kept.id}/${action}`, { otherId: other.id });
  return {
    ...ward,
    post,
    standing,
    merge: pair('clients', 'merge'),
    unmerge: pair('clients', 'unmerge'),
    mergeCases: pair('infection', 'merge'),
    unmergeCases: pair('infection', 'unmerge'),
    stay: (person, kind, date, more) => post(`/api/clients/${person.id}/stays`, { kind, date, ...more }),
    flag: (person, fields) =>
      post(`/api/clients/${person.id}/flags`, { kind: 'organism', organism: 'MRSA', ...fields }),
    read: (person) => accepted(admin.get(`/api/clients/${person.id}`)),
    nights: async () =>
      (await accepted(admin.get('/api/census/resident-days?start=2026-02-01&end=2026-02-28'))).reduce(
        (sum, { total }) => sum + total,
        0,
      ),
    /** Every standing record about people, without who last wrote it. */
    everything: async () => {
      const records = (await Promise.all([...KINDS, 'employment', 'provider'].map(standing))).flat();
      return records.map((record) =>
        Object.fromEntries(
          Object.entries(record).filter(([field, value]) => !STAMPS.includes(field) && value !== null),
        ),
      );
    },
  };
}

/** Here from 1 February and on leave from the 10th, then admitted under a second record on the 20th. */
async function readmitted(second = { admissionDate: '2026-02-20' }) {
  const ward = await mergeWard();
  const first = await ward.admit({ admissionDate: '2026-02-01', bedId: 1 });
  await ward.stay(first, 'leave', '2026-02-10');
  return { ...ward, first, second: await ward.admit({ patientId: '8', bedId: 2, city: 'Elora', ...second }) };
}

describe.each([
  ['earlier', (pair) => pair],
  ['later', (pair) => pair.toReversed()],
])('keeping the %s record', (_, order) => {
  test('someone on leave is back from their later admission', async () => {
    const { first, second, merge, nights } = await readmitted();
    expect(await accepted(merge(...order([first, second])))).toMatchObject({ status: 'C', onLeave: false, bedId: 2 });
    // The nights of 1 to 9 and 20 to 28 February.
    expect(await nights()).toBe(18);
  });

  test('an admission with no date or bed brings them back to the bed that was kept', async () => {
    const { first, second, merge } = await readmitted({ bedId: null });
    expect(await accepted(merge(...order([first, second])))).toMatchObject({ onLeave: false, bedId: 1 });
  });

  test.each([
    ['later', 'second', 'D', 14],
    ['abandoned', 'first', 'C', 18],
  ])('a discharge on the %s record', async (_name, which, status, expected) => {
    const ward = await readmitted();
    await ward.stay(ward[which], 'discharge', '2026-02-25');
    expect((await accepted(ward.merge(...order([ward.first, ward.second])))).status).toBe(status);
    expect(await ward.nights()).toBe(expected);
  });

  test('an admission at another facility is a transfer', async () => {
    const { first, second, merge, nights } = await readmitted({
      admissionDate: '2026-02-20',
      facId: 2,
      unitId: 3,
      bedId: 5,
    });
    expect(await accepted(merge(...order([first, second])))).toMatchObject({ facId: 2, onLeave: false });
    expect(await nights()).toBe(18);
  });

  test('what both hold is kept once, and undoing gives every record back as it was', async () => {
    const ward = await readmitted();
    const { first, second, post, flag, standing, everything } = ward;
    await flag(first, { startDate: '2026-02-03' });
    await flag(second, { startDate: '2026-02-21' });
    await flag(second, { organism: 'VRE', startDate: '2026-02-21' });
    const infection = await ward.openCase(second);
    await post(`/api/outbreak/${(await ward.declare()).id}/cases/${infection.id}`);
    for (const [person, more] of [
      [first, {}],
      [second, { caseId: infection.id, lotNumber: 'A1' }],
    ]) {
      const clientId = person.id;
      await post('/api/immunization', {
        clientId,
        description: 'Influenza',
        date: '2026-02-22',
        declined: false,
        vaccineType: 'Unknown',
        lotNumber: more.lotNumber,
      });
      await ward.addLab(person, { caseId: more.caseId });
      await ward.prescribe(person);
      await ward.prescribe(person, { medicationId: 'Amoxicillin', dosage: person === first ? '250 mg' : '500 mg' });
      await post('/api/precautions', [
        { clientId, precautionId: 1, startDate: `2026-03-0${person === first ? 1 : 2}T12:00:00Z` },
      ]);
    }
    const before = await everything();

    for (const round of [1, 2]) {
      const merged = await accepted(ward.merge(...order([first, second])));
      expect(merged.flags.map(({ startDate }) => startDate).toSorted()).toEqual(['2026-02-03', '2026-02-21']);
      expect(await standing('immunization')).toMatchObject([{ lotNumber: 'A1' }]);
      expect(await standing('lab')).toMatchObject([{ caseId: infection.id }]);
      expect(await standing('precaution')).toMatchObject([{ startDate: '2026-03-01T12:00:00.000Z' }]);
      expect(await standing('treatment')).toHaveLength(3);
      expect((await ward.readCase(infection.id)).primaryOrganism).toBe('Escherichia coli');
      await accepted(ward.unmerge(...order([first, second])));
      expect([round, await everything()]).toEqual([round, before]);
    }
  });
});

describe('undoing a merge of people', () => {
  test('keeps the work done since, each piece with the record that it belongs to', async () => {
    const { first, second, merge, unmerge, admin, read, flag, standing, ...ward } = await readmitted();
    const infection = await ward.openCase(second);
    const [{ id: flagId }] = (await flag(second, { startDate: '2026-02-21' })).flags;
    await accepted(merge(first, second));
    await accepted(admin.put(`/api/clients/${first.id}`, { lastName: 'King' }));
    await flag(first, { flagId, startDate: undefined, endDate: '2026-03-09' });
    await flag(first, { organism: 'VRE', startDate: '2026-03-09' });
    const onCase = await ward.addLab(first, { caseId: infection.id });
    const loose = await ward.addLab(first, { labId: 'L2' });
    await ward.post(`/api/clients/${first.id}/stays`, {
      kind: 'death',
      date: '2026-03-10',
      endCaseIds: [infection.id],
    });

    await accepted(unmerge(first, second));
    expect(await read(first)).toMatchObject({
      lastName: 'King',
      city: null,
      dateOfDeath: '2026-03-10',
      flags: [{ startDate: '2026-03-09' }],
    });
    expect(await read(second)).toMatchObject({
      id: second.id,
      status: 'C',
      bedId: 2,
      flags: [{ endDate: '2026-03-09' }],
    });
    const owners = Object.fromEntries((await standing('lab')).map(({ id, personId }) => [id, personId]));
    expect(owners).toEqual({ [onCase.id]: second.id, [loose.id]: first.id });
    expect(await ward.readCase(infection.id)).toMatchObject({ clientId: second.id, outcome: null });
  });

  test('leaves a bed with whoever has been given it since', async () => {
    const { first, second, merge, unmerge, stay, admit, read, nights } = await readmitted();
    await accepted(merge(second, first));
    const newcomer = await admit({ patientId: '9', admissionDate: '2026-03-01', bedId: 1 });
    await stay(second, 'move', '2026-03-02', { unitId: 1, bedId: 3 });
    await accepted(unmerge(second, first));
    expect(await read(first)).toMatchObject({ onLeave: true, bedId: null, bedClashWith: newcomer.id });
    expect([(await read(second)).bedId, (await read(newcomer)).bedId, await nights()]).toEqual([3, 1, 18]);
  });

  test('refuses, and changes nothing, while later work stands in the way', async () => {
    const { first, second, merge, unmerge, admin, everything, ...ward } = await readmitted();
    const [mine, theirs, lab] = [await ward.openCase(first), await ward.openCase(second), await ward.addLab(first)];
    await accepted(merge(first, second));
    const refusal = async () => {
      const before = await everything();
      const { otherId } = await errorsOf(unmerge(first, second));
      expect(await everything()).toEqual(before);
      expect(await accepted(admin.get(`/api/clients/${first.id}/merges`))).toContainEqual(
        expect.objectContaining({ otherId: second.id, refusal: otherId }),
      );
      return otherId;
    };

    const third = await ward.admit({ patientId: '9' });
    await accepted(merge(first, third));
    expect(await refusal()).toMatch(/merged again since/);
    await accepted(unmerge(first, third));

    await accepted(ward.mergeCases(mine, theirs));
    expect(await refusal()).toMatch(/cases have been merged since/);
    await accepted(ward.unmergeCases(mine, theirs));

    await accepted(admin.put(`/api/labs/${lab.id}`, { caseId: theirs.id }));
    expect(await refusal()).toMatch(/lab result .* Unlink it first/);
    await accepted(admin.put(`/api/labs/${lab.id}`, { caseId: null }));

    const stayId = crypto.randomUUID();
    await ward.stay(first, 'leave', '2026-03-08', { stayId });
    expect(await refusal()).toMatch(/The leave on .* cannot follow the leave on/);
    await accepted(admin.delete(`/api/stays/${stayId}`));

    await accepted(unmerge(first, second));
    expect(await verdict(unmerge(first, second))).toBe('200');
  });

  test('gives two members of staff their own employment again', async () => {
    const { hire, merge, unmerge, everything, ...ward } = await mergeWard();
    const first = await hire({ hireDate: '2025-01-01', endDate: '2025-06-30' });
    const second = await hire({ staffId: 'S2', facId: 2, hireDate: '2025-06-01', providerType: 'Yes' });
    const before = await everything();
    expect((await accepted(merge(first, second))).status).toBe('C');
    const nurse = await signedInAs(ward, ['ROLE_USER', 'ROLE_NURSE'], [1, 2]);
    expect(await verdict(nurse.post(`/api/clients/${first.id}/unmerge`, { otherId: second.id }))).toBe('404 not-found');
    await accepted(unmerge(first, second));
    expect(await everything()).toEqual(before);
  });

  test('a preview refuses what the merge would', async () => {
    const { first, second, merge, admin, addLab } = await readmitted();
    await addLab(second);
    await accepted(admin.put(`/api/clients/${first.id}`, { dateOfDeath: '2026-02-21' }));
    const { refusal } = await accepted(admin.get(`/api/clients/${first.id}/merge?otherId=${second.id}`));
    expect(refusal).toMatch(/death cannot be before/);
    expect(await errorsOf(merge(first, second))).toEqual({ otherId: refusal });
  });

  test('says that a merge from the first release cannot be undone', async () => {
    const { first, second, merge, unmerge, database } = await readmitted();
    await accepted(merge(first, second));
    await database.write((sql) => sql.deleteFrom('record_merge').execute());
    expect((await errorsOf(unmerge(first, second))).otherId).toMatch(/0\.1\.0.*cannot be undone/);
  });

  test('a tablet previews, merges and undoes offline, and the server ends where it began', async () => {
    const ward = await readmitted();
    const [before, device] = [await ward.everything(), await deviceOf(ward, 'nurse')];
    const input = { id: ward.first.id, otherId: ward.second.id };
    const { result } = await device.account.database.read((tables) => {
      const store = new DexieStore(tables, device.account.dataKey);
      return runQuery(previewPeopleMerge, input, { store, user: users.nurse, now: ward.clock.now, timeZone: 'UTC' });
    });
    expect(result.stays.map(({ what }) => what)).toEqual(['Admitted', 'Went on leave', 'Moved', 'Returned']);
    const listed = async () => (await device.records(personRecord)).filter(({ mergedInto }) => !mergedInto).length;
    expect(await listed()).toBe(2);
    await device.save(mergePeople, input);
    expect(await listed()).toBe(1);
    await device.save(unmergePeople, input);
    expect(await listed()).toBe(2);
    await device.sync();
    expect([await device.outbox(), await ward.everything()]).toEqual([[], before]);
    expect((await ward.rowsOf('audit')).map(({ action }) => action)).toContain('person.unmerge');
  });
});

describe('merging cases', () => {
  /** Two urinary cases. Fever with urgency and a culture meets the definition; urgency alone does not. */
  async function twoCases(first, second) {
    const ward = await mergeWard();
    const person = await ward.admit({ admissionDate: '2026-02-01' });
    const open = ({ names = [], ...fields }) =>
      ward.openUti(person, names, {
        findings: ['urgency'],
        otherSymptoms: ['Unwell'],
        allowDuplicate: true,
        ...fields,
      });
    const cases = [await open(first), await open(second)];
    await ward.addLab(person, { caseId: cases[0].id });
    expect((await ward.readCase(cases[0].id)).ruleIds).toEqual(['uti-without-catheter']);
    return { ...ward, person, cases };
  }

  const fevers = [
    [{ names: ['Fever'] }, { temperature: 37 }, null],
    [{ names: ['Fever'] }, { temperature: 38.4 }, 38.4],
    [{ temperature: 37.5, temperatureRepeated: true }, { temperature: 37.7 }, 37.5],
    [{ temperature: 37.2, baselineTemperature: 36 }, { temperature: 37.6 }, 37.2],
    [{ temperature: 37.9 }, { temperature: 38, temperatureRoute: 'rectal' }, 37.9],
    [{ infectionType: 'Without catheter', temperature: 39 }, { infectionType: 'With catheter' }, 39],
  ];
  test.each(
    fevers.flatMap((each) => [
      [...each, 0],
      [...each, 1],
    ]),
  )(
    '%j with %j keeps the definition, and %s as the temperature (keeping case %d)',
    async (first, second, temperature, at) => {
      const { cases, admin, mergeCases, unmergeCases, everything } = await twoCases(first, second);
      const [kept, other, before] = [cases[at], cases[1 - at], await everything()];
      const preview = await accepted(admin.get(`/api/infection/${kept.id}/merge?otherId=${other.id}`));
      expect(await everything()).toEqual(before);
      const merged = await accepted(mergeCases(kept, other));
      expect(merged).toMatchObject({ ruleIds: ['uti-without-catheter'], temperature });
      expect(preview.result.infection).toMatchObject({ ruleIds: merged.ruleIds, temperature });
      await accepted(unmergeCases(kept, other));
      expect(await everything()).toEqual(before);
    },
  );

  test('refuses cases that together would meet less than apart', async () => {
    const { cases, person, addLab, mergeCases, admin } = await twoCases({ names: ['Fever'] }, {});
    for (const organism of ['Proteus mirabilis', 'Klebsiella pneumoniae'])
      await addLab(person, { caseId: cases[1].id, organism });
    const { otherId } = await errorsOf(mergeCases(...cases));
    expect(otherId).toMatch(/no longer meet "UTI without a catheter"/);
    expect(await accepted(admin.get(`/api/infection/${cases[0].id}/merge?otherId=${cases[1].id}`))).toEqual({
      refusal: otherId,
      result: null,
    });
  });

  test('keeps a death, both named organisms and one of a course that both hold', async () => {
    const { cases, person, admin, prescribe, mergeCases } = await twoCases({ names: ['Fever'] }, {});
    for (const [at, { id }] of cases.entries()) {
      await prescribe(person, { symptomDetailId: id });
      const organismDetails = [{ type: 'Primary', organism: ['Escherichia coli', 'Proteus mirabilis'][at] }];
      await accepted(admin.put(`/api/symptomDetails/${id}`, { organismDetails }));
    }
    await accepted(admin.put(`/api/symptomDetails/${cases[1].id}`, { ...resolution, outcome: 'Deceased' }));
    expect(await accepted(mergeCases(...cases))).toMatchObject({
      outcome: 'Deceased',
      prescriptions: [{ medication: 'Ciprofloxacin' }],
      organismDetails: [
        { type: 'Primary', organism: 'Escherichia coli' },
        { type: 'Secondary', organism: 'Proteus mirabilis' },
      ],
    });
  });

  test('a rename between a merge and its undoing is no edit', async () => {
    const { cases, admin, clock, mergeCases, unmergeCases } = await twoCases({ names: ['Fever'] }, {});
    const organismDetails = [{ type: 'Primary', organism: 'Proteus mirabilis' }];
    await accepted(admin.put(`/api/symptomDetails/${cases[1].id}`, { organismDetails }));
    await accepted(mergeCases(...cases));
    clock.now = new Date(Date.parse(clock.now) + 60_000).toISOString();
    const organisms = await accepted(admin.get('/api/lists/organisms'));
    const { id } = organisms.find(({ displayText }) => displayText === 'Proteus mirabilis');
    await accepted(admin.put(`/api/lists/organisms/${id}`, { displayText: 'P. mirabilis' }));
    expect((await accepted(unmergeCases(...cases))).organismDetails).toEqual([]);
  });

  test('undoing keeps edits made since, and sends a new course back with the one that it follows', async () => {
    const second = { temperature: 38.5, pulse: 110, onsetDate: '2026-03-03' };
    const { cases, person, admin, post, prescribe, mergeCases, unmergeCases, readCase } = await twoCases(
      { names: ['Fever'] },
      second,
    );
    const course = await prescribe(person, { symptomDetailId: cases[1].id });
    await accepted(mergeCases(...cases));
    await accepted(
      admin.put(`/api/symptomDetails/${cases[0].id}`, {
        temperature: 39,
        otherSymptoms: ['Unwell', 'Cramps'],
        ...resolution,
      }),
    );
    await post(`/api/treatment/prescriptions/${course.id}/time-out`, {
      decision: 'narrow',
      reviewed: '2026-03-09',
      reviewedBy: 'A nurse',
      next: { medicationId: 'Amoxicillin' },
    });
    expect(await accepted(unmergeCases(...cases))).toMatchObject({
      onsetDate: '2026-03-05',
      temperature: 39,
      pulse: null,
      otherSymptoms: ['Unwell', 'Cramps'],
      outcome: 'Resolved',
      prescriptions: [],
    });
    expect(await readCase(cases[1].id)).toMatchObject({ ...second, outcome: null, prescriptions: { length: 2 } });
  });
});

test('a merged case keeps the hospitalization that ended one of the two', async () => {
  const { admit, declare, openCase, post, mergeCases, admin } = await mergeWard();
  const [person, { id: outbreakId }] = [await admit(), await declare()];
  const [first, second] = [await openCase(person, { outbreakId }), await openCase(person, { allowDuplicate: true })];
  await post(`/api/infection/${first.id}/resolve`, { resolutionDate: '2026-03-06', outcome: 'Hospitalized' });
  await post(`/api/infection/${second.id}/resolve`, resolution);
  expect(await accepted(mergeCases(first, second))).toMatchObject({
    outcome: 'Resolved',
    hospitalizedDate: '2026-03-06',
  });
  expect((await accepted(admin.get(`/api/outbreak/${outbreakId}`))).hospitalizedCases).toBe(1);
});

test.each([
  [null, ['toxin']],
  ['gdh', ['gdh', 'toxin']],
])('a merge keeps what a C. difficile test found, where the kept record says %s', async (own, expected) => {
  const { admit, addLab, merge, standing } = await mergeWard();
  const [kept, other] = [await admit(), await admit({ patientId: '8' })];
  const stool = { organism: 'Clostridioides difficile', source: 'Stool', colonyCount: null };
  await addLab(kept, { ...stool, difficileTest: own });
  await addLab(other, { ...stool, difficileTest: 'toxin' });
  await accepted(merge(kept, other));
  expect((await standing('lab')).map(({ difficileTest }) => difficileTest)).toEqual(expected);
});

test('an undo keeps an earlier stay of one day before the admission of that day', async () => {
  const { admit, stay, merge, unmerge, read } = await mergeWard();
  const kept = await admit({ admissionDate: '2026-02-01', bedId: 1 });
  const other = await admit({ patientId: '8', admissionDate: '2026-02-01' });
  await accepted(merge(kept, other));
  await stay(kept, 'admit', '2026-02-01', { facId: 2, unitId: 3, until: '2026-02-01' });
  await accepted(unmerge(kept, other));
  expect(await read(kept)).toMatchObject({ status: 'C', bedId: 1 });
});

test('after an undo, the first result that turned positive since is primary', async () => {
  const { admit, openCase, addLab, mergeCases, unmergeCases, readCase, clock } = await mergeWard();
  const person = await admit({ admissionDate: '2026-02-01' });
  const [kept, other] = [await openCase(person), await openCase(person, { allowDuplicate: true })];
  await addLab(person, { caseId: other.id, organism: 'Enterococcus' });
  await accepted(mergeCases(kept, other));
  clock.now = '2026-03-11T15:00:00.000Z';
  await addLab(person, { caseId: kept.id, labId: 'B', organism: 'Norovirus' });
  await addLab(person, { caseId: kept.id, labId: 'C', result: 'Negative', organism: null });
  await accepted(unmergeCases(kept, other));
  expect((await readCase(kept.id)).primaryOrganism).toBe('Norovirus');
});

test.each([
  ['names another unit', { unitId: 2 }, ['Admitted East', 'Moved West']],
  ['names no unit', { unitId: null }, ['Admitted East']],
])('a later admission with no bed unassigns nobody when it %s', async (_, place, expected) => {
  const { admit, admin } = await mergeWard();
  const other = await admit({ unitId: 1, admissionDate: '2026-01-05' });
  const kept = await admit({ ...place, patientId: '008', admissionDate: '2026-02-01' });
  const { result } = await accepted(admin.get(`/api/clients/${kept.id}/merge?otherId=${other.id}`));
  expect(result.stays.map(({ what, place: at }) => `${what} ${at.split(', ')[1]}`)).toEqual(expected);
});
