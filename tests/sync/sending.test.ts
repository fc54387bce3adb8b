import { expect, test } from 'vitest';
import { createCase } from '../../src/domain/cases/create-case';
import { listObservations } from '../../src/domain/hand-hygiene/list-observations';
import { recordObservations, deleteObservation } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { deviceOf, offline } from '../support/test-device';
import { startServer } from '../support/test-server';
import { giCase, observationsOn, observed, resident, statesOf } from './scenes';

async function nurseOnTheWard() {
  const server = await startServer();
  return { server, nurse: await deviceOf(server, 'nurse') };
}

test('saves and counts with no request at all', async () => {
  const { nurse } = await nurseOnTheWard();
  nurse.network = () => expect.unreachable('saving must not use the network');
  await nurse.save(recordObservations, observed('Rub'));
  await nurse.save(recordObservations, observed('Missed'));
  expect((await nurse.query(listObservations)).tally).toMatchObject({ total: 2, compliance: 50 });
});

test('queues nothing when the command refuses', async () => {
  const { nurse } = await nurseOnTheWard();
  await nurse.save(createPerson, resident('1'));
  await expect(nurse.save(createPerson, resident('1'))).rejects.toMatchObject({ code: 'duplicate-person' });
  expect([await statesOf(nurse), (await nurse.records(personRecord)).length]).toEqual([['waiting'], 1]);
});

test('sends each action in order to its documented route, keeping bedside time beside arrival time', async () => {
  const { server, nurse } = await nurseOnTheWard();
  const bedside = '2026-03-09T22:00:00.000Z';
  const person = await nurse.save(createPerson, resident('1'), bedside);
  await nurse.save(createCase, giCase(person.id));
  const { observations } = await nurse.save(recordObservations, observed());
  await nurse.save(deleteObservation, { id: observations[0].id, seenRevision: 1 });
  const requests = [];
  nurse.network = (request, deliver) => requests.push(request) && deliver();
  await nurse.send();

  expect(requests.map(({ method, path }) => `${method} ${path}`)).toEqual([
    'POST /api/clients',
    'POST /api/infection',
    'POST /api/handhygiene/observations',
    `DELETE /api/handhygiene/observations/${observations[0].id}?seenRevision=1`,
  ]);
  expect(nurse.bodyOf(requests[1])).toMatchObject({ personId: person.id });
  expect(nurse.bodyOf(requests[2])).toMatchObject([{ facilityId: 1 }]);
  expect((await server.as('admin').get(`/api/clients/${person.id}`)).body).toMatchObject({
    created: bedside,
    received: server.clock.now,
    createdBy: 'nurse',
  });
});

test.each([
  ['silence', undefined],
  ["a portal's page", { status: 200, json: undefined }],
  ['a success that names another entry', { status: 200, json: { receipt: 'another' } }],
  ["a proxy's refusal", { status: 403, json: { error: 'blocked' } }],
  ['a 401', { status: 401, json: { type: 'urn:wardlight:problem:sign-in-required' } }],
  ['a 429', { status: 429, json: undefined }],
  ['a 500', { status: 500, json: { type: 'urn:wardlight:problem:internal' } }],
])('keeps an entry through twenty rounds of %s, then delivers it', async (_, answer) => {
  const { server, nurse } = await nurseOnTheWard();
  await nurse.save(recordObservations, observed());
  nurse.network = () => Promise.resolve(answer);
  for (let round = 0; round < 20; round++) expect(await nurse.send()).toBe(false);
  expect(await statesOf(nurse)).toEqual(['waiting']);

  nurse.network = (_request, deliver) => deliver();
  await nurse.sync();
  expect([await statesOf(nurse), await observationsOn(server)]).toEqual([[], 1]);
});

test('makes one row when the answer is lost and three senders repeat the entry', async () => {
  const { server, nurse } = await nurseOnTheWard();
  await nurse.save(recordObservations, observed());
  nurse.network = (_request, deliver) => deliver().then(offline);
  await nurse.send();
  nurse.network = (_request, deliver) => deliver();
  await Promise.all([nurse.send(), nurse.send(), nurse.send()]);
  expect([await statesOf(nurse), await observationsOn(server)]).toEqual([['delivered'], 1]);
});

test('lets independent entries pass one that has failed five times against a healthy server', async () => {
  const { nurse } = await nurseOnTheWard();
  const person = await nurse.save(createPerson, resident('1'));
  await nurse.save(createCase, giCase(person.id));
  await nurse.save(recordObservations, observed());
  nurse.network = ({ path }, deliver) => (path === '/api/clients' ? Promise.resolve({ status: 500 }) : deliver());
  for (let round = 0; round < 4; round++) await nurse.send();
  expect(await statesOf(nurse)).toEqual(['waiting', 'waiting', 'waiting']);
  await nurse.send();
  expect(await statesOf(nurse)).toEqual(['waiting', 'waiting', 'delivered']);
});
