import { randomBytes } from 'node:crypto';
import type { Server } from 'node:https';
import { fileURLToPath } from 'node:url';
import type { FastifyBaseLogger } from 'fastify';
import { listFacilities, matchFacility } from '../../domain/imports/match-facility';
import { facilityRecord } from '../../domain/places/places';
import { SET_UP_FRAGMENT } from '../../domain/set-up/first-run';
import { buildApp } from '../app/app';
import { readKeyring } from '../backups/keyring';
import { openDataFolder } from '../backups/open-data-folder';
import { requireNotMoved } from '../database/data-folder';
import type { Database } from '../database/database';
import { purposeOf, type Purpose } from '../database/folder-purpose';
import { SqlStore } from '../database/sql-store';
import { DEMO_PASSWORD, demoUsers } from '../demo/accounts';
import { claimForDemo } from '../demo/seed-demo';
import { listenForMllp } from '../mllp/mllp';
import { Reserve } from '../room/reserve';
import { logFailure } from '../system/failures';
import { closeToOthers } from '../system/private-files';
import { UsageError } from '../system/usage-error';
import { isLoopback } from './mllp-guard';
import { readServeOptions, type Given, type ServeOptions } from './serve-options';

const GRACE_MS = 10_000;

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
    'To set up a real organisation, name an empty folder with --data',
  ];
}

const explainListenError =
  ({ host, port }: { host: string; port: number }, flag: string) =>
  (error: NodeJS.ErrnoException): never => {
    if (error.code === 'EADDRINUSE') throw new UsageError(`Port ${port} is in use. Choose another with ${flag}.`);
    if (error.code === 'EACCES')
      throw new UsageError(`This user may not listen on port ${port}. Choose another with ${flag}.`);
    throw /^(EADDRNOTAVAIL|ENOTFOUND)$/.test(error.code ?? '')
      ? new UsageError(`${host} is not an address of this machine.`)
      : error;
  };

async function startMllp(
  database: Database,
  mllp: NonNullable<ServeOptions['mllp']>,
  log: FastifyBaseLogger,
): ReturnType<typeof listenForMllp> {
  const facilities = await database.read((sql) => new SqlStore(sql).all(facilityRecord));
  const facility = matchFacility(facilities, mllp.facility);
  if (mllp.facility && !facility)
    throw new UsageError(`No one facility is called "${mllp.facility}". ${listFacilities(facilities)}`);
  return listenForMllp(database, {
    ...mllp,
    facilityId: facility?.id,
    inTaskProcess: true,
    onRefused: (refusal) => log.warn(refusal, 'An MLLP sender was refused'),
    onError: (error) => logFailure(log, error, 'mllp'),
  }).catch(explainListenError(mllp, '--mllp-port'));
}

export async function serve(given: Given): Promise<void> {
  const options = readServeOptions(given);
  const { demo, host, port, data, certificate, logLevel, trustProxy, backups } = options;
  const https = certificate?.();
  requireNotMoved(data);

  // Even opening the database takes a little room.
  new Reserve(data).giveWay();
  const database = await openDataFolder(data);
  await closeToOthers(backups.folder);
  const purpose = await database.write((sql) => (demo ? claimForDemo(sql, new Date().toISOString()) : purposeOf(sql)));
  if (demo && purpose === 'real') {
    throw new UsageError(
      `${data} holds real data, so the demo will not start in it. Choose another folder with --data.`,
    );
  }
  // Only in memory, so that a link from an earlier start, left in a log, opens nothing.
  const setUpSecret = randomBytes(24).toString('base64url');
  const webRoot = fileURLToPath(new URL('web', import.meta.url));
  const app = await buildApp({ database, setUpSecret, webRoot, running: { https, logLevel, trustProxy, backups } });
  const address = await app.listen({ host, port }).catch(explainListenError(options, '--port'));
  const mllp = options.mllp && (await startMllp(database, options.mllp, app.log));

  const isExposed = !https && !isLoopback(host);
  const lacksKey = purpose === 'real' && !(await database.read(readKeyring)).at(-1)?.recovery;
  const lines = [
    `Wardlight is running at ${address}`,
    ...greeting(purpose, address, data, setUpSecret),
    lacksKey && "Keep a recovery key, under Setup, Backups. Until then, backups open with an administrator's password.",
    mllp && `HL7 over MLLP is on port ${mllp.port}`,
    isExposed && 'Tablets need HTTPS. Give --cert and --key, or put a proxy that has a certificate in front.',
  ];
  console.log(lines.filter(Boolean).join('\n'));

  const renews = Boolean(certificate ?? options.mllp?.tls);
  if (renews)
    process.on('SIGHUP', () => {
      try {
        if (certificate) (app.server as Server).setSecureContext(certificate());
        mllp?.renewCertificates();
      } catch (error) {
        app.log.error((error as Error).message);
      }
    });
  for (const signal of ['SIGINT', 'SIGTERM', ...(renews ? [] : ['SIGHUP'])]) {
    process.once(signal, () => {
      app.log.info({ signal }, 'stopping');
      mllp?.close();
      // Requests under way are answered. A connection goes as soon as it is idle, and in the end regardless.
      setInterval(() => app.server.closeIdleConnections(), 100).unref();
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
      void app.close().then(() => database.close());
    });
  }
}
