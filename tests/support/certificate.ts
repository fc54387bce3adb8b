import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let made;

/** Self-signed, for the mail servers and the push service that tests run on loopback. */
export function loopbackCertificate() {
  if (made) return made;
  const cwd = mkdtempSync(join(tmpdir(), 'wardlight-test-'));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -out cert -keyout key';
  const names = 'subjectAltName=IP:127.0.0.1,DNS:fcm.googleapis.com';
  execFileSync('openssl', [...request.split(' '), '-addext', names], { cwd, stdio: 'ignore' });
  made = { cert: readFileSync(join(cwd, 'cert')), key: readFileSync(join(cwd, 'key')) };
  rmSync(cwd, { recursive: true });
  return made;
}
