import { expect, test } from 'vitest';
import { commands } from '../../src/domain/all-handlers';
import { seedBatches } from '../support/seeds';
import { planOf, shorten, simulate } from './simulate';
import { prepareServer } from './world';

/** `SEEDS=4711 npm run simulate` replays one seed, and `SEEDS=1-500` a range. */
const { batches, size } = seedBatches({ script: 'simulate', usually: 200 });
const PATIENCE_MS = 20 * 60_000;

const counts = {};
const count = (event) => (counts[event] = (counts[event] ?? 0) + 1);
const report = (line) => process.stdout.write(`${line}\n`);

async function failureOf(stage, seed) {
  const plan = planOf(seed);
  try {
    await simulate(stage, plan, count);
    return [];
  } catch (error) {
    if (size === 1) report(`The steps that it needs: ${JSON.stringify(await shorten(stage, plan))}`);
    return [`Seed ${seed}: ${error.code === 'ERR_ASSERTION' ? error.message : error.stack}`];
  }
}

test.each(batches)(
  'loses, repeats and overwrites nothing in seeds %i to %i',
  async (from, to) => {
    const stage = await prepareServer();
    const failures = [];
    for (let seed = from; seed <= to; seed++) failures.push(...(await failureOf(stage, seed)));
    if (batches.length > 1) report([`Seeds ${from} to ${to}: ${failures.length} failed`, ...failures].join('\n'));
    expect(failures).toEqual([]);
  },
  PATIENCE_MS,
);

const FAULTS = ['lost request', 'lost answer', 'late request', 'late answer', 'repeated request', 'impostor'];
const UPSETS = ['request after its time-out', 'crash in mid-flight', 'more page', 'superseded page'];
const SCOPES = ['change of roles', 'change of facilities', 'change of kept facilities'];
const RESTORES = ['restore', 'second restore', 'restore without sessions', 'new sign-in'];
const DECISIONS = ['retry', 'discard', 'edit and retry', 'keep mine', 'keep theirs'];
const REFUSALS = ['conflict', 'forbidden', 'facility-forbidden', 'not-found'].map((code) => `left refused: ${code}`);

test.runIf(size >= 200)('met every fault, decision and command on the way', () => {
  if (batches.length > 1) report(JSON.stringify(counts, Object.keys(counts).toSorted(), 2));
  // Every run starts with the organisation set up, so that command can only be refused.
  const work = [...commands.keys()].map((name) => `${name === 'organization.setUp' ? 'called' : 'applied'} ${name}`);
  const expected = [
    FAULTS,
    UPSETS,
    SCOPES,
    RESTORES,
    DECISIONS,
    REFUSALS,
    work,
    'applied file.put',
    'left behind a refusal',
    'decision against a blank',
  ];
  expect(expected.flat().filter((event) => !counts[event])).toEqual([]);
});
