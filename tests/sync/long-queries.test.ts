import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { QueryRunner } from '../../src/device/sync/answer-query';
import { catalogue } from '../../src/domain/catalogue';
import { personRecord } from '../../src/domain/people/person';
import { reportGaps } from '../../src/domain/reference/report-gaps';
import { openWard } from '../api/ward';
import { deviceOf } from '../support/test-device';

// Dexie forgets the current transaction after a hundred awaits that are not its own, as when records are in memory.
test.each([1, 1000])("a report says what a colleague's account has not sent, after %i reads", async (reads) => {
  const ward = await openWard();
  const { account, api } = await deviceOf(ward, 'nurse');
  async function run(input, context) {
    for (let read = 0; read < reads; read++) await context.store.all(personRecord);
    return reportGaps.run(input, context);
  }
  const query = vi.spyOn(catalogue, 'query').mockReturnValue({ ...reportGaps, run });
  onTestFinished(() => query.mockRestore());
  const unsent = { name: 'Test colleague', pending: 2, facilityIds: [1], lastContact: ward.clock.now, isHere: true };
  const runner = new QueryRunner(account, api, () => sleep(50, [unsent]));
  const { value, error } = await runner.answer(reportGaps.name, {}, ward.clock.now);
  expect(error ?? value).toEqual([expect.stringContaining('Test colleague')]);
});
