import { describe, expect, test } from 'vitest';
import { accepted, errorsOf, keyed, openWard, resident, verdict } from './ward';

/** Today is 10 March 2026. Ada has had bed 1 since 1 February. */
async function withAda() {
  const ward = await openWard();
  const { id } = await ward.admit({ bedId: 1, admissionDate: '2026-02-01' });
  const stays = async (personId = id) =>
    (await accepted(ward.admin.get(`/api/clients/${personId}/stays`))).toReversed();
  return {
    ...ward,
    id,
    stays,
    add: (stay, client = ward.admin, headers = {}) => client.post(`/api/clients/${id}/stays`, stay, headers),
    story: async (personId) =>
      (await stays(personId)).map(({ kind, date, bedId }) => `${kind} ${date.slice(5)} ${bedId ?? '-'}`),
    days: async (search = '') =>
      (await accepted(ward.admin.get(`/api/census/resident-days?start=2026-01-01&end=2026-12-31&${search}`))).map(
        ({ unitId, month, total }) => [unitId, month, total],
      ),
  };
}

describe('beds', () => {
  test('assigns the bed that is the body, frees it, and lists both in the history', async () => {
    const { nurse, id } = await withAda();
    expect(
      await accepted(nurse.post(`/api/client/${id}/bed/assign`, { id: 4, displayText: 'A', occId: id })),
    ).toMatchObject({ unitId: 2, location: 'West 201-A' });
    expect(await accepted(nurse.delete(`/api/client/${id}/bed/unassign`))).toMatchObject({
      unitId: 2,
      bed: null,
      status: 'C',
    });
    const history = await accepted(nurse.get(`/api/bedhistory/?occId=${id}`));
    expect(history.map(({ action, bed, date }) => `${action} ${bed.fullDescription} ${date}`)).toEqual([
      'Unassigned West 201-A 2026-03-10',
      'Assigned West 201-A 2026-03-10',
      'Unassigned East 101-A 2026-03-10',
      'Assigned East 101-A 2026-02-01',
    ]);
  });

  test('refuses a bed that is occupied now, or was on the date given, and gives it from the day it was left', async () => {
    const { admit, nurse, add } = await withAda();
    const assign = async (date) => nurse.post(`/api/client/${other.id}/bed/assign`, { bedId: 1, date });
    const other = await admit({ patientId: '8', admissionDate: '2026-01-01' });
    expect(await assign()).toMatchObject({ status: 409, body: { errors: { bedId: 'This bed is occupied' } } });
    await accepted(add({ kind: 'discharge', date: '2026-03-01' }));
    expect((await assign('2026-02-28')).body.errors).toEqual({ bedId: 'This bed was occupied until 01-03-2026' });
    expect((await accepted(assign('2026-03-01'))).bedId).toBe(1);
  });

  test('keeps a queued move to a taken bed, flagged, until another bed is assigned', async () => {
    const { admit, nurse, queuedBy, id } = await withAda();
    const other = await admit({ patientId: '8', unitId: 2, bedId: 4 });
    await accepted(queuedBy('nurse').post(`/api/client/${id}/bed/assign`, { bedId: 4 }, keyed()));
    expect((await nurse.get(`/api/clients/${id}`)).body).toMatchObject({
      unitId: 2,
      bedId: null,
      bedClashWith: other.id,
    });
    expect(await accepted(nurse.post(`/api/client/${id}/bed/assign`, { bedId: 2 }))).toMatchObject({
      bedId: 2,
      bedClashWith: null,
    });
  });

  test('shows both beds when two people moved the resident at once', async () => {
    const { nurse, id } = await withAda();
    const from = { unitId: 1, bedId: 1 };
    await accepted(nurse.post(`/api/client/${id}/bed/assign`, { bedId: 2, from }));
    expect((await nurse.post(`/api/client/${id}/bed/assign`, { bedId: 3, from })).body.conflicts).toEqual([
      { field: 'bedId', mine: 3, theirs: 2 },
    ]);
  });
});

