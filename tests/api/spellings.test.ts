import { expect, test } from 'vitest';
import { commands } from '../../src/domain/all-handlers';
import { requestFor } from '../../src/domain/core/route';
import { commandAliases } from '../../src/server/adapters/command-aliases';
import { odditiesByCall } from '../../src/server/adapters/spellings';
import { servedCalls } from '../../src/server/app/calls';
import { inputReader } from '../../src/server/http/read-input';
import { spelledRequest } from '../support/on-the-wire';
import { examples } from './command-examples';
import { accepted, openWard } from './ward';

const PLAIN = { 'x-plain-names': 'true' };

test('each row of the table of spellings names a call, and no call has two', () => {
  const calls = [...commands.values(), ...commandAliases, ...servedCalls].map(({ name }) => name);
  const listed = odditiesByCall.map(([name]) => name);
  expect(listed.filter((name, at) => !calls.includes(name) || listed.indexOf(name) < at)).toEqual([]);
});

test('no plain name is the spelling of another field, unless the table says how to tell them apart', () => {
  const clashes = odditiesByCall.filter(
    ([, { names = {}, hasPlainNames }]) =>
      !hasPlainNames && Object.values(names).some((wire) => (names[wire] ?? wire) !== wire),
  );
  expect(clashes).toEqual([]);
});

const [where, from] = [{ result: 'Pending' }, { 'to.result': 'Pending' }];
const batch = { labId: 'A1', to: { result: 'Negative' } };

test.each([
  ...Object.entries(examples),
  ...[{ where }, { from }, { where, from }, { where, from: {} }].map((more) => [
    'lab.updateBatch',
    { ...batch, ...more },
  ]),
])('%s reads the same under plain names as under its spellings', (name, example) => {
  const command = commands.get(name);
  const input = JSON.parse(JSON.stringify(command.input.parse(example)));
  const read = ({ path, body }) =>
    inputReader(command)({ body, params: {}, query: Object.fromEntries(new URL(path, 'http://x').searchParams) });
  // A receipt's fingerprint depends on the order of the keys too.
  expect(JSON.stringify(read(requestFor(command.route, input)))).toBe(
    JSON.stringify(read(spelledRequest(command, input))),
  );
});

test('answers in plain names when asked to, and spells a repeat for whoever sends it', async () => {
  const { admin } = await openWard();
  const [key, body] = [{ 'idempotency-key': 'k1' }, { ...examples['person.create'], facilityId: 1 }];
  const plain = await accepted(admin.post('/api/clients', body, { ...key, ...PLAIN }));
  expect([plain.facilityId, plain.facId]).toEqual([1, undefined]);
  const spelled = await accepted(admin.post('/api/clients', body, key));
  expect([spelled.id, spelled.facilityId, spelled.facId]).toEqual([plain.id, undefined, 1]);

  expect((await admin.post('/api/infection', {}, PLAIN)).body.errors).toHaveProperty('personId');
  expect((await admin.post('/api/infection', {})).body.errors).toHaveProperty('clientId');
  expect((await admin.post('/api/users', {}, PLAIN)).body.errors).toHaveProperty('facilityIds');
  expect((await admin.post('/api/users', {})).body.errors).toHaveProperty('facilities');
});
