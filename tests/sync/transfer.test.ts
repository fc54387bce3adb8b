import { expect, test } from 'vitest';
import { createCase } from '../../src/domain/cases/create-case';
import { resolveCase } from '../../src/domain/cases/resolve-case';
import { searchCases } from '../../src/domain/cases/search-cases';
import { deviceOf } from '../support/test-device';
import { startServer } from '../support/test-server';
import { giCase, resident } from './scenes';

test("brings a transferred resident's history to the new facility, and leaves it counted where it began", async () => {
  const server = await startServer();
  const { id } = (await server.as('admin').post('/api/clients', resident('1'))).body;
  const [nurse, outsider] = [await deviceOf(server, 'nurse'), await deviceOf(server, 'outsider')];
  const infection = await nurse.save(
    createCase,
    giCase(id, { precautions: [{ precautionId: 1, startDate: '2026-03-09T12:00:00Z' }] }),
  );
  await nurse.sync();
  await server.as('admin').put(`/api/clients/${id}`, { facId: 2 });
  for (const device of [nurse, outsider]) await device.pull();

  const listed = async (device, filter) => (await device.query(searchCases, filter)).content;
  expect(await listed(outsider, { facilityIds: [2], withArrivals: true })).toMatchObject([
    { id: infection.id, facility: 'Another facility', person: { id }, precautions: [{ displayText: 'Contact' }] },
  ]);
  expect(await listed(outsider, { facilityIds: [2] })).toEqual([]);
  expect(await listed(nurse, { facilityIds: [1] })).toMatchObject([{ id: infection.id, person: null }]);

  await outsider.save(resolveCase, { id: infection.id, resolutionDate: '2026-03-10', outcome: 'Resolved' });
  await outsider.sync();
  await nurse.pull();
  expect(await listed(nurse, {})).toMatchObject([{ outcome: 'Resolved', updatedBy: 'outsider' }]);
});
