import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { DEFAULT_DATA_FOLDER, openDataFolder } from '../data-folder';
import type { Database } from '../database/database';
import { readMeta, settleMeta } from '../database/meta';
import { DEMO_PASSWORD, demoUsers } from '../demo/accounts';
import { seedDemo } from '../demo/seed-demo';
import { buildApp } from '../http/app';
import { UsageError } from './usage-error';

/** A folder is a demo or real for good: made-up records never mix with real ones, nor does a published password. */
function claimFolder(database: Database, folder: string, demo: boolean): Promise<void> {
  return database.write(async (sql) => {
    const purpose = await readMeta(sql, 'purpose');
    if (purpose === 'real' && demo) {
      throw new UsageError(
        `${folder} holds real data, so the demo will not start in it. Choose another folder with --data.`,
      );
    }
    if (purpose === 'demo' && !demo) {
      throw new UsageError(`${folder} holds the demo. Add --demo, or choose another folder with --data.`);
    }
    await settleMeta(sql, 'purpose', demo ? 'demo' : 'real');
    if (demo && !purpose) await seedDemo(sql, new Date().toISOString());
  });
}

function explainListenError(error: unknown, host: string, port: number): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'EADDRINUSE') return new UsageError(`Port ${port} is in use. Choose another with --port.`);
  if (code === 'EACCES') return new UsageError(`This user may not listen on port ${port}. Choose another with --port.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    return new UsageError(`${host} is not an address of this machine.`);
  return error;
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      demo: { type: 'boolean', default: false },
      port: { type: 'string', default: '8080' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: DEFAULT_DATA_FOLDER },
    },
  });
  const { demo, host, data } = values;
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new UsageError('--port takes a number from 0 to 65535.');

  const database = await openDataFolder(data);
  await claimFolder(database, data, demo);
  const app = await buildApp({ database, webRoot: fileURLToPath(new URL('web', import.meta.url)) });
  const address = await app.listen({ host, port }).catch((error: unknown) => {
    throw explainListenError(error, host, port);
  });

  console.log(`Wardlight is running at ${address}`);
  if (demo) {
    console.log('This is the demo: every person and record in it is fictional.');
    console.log(`Sign in as ${demoUsers.map((user) => user.username).join(', ')} with the password ${DEMO_PASSWORD}`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void app.close().then(() => database.close()));
  }
}
