import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { backupFolder, DEFAULT_DATA_FOLDER } from '../database/data-folder';
import { UsageError } from '../system/usage-error';
import { readCertificate } from './certificate';
import { readMllpGuard, type MllpGuard } from './mllp-guard';

const defaults = {
  port: '8080',
  host: '127.0.0.1',
  data: DEFAULT_DATA_FOLDER,
  cert: '',
  key: '',
  'trust-proxy': 'loopback',
  'log-level': 'info',
  'backup-dir': '',
  'backup-hours': '24',
  'backup-keep': '14',
  'mllp-port': '',
  'mllp-host': '127.0.0.1',
  'mllp-facility': '',
  'mllp-senders': '',
  'mllp-client-ca': '',
  'mllp-cert': '',
  'mllp-key': '',
};

type Flag = keyof typeof defaults;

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

/** Each flag can also be a variable: `--backup-dir` is WARDLIGHT_BACKUP_DIR. */
export function readServeOptions(args: string[]): ServeOptions {
  const options = Object.fromEntries(Object.keys(defaults).map((flag) => [flag, { type: 'string' }])) as Record<
    Flag,
    { type: 'string' }
  >;
  const { values } = parseArgs({ args, options: { ...options, demo: { type: 'boolean', default: false } } });
  const text = (flag: Flag): string =>
    values[flag] ?? (process.env[`WARDLIGHT_${flag.toUpperCase().replaceAll('-', '_')}`] || defaults[flag]);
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
    demo: values.demo,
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
