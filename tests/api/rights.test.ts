import { describe, expect, test } from 'vitest';
import { servedCalls } from '../../src/server/app/calls';
import { accepted, giCase, observation, openWard, resident, resolution, staffMember, verdict } from './ward';

const precautions = [{ precautionId: 1, startDate: '2026-03-05T12:00:00Z' }];

describe('a nurse from another facility', () => {
  test('finds nothing of this one', async () => {
    const { as, admit, openCase, observe } = await openWard();
    await openCase(await admit(), { precautions });
    await observe();
    const outsider = as('outsider');
    for (const path of ['/api/clients?facIds=1', '/api/precautions', '/api/hh/observations?facilityIds=1']) {
      expect((await accepted(outsider.get(path))).totalElements).toBe(0);
    }
    expect((await accepted(outsider.post('/api/infection/search', { facIds: [1] }))).totalElements).toBe(0);
    expect(await accepted(outsider.get('/api/hh/summary'))).toEqual([]);
    expect(JSON.stringify(await accepted(outsider.get('/api/organization/list')))).not.toMatch(/Lodge|Ontario/);
  });

  test('is told that its records do not exist', async () => {
    const { as, admit, openCase, observe } = await openWard();
    const person = await admit();
    const resolvePath = `/api/infection/${(await openCase(person)).id}/resolve`;
    const [{ id }] = await observe();
    const outsider = as('outsider');
    const calls = [
      outsider.get(`/api/clients/${person.id}`),
      outsider.put(`/api/clients/${person.id}`, { facId: 2, unitId: 3 }),
      outsider.post('/api/infection', giCase(person.id)),
      outsider.post(resolvePath, resolution),
      outsider.delete(resolvePath),
      outsider.delete(`/api/handhygiene/observations/${id}`),
    ];
    expect(await Promise.all(calls.map(verdict))).toEqual(calls.map(() => '404 not-found'));
  });

  test('can put nothing into it', async () => {
    const { as, admit } = await openWard();
    const { id } = await admit({ facId: 2, unitId: 3, patientId: '8' });
    const outsider = as('outsider');
    const calls = [
      outsider.post('/api/clients', resident),
      outsider.put(`/api/clients/${id}`, { facId: 1, unitId: 1 }),
      outsider.post(`/api/client/${id}/bed/assign`, { id: 1 }),
      outsider.post('/api/handhygiene/observations', [observation]),
    ];
    expect(await Promise.all(calls.map(verdict))).toEqual(calls.map(() => '403 facility-forbidden'));
  });
});

test('hides staff, their cases and their precautions from a nurse without the staff role', async () => {
  const { hire, openCase, nurse, count } = await openWard();
  const person = await hire();
  const { id } = await openCase(person, { precautions });
  expect(await count('/api/precautions')).toBe(1);
  expect((await nurse.get('/api/precautions')).body.content).toEqual([]);
  expect((await nurse.get('/api/clients?clientType=Staff')).body.content).toEqual([]);
  expect((await nurse.post('/api/infection/search', {})).body.content).toEqual([]);
  expect(await verdict(nurse.get(`/api/clients/${person.id}`))).toBe('404 not-found');
  expect(await verdict(nurse.post(`/api/infection/${id}/resolve`, resolution))).toBe('404 not-found');
  expect(await verdict(nurse.post('/api/clients', { ...staffMember, staffId: 'S2' }))).toBe('403 forbidden');
});

test('does not confirm a staff id to a nurse who may not see staff', async () => {
  const { hire, nurse } = await openWard();
  await hire();
  expect(await verdict(nurse.post('/api/clients', staffMember))).toBe('403 forbidden');
});

test('shows comments and the assigned name only to their author and hand hygiene administrators', async () => {
  const { observe, as } = await openWard();
  const written = { comments: 'Rings worn', assignedName: 'Jo' };
  await observe([written], 'nurse');
  const seenBy = async (name) => (await as(name).get('/api/hh/observations')).body.content;
  for (const name of ['nurse', 'admin']) expect(await seenBy(name)).toMatchObject([written]);
  for (const name of ['colleague', 'observer', 'viewer'])
    expect(await seenBy(name)).toMatchObject([{ comments: null, assignedName: null }]);
});

test('gives an observer no trace of a resident in any answer, not even an id', async () => {
  const { admit, openCase, as } = await openWard();
  const person = await admit({ bedId: 1 });
  await openCase(person, { precautions });
  const answers = [];
  for (const { route } of servedCalls) {
    const path = route.path.replace(':id', person.id).replace(':n', '1');
    answers.push((await as('observer')[route.method.toLowerCase()](path)).body);
  }
  expect(JSON.stringify(answers)).toContain('Test Lodge');
  expect(JSON.stringify(answers)).not.toMatch(new RegExp(`Lovell|${person.id}`));
});

test('runs a query by name in plain field names, under the same rights', async () => {
  const { admit, as } = await openWard();
  await admit();
  const run = (name, query) => as(name).post('/api/sync/query/', { name: query, input: { facilityIds: [1] } });
  expect((await accepted(run('nurse', 'people.search'))).content).toMatchObject([
    { facilityId: 1, lastName: 'Lovell' },
  ]);
  expect((await accepted(run('outsider', 'people.search'))).content).toEqual([]);
  expect(await verdict(run('observer', 'people.search'))).toBe('403 forbidden');
  expect(await verdict(run('nurse', 'person.create'))).toBe('404 not-found');
});
