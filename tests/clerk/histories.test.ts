import { expect, test } from 'vitest';
import { seedBatches } from '../support/seeds';
import { tell } from './history';
import { distinct } from './model/book';
import { steps } from './steps';
import { emptyHomes, tryHistory } from './trial';

/** `SEEDS=4711 npm run clerk` replays one history, and `SEEDS=1-500` a range. */
const { batches, size } = seedBatches({ script: 'clerk', usually: 300 });
const PATIENCE_MS = 20 * 60_000;

const counts = {};
const count = (event) => (counts[event] = (counts[event] ?? 0) + 1);
const report = (line) => process.stdout.write(`${line}\n`);

/** The reports that are wrong, such as "daysOfTherapy" and "committeeReport.glance". */
const subjectsOf = (faults) =>
  distinct(
    faults.flatMap(({ paths }) => paths.map((path) => /^(committeeReport\.|outbreakFigures\.)?\w+/.exec(path)[0])),
  );

test.each(batches)(
  'gives the numbers that a clerk would, in histories %i to %i',
  async (from, to) => {
    const empty = await emptyHomes();
    const failures = [];
    for (let seed = from; seed <= to; seed++) {
      const { scene, faults, alsoChecked } = await tryHistory(seed, empty);
      for (const { kind, refusal } of scene.log)
        if (kind in steps) count(`${refusal ? 'refused' : 'accepted'}: ${kind}`);
      if (alsoChecked) count(`checked: ${alsoChecked}`);
      if (faults.length === 0) continue;
      if (count('failed') === 1) report(tell(scene, faults));
      for (const subject of subjectsOf(faults)) count(`wrong: ${subject}`);
      failures.push(`Seed ${seed}: ${subjectsOf(faults).join(', ')}`);
    }
    if (batches.length > 2) report([`Seeds ${from} to ${to}: ${failures.length} failed`, ...failures].join('\n'));
    expect(failures).toEqual([]);
  },
  PATIENCE_MS,
);

test.runIf(size >= 200)('took every kind of step, and most were accepted', () => {
  if (process.env.npm_lifecycle_event === 'clerk') report(JSON.stringify(counts, Object.keys(counts).toSorted(), 2));
  const [accepted, refused] = ['accepted', 'refused'].map((verdict) => (kind) => counts[`${verdict}: ${kind}`] ?? 0);
  const kinds = Object.keys(steps);
  const total = (of) => kinds.reduce((sum, kind) => sum + of(kind), 0);
  expect(kinds.filter((kind) => accepted(kind) < size / 20 || accepted(kind) < refused(kind))).toEqual([]);
  expect(total(refused)).toBeGreaterThan(size);
  expect(total(accepted)).toBeGreaterThan(9 * total(refused));
  expect(Math.min(counts['checked: order'], counts['checked: renaming'])).toBeGreaterThan(size / 15);
});
