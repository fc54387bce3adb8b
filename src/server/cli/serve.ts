import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { SET_UP_FRAGMENT } from '../../domain/organization/first-run';
import { DEFAULT_DATA_FOLDER, openDataFolder } from '../data-folder';
import { DEMO_PASSWORD, demoUsers } from '../demo/accounts';
import { claimForDemo, purposeOf, type Purpose } from '../first-run/folder-purpose';
import { buildApp } from '../http/app';
import { UsageError } from './usage-error';

function greeting(purpose: Purpose, address: string, folder: string, secret: string): string[] {
  if (purpose === 'real') return [];
  if (purpose === 'undecided') {
    return [
      `${folder} is empty. To set up your organisation, or to explore the demo, open this link. It works once:`,
      `  ${address}/${SET_UP_FRAGMENT}${secret}`,
    ];
  }
  return [
    `${folder} holds the demo: every person and record in it is fictional.`,
    `Sign in as ${demoUsers.map((user) => user.username).join(', ')} with the password ${DEMO_PASSWORD}`,
    'To set up a real organisation, start with an empty folder: npm start -- --data FOLDER',
  ];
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
  const purpose = await database.write((sql) => (demo ? claimForDemo(sql, new Date().toISOString()) : purposeOf(sql)));
  if (demo && purpose === 'real') {
    throw new UsageError(
      `${data} holds real data, so the demo will not start in it. Choose another folder with --data.`,
    );
  }
  // Only in memory, so that a link from an earlier start, left in a log, opens nothing.
  const setUpSecret = randomBytes(24).toString('base64url');
  const app = await buildApp({ database, setUpSecret, webRoot: fileURLToPath(new URL('web', import.meta.url)) });
  const address = await app.listen({ host, port }).catch((error: unknown) => {
    throw explainListenError(error, host, port);
  });

  console.log([`Wardlight is running at ${address}`, ...greeting(purpose, address, data, setUpSecret)].join('\n'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void app.close().then(() => database.close()));
  }
}
