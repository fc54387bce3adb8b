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
