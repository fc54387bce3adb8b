import { deviceOf } from '../support/test-device';
import { startServer } from '../support/test-server';

export const resident = (patientId, changes) => ({
  facilityId: 1,
  firstName: 'Ada',
  lastName: `Test ${patientId}`,
  patientId,
  ...changes,
});

export const giCase = (personId, changes) => ({
  personId,
  infectionSite: 'GI',
  onsetDate: '2026-03-09',
  symptomIds: [1],
  ...changes,
});

export const observed = (action = 'Rub', count = 1) => ({
  observations: Array.from({ length: count }, () => ({
    facilityId: 1,
    unitId: 1,
    workerType: 1,
    moment: 1,
    outcome: { outcome: action },
  })),
});

export const observationsOn = async (server) =>
  (await server.as('admin').get('/api/hh/observations')).body.totalElements;

export const statesOf = async (device) => (await device.outbox()).map((entry) => entry.state);

/** A resident with an open case, whom a nurse and a colleague each have on their own device. */
export async function sharedResident() {
  const server = await startServer();
  const admin = server.as('admin');
  const { id } = (await admin.post('/api/clients', resident('1'))).body;
  const { id: caseId } = (await admin.post('/api/infection', giCase(id))).body;
  return {
    server,
    admin,
    id,
    caseId,
    nurse: await deviceOf(server, 'nurse'),
    colleague: await deviceOf(server, 'colleague'),
    personOnServer: async () => (await admin.get(`/api/clients/${id}`)).body,
    caseOnServer: async () => (await admin.post('/api/infection/search', { ids: [caseId] })).body.content[0],
  };
}

export const firstResolution = (id, outcome) => ({
  id,
  outcome,
  resolutionDate: '2026-03-10',
  from: { outcome: null, resolutionDate: null },
});

/** How many records the audit trail says this action wrote. */
export const timesApplied = async ({ database }, action) =>
  (await database.read((sql) => sql.selectFrom('audit').select('id').where('action', '=', action).execute())).length;
