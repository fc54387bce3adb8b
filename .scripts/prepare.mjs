// Gets a fresh clone ready to run. It uses only Node's own modules, because nothing is installed yet.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

const isStale = (product, sources) =>
  sources.some((source) => changedAt(join(root, source)) > changedAt(join(root, product)));

export function run(command) {
  try {
    execSync(command, { cwd: root, stdio: 'inherit' });
  } catch {
    console.error(`"${command}" failed. Its own message is above.`);
    process.exit(1);
  }
}

export function install() {
  if (isStale('node_modules/.package-lock.json', ['package-lock.json']))
    run('npm ci --include=dev --no-audit --no-fund');
}

export function build() {
  if (isStale('dist/cli.js', ['src', 'sw', 'public', 'index.html', 'vite.config.ts', 'package-lock.json']))
    run('npm run build');
}
