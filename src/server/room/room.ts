import { randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { Problem } from '../../domain/core/problem';
import { headCommit } from '../commits/feed';
import { isPostgres, type Database } from '../database/database';
import { replaceMeta } from '../database/meta';
import { isDiskFull } from '../system/failures';
import { Reserve } from './reserve';

const PROBE_BYTES = 256 * 1024;

/** A quota or a failing disk reaches SQLite as an error of input and output. */
const cannotStore = (error: unknown): boolean =>
  isDiskFull(error) || /^SQLITE_(IOERR|READONLY)/.test(String((error as { code?: string } | undefined)?.code));

const notReady = (detail?: string): Problem => new Problem('not-ready', { detail });
const FULL = "The server's disk is full, so it cannot take new work.";

/** Reported as the system's own refusal would be. */
export const diskFull = (): Error => Object.assign(new Error('The disk is full.'), { code: 'ENOSPC' });

export interface Room {
  /** The same database, with its writes watched. */
  database: Database;
  /** Whether the disk is too full for new work. What is left is for reading. */
  isShort(): boolean;
  /** Throws a `Problem` that says why not. */
  requireReady(): Promise<void>;
}

/** `keepsReserve` is for a server of its own. PostgreSQL's disk cannot be seen from here, so only its refusals tell. */
export function watchRoom(given: Database, keepsReserve: boolean): Room {
  const reserve = keepsReserve && !isPostgres(given.location) ? new Reserve(dirname(given.location)) : undefined;
  let wasRefused = false;
  let probing: Promise<void> | undefined;

  const write: Database['write'] = async (work) => {
    reserve?.keep();
    try {
      return await given.write(work);
    } catch (error) {
      wasRefused ||= cannotStore(error);
      throw error;
    }
  };

  /** A small write can succeed in a page that is half empty, so only a large one shows that there is room again. */
  async function probe(): Promise<void> {
    try {
      await given.write((sql) => replaceMeta(sql, 'room-probe', randomBytes(PROBE_BYTES / 2).toString('hex')));
      await given.write((sql) => replaceMeta(sql, 'room-probe', undefined));
      wasRefused = false;
    } catch (error) {
      throw notReady(isDiskFull(error) ? FULL : 'The server cannot write to its database.');
    } finally {
      probing = undefined;
    }
  }

  const isShort = (): boolean => reserve?.hasRoom === false;
  return {
    database: { ...given, write },
    isShort,
    async requireReady() {
      await given.read(headCommit).catch(() => Promise.reject(notReady()));
      if (isShort()) throw notReady(FULL);
      if (wasRefused) await (probing ??= probe());
    },
  };
}
