import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Everything but the result goes to standard error.
const toError = { stdio: ['ignore', 2, 2], shell: true };
spawnSync(
  'node --input-type=module -e "const p = await import(\'./.scripts/prepare.mjs\'); p.install(); p.build()"',
  toError,
);

const folder = mkdtempSync(join(tmpdir(), 'wardlight-bench-'));
const file = join(folder, 'results');
writeFileSync(file, '');
const only = process.argv.slice(2).filter((argument) => argument !== '--json');
const { status } = spawnSync(
  `npx playwright test ${only.join(' ')} --config e2e/playwright.config.ts --project=benchmarks`,
  {
    ...toError,
    env: { ...process.env, BENCH_RESULTS: file },
  },
);
const results = readFileSync(file, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));
rmSync(folder, { recursive: true });

const lines = results.toSorted((a, b) => (a.line ?? 99) - (b.line ?? 99));
if (process.argv.includes('--json')) {
  const table = lines.filter(({ line, throttled }) => line && !throttled);
  console.log(
    JSON.stringify(
      table.map(({ name, ratio, target, holds }) => ({ name, ratio, target, holds })),
      null,
      2,
    ),
  );
} else {
  for (const { name, throttled, ratio, figures, bound, target, holds } of lines)
    console.log(
      `${holds ? 'holds ' : 'MISSES'} ${name}${throttled ? ', throttled' : ''}: ${ratio} (${figures}), ${bound} ${target}`,
    );
}
process.exit(status ?? 1);
