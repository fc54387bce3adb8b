import { describe, expect, test } from 'vitest';
import { saveUser, users } from '../support/clinic';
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
    const row = { ...observation, ...timed('Rub', 10), minimumSeconds: { Rub: 10, Wash: 10 } };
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

describe('editing', () => {
  test('takes back a row as it was served, and judges a new outcome by the thresholds of its day', async () => {
    const { observe, admin } = await openWard({ settings: { handHygieneMinimumSeconds: { Rub: 15, Wash: 40 } } });
    const [row] = await observe([timed('Rub', 20)]);
    await accepted(admin.put('/api/organization/settings', { handHygieneMinimumSeconds: { Rub: 5, Wash: 5 } }));
    const changes = {
      ...timed('Wash', 20),
      moment: 'Before aseptic procedure',
      unitId: 2,
      collectionDate: Date.UTC(2026, 2, 2, 3),
    };
    expect(await accepted(admin.put(`${PATH}/${row.id}/`, { ...row, ...changes }))).toMatchObject({
      ...changes,
      unitName: 'West',
      date: '2026-03-01',
      status: 'incomplete',
    });
  });

  test('lets an observer edit only their own, and nobody a deleted one', async () => {
    const { observe, as, admin } = await openWard();
    const [{ id }] = await observe([{}], 'nurse');
    const edit = (who) => verdict(as(who).put(`${PATH}/${id}`, { workerType: 2 }));
    expect([await edit('observer'), await edit('nurse'), await edit('viewer')]).toEqual([
      '403 forbidden',
      '200',
      '403 forbidden',
    ]);
    await accepted(admin.delete(`${PATH}/${id}`));
    expect(await edit('admin')).toBe('404 not-found');
  });

  test('keeps the comment and name that an editor may not read', async () => {
    const { observe, as, admin, database } = await openWard();
    await database.write((sql) =>
      saveUser(sql, { ...users.nurse, roles: [...users.nurse.roles, 'ROLE_HH_WEB_OBSERVER'] }),
    );
    await observe([{ comments: 'Rings worn', assignedName: 'Jo' }], 'observer');
    const [row] = (await accepted(as('nurse').get('/api/hh/observations'))).content;
    expect(await accepted(as('nurse').put(`${PATH}/${row.id}`, { ...row, workerType: 3 }))).toMatchObject({
      comments: null,
    });
    expect(await accepted(as('nurse').get('/api/hh/observations?assignedName=jo'))).toMatchObject({ totalElements: 0 });
    expect((await accepted(admin.get('/api/hh/observations?assignedName=jo'))).content).toMatchObject([
      { comments: 'Rings worn', workerType: 'Physician' },
    ]);
  });

  test('merges different fields, and refuses a second change to the same one', async () => {
    const { observe, admin } = await openWard();
    const [{ id }] = await observe();
    const edit = (changes, from) => verdict(admin.put(`${PATH}/${id}`, { ...changes, from }));
    expect(await edit({ moment: 2 }, { moment: 1 })).toBe('200');
    expect(await edit({ workerType: 2 }, { workerType: 1 })).toBe('200');
    expect(await edit({ moment: 3 }, { moment: 1 })).toBe('409 conflict');
  });

  test.each([
    [{ unitId: 3 }, { unitId: NOT_IN_LIST }],
    [{ observerName: ' ' }, { observerName: REQUIRED }],
    [{ collectionDate: '1926-03-01T12:00:00Z' }, { collectionDate: 'Check the year: this is over 25 years ago' }],
  ])('refuses %j', async (fields, errors) => {
    const { observe, admin } = await openWard();
    expect(await errorsOf(admin.put(`${PATH}/${(await observe())[0].id}`, fields))).toEqual(errors);
  });
});

test('counts this month’s observations of each unit against its quota', async () => {
  const { observe, admin, as } = await openWard();
  // The first is on 28 February in Toronto.
  const [, deleted] = await observe([{ collectionDate: '2026-03-01T04:59:00Z' }, {}, {}, {}, { unitId: 2 }]);
  await accepted(admin.delete(`${PATH}/${deleted.id}`));
  expect(await verdict(as('observer').put('/api/hh/quotas/2', { monthlyQuota: 1 }))).toBe('403 forbidden');
  await accepted(admin.put('/api/hh/quotas/2', { monthlyQuota: 1 }));
  expect(await accepted(as('observer').get('/api/hh/quotas'))).toMatchObject([
    { unitName: 'East', month: '2026-03', observed: 2, quota: 50, left: 48 },
    { unitName: 'West', observed: 1, quota: 1, left: 0 },
  ]);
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

test("a walk's own observations are found by id, whoever else observed then and however they were edited", async () => {
  const { admin, observe } = await openWard();
  const [first, second, undone] = await observe([{}, {}, {}, timed('Missed', 0)]);
  await accepted(admin.put(`${PATH}/${second.id}`, { collectionDate: '2026-03-01T15:00:00Z', ...timed('Missed', 0) }));
  await accepted(admin.delete(`${PATH}/${undone.id}`));
  const ids = [first, second, undone, { id: UNKNOWN_ID }].map(({ id }) => `ids=${id}`).join('&');
  const figures = { total: 2, missed: 1, compliance: 50 };
  expect((await accepted(admin.get(`/api/hh/observations?${ids}`))).tally).toMatchObject(figures);
  expect((await accepted(admin.get(`/api/hh/compliance?${ids}`))).overall).toMatchObject(figures);
});
