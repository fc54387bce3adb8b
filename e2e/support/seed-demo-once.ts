import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from './server';

/** Each test starts from its own copy of this folder. */
export default async function seedDemoOnce() {
  // Every tablet downloads the whole history, so only benchmarks and screenshots get all of it.
  if (!process.argv.some((argument) => argument.startsWith('--project=screens')))
    process.env.WARDLIGHT_DEMO_MONTHS = '1';
  const server = new Server(await mkdtemp(join(tmpdir(), 'wardlight-demo-')));
  await server.start();
  await server.stop();
  process.env.DEMO_FOLDER = server.folder;
  return () => rm(server.folder, { recursive: true });
}
