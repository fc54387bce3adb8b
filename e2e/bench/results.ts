import { appendFileSync } from 'node:fs';
import { median } from '../support/median';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

/** The median of each measure. They take turns, so that a slow minute falls on all alike. */
export async function medians(measures) {
  const times = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, measure] of Object.entries(measures)) times[name].push(await measure());
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

/** `line` is its place in the table. Without one it is a budget, and `ratio` is its figure. */
function report(result) {
  console.error(`${result.name}: ${result.ratio} (${result.figures})`);
  appendFileSync(process.env.BENCH_RESULTS, `${JSON.stringify(result)}\n`);
}

export function compare(
  line,
  name,
  [ours, theirs],
  bound,
  target,
  { throttled = false, unit = 'ms', also = true } = {},
) {
  const ratio = Number((ours / theirs).toFixed(2));
  const holds = also && (bound === 'at most' ? ratio <= target : ratio >= target);
  report({
    line,
    name,
    ratio,
    bound,
    target,
    holds,
    throttled,
    figures: `${ours.toFixed(1)} and ${theirs.toFixed(1)} ${unit}`,
  });
}

export const budget = (name, figure, limit, unit) =>
  report({ name, ratio: Math.round(figure), bound: 'at most', target: limit, holds: figure <= limit, figures: unit });
