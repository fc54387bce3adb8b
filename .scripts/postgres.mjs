// A throwaway PostgreSQL on loopback, for tests.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const programs = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin') : '';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'wardlight-postgres-')), await freePort()];
  // It refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', folder, ...args], { ...owner, cwd: folder });
  const settings = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off`;
  // A language's own order of text, as a real server has, where "a" comes before "B".
  run(
    'initdb',
    '--auth=trust',
    '--username=test',
    '--no-sync',
    '--encoding=UTF8',
    '--locale=C',
    '--locale-provider=icu',
    '--icu-locale=en',
  );
  const start = () => run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', settings);
  const crash = () => run('pg_ctl', 'stop', '--mode=immediate');
  start();
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    start,
    crash,
    stop() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