describe('stays', () => {
  test('counts resident days by unit and month, without nights on leave or the day of discharge', async () => {
    const { add, days, admin, id } = await withAda();
    await accepted(add({ kind: 'move', date: '2026-02-11', unitId: 2, bedId: 4 }));
    await accepted(add({ kind: 'leave', date: '2026-02-26', until: '2026-03-02' }));
    expect(await days()).toEqual([
      [1, 2, 10],
      [2, 2, 15],
      [2, 3, 9],
    ]);
    expect(await accepted(admin.delete(`/api/clients/${id}/discharge?date=2026-03-05`))).toMatchObject({
      status: 'D',
      bedId: null,
    });
    expect(await days('unitIds=2')).toEqual([
      [2, 2, 15],
      [2, 3, 3],
    ]);
  });

  test('says who had which bed on a day, and opens a case where they were at onset', async () => {
    const { add, admin, openCase, id } = await withAda();
    await accepted(add({ kind: 'move', date: '2026-03-07', unitId: 2, bedId: 4 }));
    const bedsOn = async (date) =>
      (await accepted(admin.get(`/api/census?date=${date}`))).map(({ clientId, bedId }) => [clientId, bedId]);
    expect([await bedsOn('2026-01-31'), await bedsOn('2026-03-06'), await bedsOn('2026-03-07')]).toEqual([
      [],
      [[id, 1]],
      [[id, 4]],
    ]);
    expect(await openCase({ id }, { onsetDate: '2026-03-05' })).toMatchObject({
      location: 'East 101-A',
      client: { location: 'West 201-A' },
    });
  });

  test('does not readmit someone by giving them a bed', async () => {
    const { nurse, add, id, story } = await withAda();
    await accepted(add({ kind: 'discharge', date: '2026-03-01' }));
    expect(await verdict(nurse.post(`/api/client/${id}/bed/assign`, { id: 4 }))).toBe('422 invalid');
    expect(await story()).toHaveLength(2);
  });

  test('returns someone to the bed that they were moved to before a leave, whichever was entered first', async () => {
    const { add, story } = await withAda();
    await accepted(add({ kind: 'leave', date: '2026-03-02', until: '2026-03-04' }));
    await accepted(add({ kind: 'move', date: '2026-02-20', unitId: 2, bedId: 4 }));
    expect(await story()).toEqual(['admit 02-01 1', 'move 02-20 4', 'leave 03-02 4', 'return 03-04 4']);
  });

  test('keeps the bed during a leave', async () => {
    const { add, nurse } = await withAda();
    expect(await accepted(add({ kind: 'leave' }))).toMatchObject({ status: 'C', onLeave: true, bedId: 1 });
    expect(await verdict(nurse.post('/api/clients', { ...resident, patientId: '8', bedId: 1 }))).toBe(
      '409 bed-occupied',
    );
    expect(await accepted(add({ kind: 'return' }))).toMatchObject({ onLeave: false, bedId: 1 });
  });

  test('readmits, records an earlier stay whole, and records a death after discharge', async () => {
    const { add, story } = await withAda();
    await accepted(add({ kind: 'transferOut', date: '2026-02-10' }));
    await accepted(add({ kind: 'admit', date: '2026-02-20', unitId: 1, bedId: 2 }));
    await accepted(add({ kind: 'admit', date: '2026-01-05', until: '2026-01-09', unitId: 1, bedId: 3 }));
    await accepted(add({ kind: 'discharge', date: '2026-03-01' }));
    expect(await accepted(add({ kind: 'death', date: '2026-03-03' }))).toMatchObject({
      status: 'D',
      dateOfDeath: '2026-03-03',
    });
    expect(await story()).toEqual([
      'admit 01-05 3',
      'discharge 01-09 -',
      'admit 02-01 1',
      'transferOut 02-10 -',
      'admit 02-20 2',
      'discharge 03-01 -',
      'death 03-03 -',
    ]);
  });

  test.each([
    [
      { kind: 'admit', date: '2026-02-15' },
      { date: 'The admission on 15-02-2026 overlaps the stay that began on 01-02-2026' },
    ],
    [
      { kind: 'admit', date: '2026-01-15', until: '2026-02-02' },
      { date: 'The admission on 01-02-2026 overlaps the stay that began on 15-01-2026' },
    ],
    [{ kind: 'discharge', date: '2026-01-15' }, { date: 'Date cannot be before their admission' }],
    [
      { kind: 'discharge', date: '2026-02-15' },
      { date: 'The move on 01-03-2026 cannot follow the discharge on 15-02-2026' },
    ],
    [{ kind: 'return' }, { date: 'The return on 10-03-2026 cannot follow the move on 01-03-2026' }],
    [{ kind: 'leave', date: '2026-03-11' }, { date: 'Date cannot be in the future' }],
    [{ kind: 'leave', date: '2026-03-05', until: '2026-03-04' }, { until: 'End date cannot be before the start date' }],
    [{ kind: 'transfer' }, { facId: 'This field is required' }],
    [{ kind: 'move', unitId: 1, bedId: 4 }, { bedId: 'Choose a bed of this unit' }],
  ])('refuses %j, and changes nothing', async (stay, errors) => {
    const { add, story } = await withAda();
    await accepted(add({ kind: 'move', date: '2026-03-01', unitId: 1, bedId: 2 }));
    expect(await errorsOf(add(stay))).toEqual(errors);
    expect(await story()).toEqual(['admit 02-01 1', 'move 03-01 2']);
  });

  test('corrects and deletes a stay, and the resident follows', async () => {
    const { add, admin, stays, story } = await withAda();
    await accepted(add({ kind: 'leave', date: '2026-02-10', until: '2026-02-12' }));
    await accepted(add({ kind: 'death', date: '2026-03-01' }));
    const [admission, leave, , death] = await stays();
    await accepted(admin.delete(`/api/stays/${leave.id}`));
    expect(await accepted(admin.delete(`/api/stays/${death.id}`))).toMatchObject({
      status: 'C',
      dateOfDeath: null,
      bedId: 1,
    });
    expect(await accepted(admin.patch(`/api/stays/${admission.id}`, { date: '2026-01-20', bedId: 3 }))).toMatchObject({
      bedId: 3,
    });
    expect(await story()).toEqual(['admit 01-20 3']);
    expect(await errorsOf(admin.delete(`/api/stays/${admission.id}`))).toHaveProperty('date');
  });

  test('will not undo a discharge into a bed that has been filled', async () => {
    const { add, admin, admit, stays } = await withAda();
    await accepted(add({ kind: 'discharge', date: '2026-03-01' }));
    await admit({ patientId: '8', bedId: 1, admissionDate: '2026-03-04' });
    expect((await admin.delete(`/api/stays/${(await stays())[1].id}`)).body.errors).toEqual({
      date: 'Someone else has had their bed since 04-03-2026',
    });
  });

  test('records a plain edit of place or status as a stay from today', async () => {
    const { admin, id, story } = await withAda();
    for (const change of [{ bedId: 2 }, { status: 'D' }, { status: 'C', bedId: 3 }])
      await accepted(admin.put(`/api/clients/${id}`, change));
    expect(await story()).toEqual(['admit 02-01 1', 'move 03-10 2', 'discharge 03-10 -', 'admit 03-10 3']);
  });

  test('accepts and flags a queued second admission, and takes a repeated discharge once', async () => {
    const { add, queuedBy, stays } = await withAda();
    await accepted(add({ kind: 'admit', unitId: 1, bedId: 2 }, queuedBy('nurse'), keyed()));
    for (const by of ['nurse', 'colleague']) await accepted(add({ kind: 'discharge' }, queuedBy(by), keyed()));
    expect(await stays()).toMatchObject([
      { kind: 'admit' },
      { kind: 'move', bedId: 2, secondAdmission: true },
      { kind: 'discharge' },
    ]);
  });

  test('ends the precautions that a discharge names', async () => {
    const { admin, openCase, id } = await withAda();
    const { precautions } = await openCase(
      { id },
      { precautions: [1, 2].map((precautionId) => ({ precautionId, startDate: '2026-03-05T12:00:00Z' })) },
    );
    await accepted(admin.delete(`/api/clients/${id}/discharge?endPrecautionIds=${precautions[0].id}`));
    const { content } = await accepted(admin.get(`/api/precautions?clientId=${id}`));
    expect(content.map(({ precautionId, state }) => `${precautionId} ${state}`).toSorted()).toEqual([
      '1 ended',
      '2 active',
    ]);
  });

  test('leaves each facility its own days after a transfer, which takes the right to both', async () => {
    const { add, as, nurse } = await withAda();
    const transfer = { kind: 'transfer', date: '2026-03-04', facId: 2, unitId: 3, bedId: 5 };
    expect(await verdict(add(transfer, nurse))).toBe('403 facility-forbidden');
    await accepted(add(transfer));
    const march = async (client) => accepted(client.get('/api/census/resident-days?start=2026-03-01&end=2026-03-31'));
    expect([await march(nurse), await march(as('outsider'))]).toMatchObject([
      [{ facId: 1, total: 3 }],
      [{ facId: 2, total: 7 }],
    ]);
  });
});
