#!/usr/bin/env node
import { version } from '../../../package.json';
import { isDiskFull } from '../system/failures';
import { UsageError } from '../system/usage-error';
import { NewerDatabase } from '../upgrades/open-database';
import { backupCommand, decryptCommand, exportCommand, moveCommand, restoreCommand } from './data-commands';
import { importCommand, undoImportCommand } from './import';
import { resetPasswordCommand } from './reset-password';
import { serve } from './serve';

const USAGE = `Usage:
  wardlight serve [--demo] [--port 8080] [--host 127.0.0.1] [--data DIR]
                  [--cert FILE --key FILE] [--trust-proxy ADDRESSES] [--log-level info]
                  [--backup-dir DIR] [--backup-hours 24] [--backup-keep 14]
                  [--mllp-port PORT] [--mllp-host 127.0.0.1] [--mllp-facility NAME]
                  [--mllp-senders ADDRESSES] [--mllp-client-ca FILE] [--mllp-cert FILE --mllp-key FILE]
  wardlight import KIND FILE [--data DIR] [--facility NAME] [--map field=Header]...
                   [--set field=Value]... [--value field:From=To]... [--create-people]
                   [--dry-run] [--json] [--rejected FILE] [--sheet NAME] [--year YEAR]
                   [--date-order dmy|mdy] [--date-system 1900|1904] [--encoding NAME]
                   [--take-file LINES] [--keep-here LINES] [--same-record LINES] [--new-record LINES]
  wardlight undo-import ID [--data DIR]
  wardlight backup [FILE] [--data DIR]
  wardlight restore FILE [--data DIR] [--key-file FILE]
  wardlight decrypt FILE NEW-FILE [--data DIR] [--key-file FILE]
  wardlight export FOLDER [--data DIR]
  wardlight move-to-postgres [--data DIR]
  wardlight reset-password USERNAME [--data DIR]
  wardlight --version
With DATABASE_URL set, the data is in that PostgreSQL database.`;

const subcommands = new Map<string, (args: string[]) => Promise<void>>([
  ['serve', serve],
  ['import', importCommand],
  ['undo-import', undoImportCommand],
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['decrypt', decryptCommand],
  ['export', exportCommand],
  ['move-to-postgres', moveCommand],
  ['reset-password', resetPasswordCommand],
]);

/** Mistakes in the arguments, and what the operating system refused, need no stack trace. */
function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (isDiskFull(error)) return 'The disk is full. Free some space, and try again.';
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return 'The database is damaged. Bring back a backup with: wardlight restore FILE';
  if (
    process.env.DATABASE_URL &&
    (/^(connect|getaddrinfo)$/.test(syscall ?? '') || /^([0-9][\dA-Z]{4}|ECONNREFUSED|ERR_INVALID_URL)$/.test(code))
  )
    return `The PostgreSQL database at DATABASE_URL cannot be used: ${message || code}`;
  return error instanceof UsageError ||
    error instanceof NewerDatabase ||
    /^(ERR_PARSE_ARGS|SQLITE_|E[A-Z]+$)/.test(code)
    ? message
    : error;
}

const [name, ...args] = process.argv.slice(2);
try {
  if (name === '--version') console.log(version);
  else if (name === undefined || name === 'help' || [name, ...args].includes('--help')) console.log(USAGE);
  else {
    const subcommand = subcommands.get(name);
    if (!subcommand) throw new UsageError(`There is no command "${name}".\n${USAGE}`);
    await subcommand(args);
  }
} catch (error) {
  console.error(explained(error));
  process.exit(1);
}
