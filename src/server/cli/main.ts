#!/usr/bin/env node
import { version } from '../../../package.json';
import { importCommand } from './import';
import { resetPasswordCommand } from './reset-password';
import { serve } from './serve';
import { UsageError } from './usage-error';

const USAGE = `Usage:
  wardlight serve [--demo] [--port 8080] [--host 127.0.0.1] [--data DIR]
  wardlight import KIND FILE [--data DIR] [--facility NAME] [--map field=Header]...
                   [--set field=Value]... [--dry-run] [--json] [--sheet NAME]
                   [--date-order dmy|mdy] [--date-system 1900|1904] [--encoding NAME]
  wardlight reset-password USERNAME [--data DIR]
  wardlight --version`;

const subcommands = new Map<string, (args: string[]) => Promise<void>>([
  ['serve', serve],
  ['import', importCommand],
  ['reset-password', resetPasswordCommand],
]);

/** Mistakes in the arguments, and what the operating system refused, need no stack trace. */
function isExplained(error: unknown): error is Error {
  if (error instanceof UsageError) return true;
  return error instanceof Error && 'code' in error && /^(ERR_PARSE_ARGS|SQLITE_|E[A-Z]+$)/.test(String(error.code));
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
  console.error(isExplained(error) ? error.message : error);
  process.exit(1);
}
