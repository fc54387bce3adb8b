#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../../package.json';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { withHint } from '../imports/print-report';
import { isDiskFull } from '../system/failures';
import { UsageError } from '../system/usage-error';
import { NewerDatabase } from '../upgrades/open-database';
import { dataCommands } from './data-commands';
import { importCommand, undoCommand } from './import';
import { resetPasswordCommand } from './reset-password';
import { serve } from './serve';
import { serveCommand } from './serve-options';

const program = new Command('wardlight')
  .description('With DATABASE_URL set, the data is in that PostgreSQL database.')
  .version(version, '--version')
  .showHelpAfterError();
const commands = [serveCommand().action(serve), importCommand, undoCommand, ...dataCommands, resetPasswordCommand];
for (const command of commands) program.addCommand(command);

/** Mistakes in the arguments, and what the operating system refused, need no stack trace. */
function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (error instanceof ImportError) return withHint(error);
  if (isDiskFull(error)) return 'The disk is full. Free some space, and try again.';
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return 'The database is damaged. Bring back a backup with: wardlight restore FILE';
  if (
    process.env.DATABASE_URL &&
    (/^(connect|getaddrinfo)$/.test(syscall ?? '') || /^([0-9][\dA-Z]{4}|ECONNREFUSED|ERR_INVALID_URL)$/.test(code))
  )
    return `The PostgreSQL database at DATABASE_URL cannot be used: ${message || code}`;
  return error instanceof UsageError || error instanceof NewerDatabase || /^(SQLITE_|E[A-Z]+$)/.test(code)
    ? message
    : error;
}

const args = process.argv.slice(2);
try {
  await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
} catch (error) {
  console.error(explained(error));
  process.exit(1);
}
