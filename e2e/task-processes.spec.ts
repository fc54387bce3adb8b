import { existsSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { expect, test } from './support/fixtures';
import { childrenOf, parentOf } from './support/processes';

test('reports outlive a crash of their process, which never outlives the server', async ({ server, api }) => {
  test.skip(process.platform !== 'linux', 'It finds the processes in /proc.');
  const report = () => api('GET', '/api/hh/compliance');
  const reporters = () =>
    childrenOf(server.pid).filter((pid) => getPriority(pid) === constants.priority.PRIORITY_BELOW_NORMAL);
  const before = await report();
  const [first] = reporters();

  // A terminal and systemd signal the whole group, and requests under way must still be answered.
  process.kill(first, 'SIGTERM');
  expect(await report()).toEqual(before);
  expect(reporters()).toContain(first);

  process.kill(first, 'SIGKILL');
  await expect.poll(() => existsSync(`/proc/${first}`)).toBe(false);
  expect(await report()).toEqual(before);

  // HL7 is read in a process of its own, so that it waits for no report.
  const { length } = childrenOf(server.pid);
  await expect(api('POST', '/api/integration/hl7', 'hello')).rejects.toThrow('not an HL7 v2 message');
  const second = childrenOf(server.pid);
  expect(second).toHaveLength(length + 1);
  await server.stop('SIGKILL');
  await expect.poll(() => second.filter((pid) => parentOf(pid) !== undefined)).toEqual([]);
});
