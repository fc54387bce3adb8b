import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from './server';

/** Each test starts from its own copy of this folder. */
export default async function seedDemoOnce() {
  const server = new Server(await mkdtemp(join(tmpdir(), 'wardlight-demo-')));
  await server.start();
  await server.stop();
  process.env.DEMO_FOLDER = server.folder;
  return () => rm(server.folder, { recursive: true });
}
