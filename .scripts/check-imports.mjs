import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { faultsInOrder } from './folder-order.mjs';

const { stdout, stderr, status } = spawnSync('npx depcruise src sw tests/clerk/model', {
  shell: true,
  encoding: 'utf8',
});
console.log(stdout, stderr);
// dependency-cruiser passes when it cannot parse TypeScript and so finds no modules. This fails instead.
const layersHold = status === 0 && /\([1-9]\d* modules/.test(stdout);

const files = readdirSync('src', { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => `src/${name.replaceAll('\\', '/')}`);
const faults = faultsInOrder(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])));
console.log(faults.join('\n') || 'No folders are in a circle, and the areas are in order.');
process.exit(layersHold && faults.length === 0 ? 0 : 1);
