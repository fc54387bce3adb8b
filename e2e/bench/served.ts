import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Server } from '../support/server';

export async function serveCopy(folder, scratch) {
  const server = new Server(join(scratch, crypto.randomUUID()));
  cpSync(folder, server.folder, { recursive: true });
  await server.start();
  return server;
}

/** A process's share of the machine's memory, in MB. Linux only. */
export const memoryOf = (pid) =>
  Number(/Pss:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
