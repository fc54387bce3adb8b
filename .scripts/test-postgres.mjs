import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres.mjs';
import { build, install } from './prepare.mjs';

install();
build();
const postgres = await startPostgres();
const suites = process.argv.length > 2 ? process.argv.slice(2) : ['store/', 'api/', 'sync/', 'postgres/'];
const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
const { status } = spawnSync('npm', ['run', 'test:unit', '--', ...suites], { env, stdio: 'inherit' });
postgres.stop();
process.exit(status ?? 1);
