import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BlockList, isIP, isIPv4 } from 'node:net';
import type { MllpOptions } from '../mllp/mllp';
import { UsageError } from '../system/usage-error';
import { readCertificate } from './certificate';

export type MllpGuard = Pick<MllpOptions, 'senders' | 'tls'>;
type Setting = (flag: 'cert' | 'key' | `mllp-${'host' | 'senders' | 'client-ca' | 'cert' | 'key'}`) => string;

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));

/** A range wider than this is no list of senders. */
const BITS = { 4: { least: 8, most: 32 }, 6: { least: 32, most: 128 } };

function readSenders(text: string): BlockList {
  const senders = new BlockList();
  for (const entry of text.split(',').map((part) => part.trim())) {
    const [, address = '', prefix] = /^(.*?)(?:\/(\d+))?$/.exec(entry) ?? [];
    const family = isIP(address);
    const allowed = family === 4 || family === 6 ? BITS[family] : undefined;
    const bits = Number(prefix ?? allowed?.most);
    if (!allowed || bits > allowed.most || /^::ffff:/i.test(address))
      throw new UsageError(`--mllp-senders takes addresses or ranges, such as 10.0.0.5,10.1.0.0/24, not "${entry}".`);
    if (bits < allowed.least)
      throw new UsageError(`${entry} lets in too many. A range in --mllp-senders is /${allowed.least} at widest.`);
    senders.addSubnet(address, bits, family === 4 ? 'ipv4' : 'ipv6');
  }
  return senders;
}

/** Node takes any text as an authority, and would then refuse every sender without saying why. */
function readAuthority(file: string): string[] {
  try {
    const certificates = readFileSync(file, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
    if (!certificates) throw new Error(`${file} holds none.`);
    return certificates.map((pem) => new X509Certificate(pem).toString());
  } catch (error) {
    throw new UsageError(`--mllp-client-ca must be a file of PEM certificates. ${(error as Error).message}`);
  }
}

function readTls(text: Setting): MllpGuard['tls'] {
  const hasOwn = Boolean(text('mllp-cert') || text('mllp-key'));
  if (!text('mllp-client-ca')) {
    if (hasOwn) throw new UsageError("--mllp-cert needs --mllp-client-ca, to check each sender's certificate.");
    return undefined;
  }
  const [cert, key] = hasOwn ? (['mllp-cert', 'mllp-key'] as const) : (['cert', 'key'] as const);
  if (!text(cert) || !text(key))
    throw new UsageError('MLLP over TLS needs --mllp-cert and --mllp-key, or else --cert and --key.');
  const read: MllpGuard['tls'] = () => ({
    ...readCertificate(text(cert), text(key), `--${cert} and --${key}`),
    ca: readAuthority(text('mllp-client-ca')),
  });
  read();
  return read;
}

/** Who may send. Beyond loopback, it must not be just anyone. */
export function readMllpGuard(text: Setting): MllpGuard {
  const guard = { senders: text('mllp-senders') ? readSenders(text('mllp-senders')) : undefined, tls: readTls(text) };
  if (guard.senders || guard.tls || isLoopback(text('mllp-host'))) return guard;
  throw new UsageError(
    `MLLP on "${text('mllp-host')}" would take anyone's messages. List the senders with --mllp-senders, or require their certificates with --mllp-client-ca.`,
  );
}
