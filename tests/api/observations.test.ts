import { describe, expect, test } from 'vitest';
import { accepted, errorsOf, keyed, NOT_IN_LIST, observation, openWard, REQUIRED, UNKNOWN_ID, verdict } from './ward';

const PATH = '/api/handhygiene/observations';
const timed = (outcome, seconds) => ({ outcome: { outcome, seconds } });

describe('recording', () => {
  test('keeps every field of the payload, and sets the author itself', async () => {
    const { as } = await openWard();
    const fields = {
      id: crypto.randomUUID(),
      outcome: { outcome: 'Wash', seconds: 20 },
      active: true,
      observerName: 'Pat Lee',
      collectionDate: Date.UTC(2026, 2, 9, 14),
      facId: 1,
      unitId: 2,
      unitName: 'West',
      assignedName: 'Jo',
      workerType: 'Physician',
      moment: 'Before aseptic procedure',
      comments: 'Rings worn',
      customTypes: [{ type: 'Gloves', checked: true }],
    };
    const reply = await accepted(
      as('observer').post(`${PATH}/`, [{ ...fields, created: 1, createdBy: 'someone else' }]),
    );
    expect(reply).toMatchObject([{ ...fields, created: '2026-03-10T15:00:00.000Z', createdBy: 'observer' }]);
  });

  test('takes the observer’s name and the time from the request when they are left out', async () => {
    const { observe } = await openWard();
    expect(await observe([{}], 'observer')).toMatchObject([
      { observerName: 'Test observer', collectionDate: Date.UTC(2026, 2, 10, 15) },
    ]);
  });

  test('judges each action by its own threshold, and an untimed one as complete', async () => {
    const { observe } = await openWard({ settings: { handHygieneMinimumSeconds: { Rub: 15, Wash: 40 } } });
    const rows = await observe([
      timed('Rub', 15),
      timed('Rub', 14.9),
      timed('Wash', 39),
      timed('Wash', null),
      timed('Missed', 60),
    ]);
    expect(rows.map(({ status }) => status)).toEqual(['complete', 'incomplete', 'incomplete', 'complete', 'missed']);
  });

  test('trusts the threshold that a tablet showed, but not one from another caller', async () => {
    const { observe, queuedBy, count } = await openWard();
    const row = { ...observation, ...timed('Rub', 10), minimumSeconds: 10 };
    expect(await observe([row])).toMatchObject([{ status: 'incomplete' }]);
    await accepted(queuedBy('observer').post(PATH, [row], keyed()));
    expect(await count('/api/hh/observations?compliance=complete')).toBe(1);
  });

  test.each([
    [
      { facId: null, outcome: {} },
      { '1.facId': REQUIRED, '1.outcome.outcome': REQUIRED },
    ],
    [{ moment: 'Lunch' }, { '1.moment': NOT_IN_LIST }],
    [{ workerType: 99 }, { '1.workerType': NOT_IN_LIST }],
    [{ unitId: 3 }, { '1.unitId': NOT_IN_LIST }],
    [{ comments: 'x'.repeat(251) }, { '1.comments': 'Use at most 250 characters' }],
    [{ collectionDate: '2026-03-11T12:00:00Z' }, { '1.collectionDate': 'Collection date cannot be in the future' }],
    [timed('Rub', -1), { '1.outcome.seconds': expect.stringContaining('0') }],
  ])('refuses a whole batch whose second row has %j', async (fields, errors) => {
    const { admin, count } = await openWard();
    expect(await errorsOf(admin.post(PATH, [observation, { ...observation, ...fields }]))).toEqual(errors);
    expect(await count('/api/hh/observations')).toBe(0);
  });

  test('takes only an array of 1 to 1,000', async () => {
    const { admin } = await openWard();
    for (const body of [observation, [], Array(1001).fill(observation)]) {
      expect(Object.keys(await errorsOf(admin.post(PATH, body)))).toEqual(['body']);
    }
    expect(await accepted(admin.post(PATH, Array(1000).fill(observation)))).toHaveLength(1000);
  });
});

describe('deleting', () => {
  test('keeps the record but takes it out of lists and numbers', async () => {
    const { observe, as, admin, count } = await openWard();
    const [{ id }] = await observe([{}], 'observer');
    const deleted = await accepted(as('observer').delete(`${PATH}/${id}/`));
    expect(deleted).toMatchObject({ id, active: false });
    expect(await accepted(as('observer').delete(`${PATH}/${id}`))).toEqual(deleted);
    expect([await count('/api/hh/observations'), await count('/api/hh/observations?active=false')]).toEqual([0, 1]);
    expect((await admin.get('/api/hh/summary')).body).toEqual([]);
    expect((await admin.get('/api/hh/observers')).body).toEqual([]);
  });

  test('leaves another person’s observation to an administrator', async () => {
    const { observe, as } = await openWard();
    const [{ id }] = await observe([{}], 'nurse');
    expect(await verdict(as('observer').delete(`${PATH}/${id}`))).toBe('403 forbidden');
    expect(await verdict(as('admin').delete(`${PATH}/${id}`))).toBe('200');
  });

  test('refuses a revision that is not the latest, and an unknown id', async () => {
    const { observe, admin } = await openWard();
    const [{ id, revision }] = await observe();
    expect(await verdict(admin.delete(`${PATH}/${id}?seenRevision=${revision - 1}`))).toBe('409 conflict');
    expect(await verdict(admin.delete(`${PATH}/${UNKNOWN_ID}`))).toBe('404 not-found');
  });
});
