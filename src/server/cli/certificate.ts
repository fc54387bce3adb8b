import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { UsageError } from '../system/usage-error';

export function readCertificate(
  certFile: string,
  keyFile: string,
  flags = '--cert and --key',
): { cert: Buffer; key: Buffer } {
  try {
    const files = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    createSecureContext(files);
    return files;
  } catch (error) {
    throw new UsageError(`${flags} must be a PEM certificate and its own key. ${(error as Error).message}`);
  }
}
