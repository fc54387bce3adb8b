import { spawnSync } from 'node:child_process';
import { build, install, run } from './prepare.mjs';

install();
build();
run('npm run test:unit');

const { findChromium } = await import('./find-chromium.mjs');
if (!findChromium()) spawnSync('npx playwright install --no-shell chromium', { shell: true, stdio: 'inherit' });
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
  );
  process.exit(1);
}
// Arguments go to Playwright, so that CI can add the projects which need other programs.
run(['npm run test:browser --', ...process.argv.slice(2)].join(' '));
