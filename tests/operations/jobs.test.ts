import { expect, onTestFinished, test } from 'vitest';
import { JobRunner } from '../../src/server/jobs/job-runner';
import { addJob, noteProgress, readJob } from '../../src/server/jobs/job-store';
import { emptyDatabase } from '../support/databases';

test('a job that breaks is logged and marked failed, and one that was called off is not logged', async () => {
  const database = await emptyDatabase();
  const logged = [];
  async function handler(claim) {
    if (claim.input.breaks) throw new Error('Broken');
    await database.write((sql) => sql.deleteFrom('jobs').where('id', '=', claim.id).execute());
    await database.write((sql) => noteProgress(sql, claim, 0.5));
    return {};
  }
  const runner = new JobRunner(database, { import: handler }, (error) => logged.push(error.message));
  onTestFinished(() => runner.stop().then(() => database.close()));
  const add = (created, input) =>
    database.write((sql) => addJob(sql, { type: 'import', username: 'admin', created, input }));

  await add('2026-03-01T10:00:00.000Z', { breaks: false });
  const broken = await add('2026-03-01T10:01:00.000Z', { breaks: true });
  runner.nudge();

  await expect.poll(() => logged).toContain('Broken');
  expect(logged).toEqual(['Broken']);
  expect((await database.read((sql) => readJob(sql, 'import', broken))).status).toBe('FAILED');
});
