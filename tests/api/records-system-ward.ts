import { expect, onTestFinished } from 'vitest';
import { derivedId } from '../../src/domain/core/fields';
import { systemUser } from '../../src/server/accounts/accounts';
import { withLedger } from '../../src/server/imports/ledger';
import { patient, startRecordsSystem } from '../support/records-system';
import { accepted, openWard } from './ward';

export const API = '/api/integration';
export const TO_CHECK = `${API}/records-system/to-check`;

/** Ada Lovell has lived at the Toronto facility since January, and is Patient p1 there. Today is 10 March 2026. */
export async function connected(options) {
  const [ward, system] = [await openWard(options), await startRecordsSystem()];
  onTestFinished(system.stop);
  const { admin, database, clock } = ward;
  const person = await ward.admit({ admissionDate: '2026-01-01' });
  await system.put(patient('p1', '007', 'Lovell'));
  await accepted(admin.put(`${API}/records-system`, { ...system.connection, organizations: { 1: 'lodge' } }));
  await accepted(admin.put('/api/organization/settings', { recordsIntegrationEnabled: true }));
  const job = (jobId) => accepted(admin.get(`${API}/async-jobs/job/${jobId}`));
  async function ending(jobId) {
    await expect.poll(async () => (await job(jobId)).status, { timeout: 30_000 }).not.toBe('IN_PROGRESS');
    return job(jobId);
  }
  const path = (what) => `${API}/${what}/client/${person.id}`;
  const run = async (body) => ending((await accepted(admin.post(`${API}/async-jobs/facility/1`, body))).jobId);
  const toCheck = async () => (await accepted(admin.get(`${TO_CHECK}?size=100`))).content;
  return {
    ...ward,
    person,
    system,
    ending,
    path,
    run,
    toCheck,
    /** Puts these there and pulls, as often in a day as a test likes. */
    pull: async (what, ...resources) => {
      for (const resource of resources) await system.put(resource);
      await database.write((sql) => sql.deleteFrom('meta').where('key', 'like', 'sync:%').execute());
      if (what !== 'residents') return accepted(admin.post(path(what)));
      const { result, error } = await run({ entity: 'facilityResidents' });
      expect(error).toBeNull();
      return result;
    },
    /** Answers the only thing to check. */
    settle: async (answer) => {
      const items = await toCheck();
      expect(items).toHaveLength(1);
      return accepted(admin.post(`${TO_CHECK}/${items[0].id}`, answer));
    },
    /** Stores a record as release 0.1.0's pull of this resource did. */
    pulledBefore: (command, resource, fields) =>
      database.write(async (sql) =>
        withLedger(sql, { user: await systemUser(sql, 'records-system'), now: clock.now }, (ledger) =>
          ledger.perform(command, { id: derivedId('Patient/p1', resource), personId: person.id, ...fields }),
        ),
      ),
    standing: async (kind) =>
      (await ward.rowsOf(`record_${kind}`))
        .map(({ body }) => JSON.parse(body))
        .filter(({ active }) => active !== false),
  };
}
