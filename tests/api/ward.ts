import { sql as raw } from 'kysely';
import { expect } from 'vitest';
import { saveUser } from '../support/clinic';
import { startServer } from '../support/test-server';

/** Request bodies in the API's own names, and a server with short ways to add records. */

export const REQUIRED = 'This field is required';
export const NOT_IN_LIST = 'Choose one from the list';
export const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000';

export const resident = { facId: 1, unitId: 1, firstName: 'Ada', lastName: 'Lovell', patientId: '007' };
export const staffMember = {
  facId: 1,
  clientType: 'Staff',
  firstName: 'Sam',
  lastName: 'Stone',
  staffId: 'S1',
  providerType: 'No',
  employeeType: 'Dietary',
};
export const observation = { facId: 1, unitId: 1, workerType: 1, moment: 1, outcome: { outcome: 'Rub' } };
export const resolution = { resolutionDate: '2026-03-09', outcome: 'Resolved' };

export const culture = {
  labId: 'L1',
  collectionDate: '2026-03-06',
  cultureDate: '2026-03-08',
  procedure: 'Culture and sensitivity',
  source: 'Urine, midstream',
  reason: 'Symptomatic',
  result: 'Positive',
  organism: 'Escherichia coli',
  colonyCount: 100_000,
};
export const prescription = {
  medicationId: 'Ciprofloxacin',
  startDate: '2026-03-06',
  endDate: '2026-03-12',
  dosage: '250 mg',
  frequency: 'Twice daily',
  route: 'Oral',
  provider: 'Prescriber A',
};

/** Symptom 1 is Diarrhea. */
export const giCase = (clientId) => ({ clientId, infectionSite: 'GI', symptomIds: [1], onsetDate: '2026-03-05' });

export const outbreak = { facId: 1, scope: 'Unit', unitIds: [1], typeValue: 'GI', declaredDate: '2026-03-06' };

export async function accepted(call) {
  const { status, body } = await call;
  // A failure shows the problem, not just its status.
  expect(status === 200 ? status : body).toBe(200);
  return body;
}

/** The field errors of a request that must be refused as invalid. */
export async function errorsOf(call) {
  const { status, body } = await call;
  expect([status, body.code]).toEqual([422, 'invalid']);
  return body.errors;
}

/** Such as "403 forbidden". */
export async function verdict(call) {
  const { status, body } = await call;
  return status === 200 ? '200' : `${status} ${body.code}`;
}

export const keyed = (key = crypto.randomUUID(), more = {}) => ({ 'idempotency-key': key, ...more });

export async function signedInAs(ward, roles, facilityIds = [1]) {
  const user = { username: 'someone', name: 'Some One', roles, facilityIds };
  await ward.database.write((sql) => saveUser(sql, user));
  const { accessToken } = await ward.tokens.startSession(user, null);
  return ward.clientWith(() => accessToken);
}

export async function openWard(options = {}) {
  const server = await startServer(options);
  const admin = server.as('admin');
  return {
    ...server,
    admin,
    nurse: server.as('nurse'),
    admit: (fields = {}) => accepted(admin.post('/api/clients', { ...resident, ...fields })),
    hire: (fields = {}) => accepted(admin.post('/api/clients', { ...staffMember, ...fields })),
    openCase: (person, fields = {}) => accepted(admin.post('/api/infection', { ...giCase(person.id), ...fields })),
    /** With these of the default symptoms. */
    openUti: async (person, names = ['Painful urination'], fields = {}) => {
      const symptoms = (
        await server.database.read((sql) => sql.selectFrom('record_symptom').selectAll().execute())
      ).map(({ body }) => JSON.parse(body));
      const symptomIds = symptoms
        .filter(({ siteId, displayText }) => siteId === 3 && names.includes(displayText))
        .map(({ id }) => id);
      return accepted(
        admin.post('/api/infection', { ...giCase(person.id), infectionSite: 'UTI', symptomIds, ...fields }),
      );
    },
    declare: (fields = {}) => accepted(admin.post('/api/outbreak', { ...outbreak, ...fields })),
    addLab: (person, fields = {}) => accepted(admin.post('/api/labs', { ...culture, clientId: person.id, ...fields })),
    prescribe: (person, fields = {}) =>
      accepted(admin.post('/api/treatment/prescriptions', { ...prescription, clientId: person.id, ...fields })),
    observe: (rows = [{}], by = 'admin') =>
      accepted(
        server.as(by).post(
          '/api/handhygiene/observations',
          rows.map((row) => ({ ...observation, ...row })),
        ),
      ),
    readCase: async (id) => (await accepted(admin.post('/api/infection/search', { ids: [id] }))).content[0],
    count: async (path) => (await accepted(admin.get(path))).totalElements,
    /** By the table's first column, since PostgreSQL keeps rows in no order. */
    rowsOf: (table) =>
      server.database.read((sql) =>
        sql
          .selectFrom(table)
          .selectAll()
          .orderBy(raw`1`)
          .execute(),
      ),
  };
}
