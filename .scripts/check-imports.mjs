// dependency-cruiser passes when it cannot parse TypeScript and so finds no modules. This fails instead.
import { spawnSync } from 'node:child_process';

const { stdout, stderr, status } = spawnSync('npx depcruise src sw tests/clerk/model', {
  shell: true,
  encoding: 'utf8',
});
console.log(stdout, stderr);
process.exit(status === 0 && /\([1-9]\d* modules/.test(stdout) ? 0 : 1);
