import { isIP } from 'node:net';
import { Option, type Command } from 'commander';
import { backupFolder } from '../database/data-folder';
import { UsageError } from '../system/usage-error';
import { readCertificate } from './certificate';
import { readMllpGuard, type MllpGuard } from './mllp-guard';
import { subcommand } from './subcommand';

/** What each flag takes, and its default. */
const flags = {
  port: ['PORT', '8080'],
  host: ['ADDRESS', '127.0.0.1'],
  cert: ['FILE'],
  key: ['FILE'],
  'trust-proxy': ['ADDRESSES', 'loopback'],
  'log-level': ['LEVEL', 'info'],
  'backup-dir': ['DIR'],
  'backup-hours': ['HOURS', '24'],
  'backup-keep': ['COUNT', '14'],
  'mllp-port': ['PORT'],
  'mllp-host': ['ADDRESS', '127.0.0.1'],
  'mllp-facility': ['NAME'],
  'mllp-senders': ['ADDRESSES'],
  'mllp-client-ca': ['FILE'],
  'mllp-cert': ['FILE'],
  'mllp-key': ['FILE'],
};

type Flag = keyof typeof flags | 'data';
export type Given = Partial<Record<string, string>> & { demo: boolean };

/** Each flag can also be a variable: `--backup-dir` is WARDLIGHT_BACKUP_DIR. An empty variable counts as unset. */
export function serveCommand(): Command {
  const command = subcommand('serve', 'run the server').option('--demo', 'with made-up homes and people', false);
  for (const [flag, [takes, usual]] of Object.entries(flags)) {
    const variable = `WARDLIGHT_${flag.toUpperCase().replaceAll('-', '_')}`;
    command.option(`--${flag} <${takes}>`, `or ${variable}`, process.env[variable] || usual);
  }
  return command;
}

export interface ServeOptions {
  demo: boolean;
  host: string;
  port: number;
  data: string;
  /** Reads the files afresh, so that a renewed certificate can be taken up. */
  certificate: (() => { cert: Buffer; key: Buffer }) | undefined;
  trustProxy: string;
  logLevel: string;
  backups: { data: string; folder: string; keep: number; hours: number };
  mllp: ({ host: string; port: number; facility: string } & MllpGuard) | undefined;
}

function isRange(text: string): boolean {
  const [, address = '', bits] = /^(.*?)(?:\/(\d+))?$/.exec(text) ?? [];
  const most = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return /^(loopback|uniquelocal|linklocal)$/.test(text) || (Number(bits ?? 1) >= 1 && Number(bits ?? 1) <= most);
}

export function readServeOptions(given: Given): ServeOptions {
  const text = (flag: Flag): string => given[new Option(`--${flag}`).attributeName()] ?? '';
  function number(flag: Flag, least: number, most: number): number {
    const value = Number(text(flag));
    if (!/^\d+$/.test(text(flag)) || value < least || value > most)
      throw new UsageError(`--${flag} takes a number from ${least} to ${most}.`);
    return value;
  }
  if (Boolean(text('cert')) !== Boolean(text('key'))) throw new UsageError('--cert and --key go together.');
  if (!/^(debug|info|warn|error)$/.test(text('log-level')))
    throw new UsageError('--log-level takes debug, info, warn or error.');
  if (!text('trust-proxy').split(',').every(isRange))
    throw new UsageError("--trust-proxy takes the proxy's addresses or ranges, such as 10.0.0.5,10.1.0.0/16.");
  return {
    demo: given.demo,
    host: text('host'),
    port: number('port', 0, 65_535),
    data: text('data'),
    certificate: text('cert') ? () => readCertificate(text('cert'), text('key')) : undefined,
    trustProxy: text('trust-proxy'),
    logLevel: text('log-level'),
    backups: {
      data: text('data'),
      folder: text('backup-dir') || backupFolder(text('data')),
      keep: number('backup-keep', 1, 10_000),
      hours: number('backup-hours', 0, 8760),
    },
    mllp: text('mllp-port')
      ? {
          host: text('mllp-host'),
          port: number('mllp-port', 0, 65_535),
          facility: text('mllp-facility'),
          ...readMllpGuard(text),
        }
      : undefined,
  };
}
