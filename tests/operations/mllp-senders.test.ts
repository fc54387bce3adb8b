import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { connect as connectTls } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { readServeOptions, serveCommand } from '../../src/server/cli/serve-options';
import { listenForMllp } from '../../src/server/mllp/mllp';
import { openFeed } from '../api/feed';
import { scratchFolder } from '../releases/release';
import { adt } from '../support/hl7';

const optionsOf = (...flags) =>
  readServeOptions(
    serveCommand()
      .parse(['--mllp-port', '0', ...flags], { from: 'user' })
      .opts(),
  ).mllp;

async function listen(...flags) {
  const { database, rowsOf } = await openFeed();
  const refused = [];
  const onRefused = (refusal) => refused.push(refusal);
  const { port, close } = await listenForMllp(database, {
    ...optionsOf(...flags),
    onRefused,
    onError: expect.unreachable,
  });
  onTestFinished(close);
  return { to: { host: '127.0.0.1', port }, refused, taken: async () => (await rowsOf('hl7_messages')).length };
}

/** Sends an admission, closes its own half, and resolves to the code of the answer. */
async function answerOn(socket) {
  let heard = '';
  socket.on('error', () => undefined).on('data', (data) => (heard += data));
  socket.end(`\v${adt('A01', '20260301', { 3: 'E^101^A' })}\x1c\r`);
  await new Promise((resolve) => socket.on('close', resolve));
  return /MSA\|(\w+)/.exec(heard)?.[1];
}

test.each(['0.0.0.0', '::', '', '192.0.2.1', '127.example'])('will not listen on "%s" for just anyone', (host) => {
  expect(() => optionsOf('--mllp-host', host)).toThrow("would take anyone's messages");
  expect(optionsOf('--mllp-host', host, '--mllp-senders', '192.0.2.7, 2001:db8::/64').host).toBe(host);
});

test.each([
  ['--mllp-senders', 'lab.example', 'takes addresses or ranges'],
  ['--mllp-senders', '192.0.2.0/33', 'takes addresses or ranges'],
  ['--mllp-senders', '192.0.2.1,', 'takes addresses or ranges'],
  ['--mllp-senders', '0.0.0.0/0', 'lets in too many'],
  ['--mllp-senders', '::/0', 'lets in too many'],
  ['--mllp-cert', 'cert.pem', 'needs --mllp-client-ca'],
  ['--mllp-client-ca', 'ca.pem', 'needs --mllp-cert and --mllp-key'],
])('refuses %s %s', (flag, value, message) => {
  expect(() => optionsOf(flag, value)).toThrow(message);
});

test.runIf(process.platform === 'linux')('takes messages only from the listed senders', async () => {
  const { to, refused, taken } = await listen('--mllp-senders', '127.0.0.2,127.0.1.0/24');
  for (const localAddress of ['127.0.0.1', '127.0.2.1'])
    expect(await answerOn(connect({ ...to, localAddress }))).toBeUndefined();
  expect([await taken(), refused.map(({ address }) => address)]).toEqual([0, ['127.0.0.1', '127.0.2.1']]);
  for (const localAddress of ['127.0.0.2', '127.0.1.200'])
    expect(await answerOn(connect({ ...to, localAddress }))).toBe('AA');
});

test('over TLS, takes messages only from a client whose certificate the authority signed', async () => {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  function certify(name, ...more) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -out ${name}.pem -keyout ${name}.key`;
    execFileSync('openssl', [...request.split(' '), ...more], { cwd: folder, stdio: 'ignore' });
    return { cert: readFileSync(at(`${name}.pem`)), key: readFileSync(at(`${name}.key`)) };
  }
  const { cert: ca } = certify('server', '-addext', 'subjectAltName=IP:127.0.0.1');
  certify('authority');
  const [lab, stranger] = [certify('lab', '-CA', 'authority.pem', '-CAkey', 'authority.key'), certify('stranger')];
  const own = ['--mllp-cert', at('server.pem'), '--mllp-key', at('server.key')];
  expect(() => optionsOf(...own, '--mllp-client-ca', at('lab.key'))).toThrow('must be a file of PEM certificates');

  const { to, refused, taken } = await listen(...own, '--mllp-client-ca', at('authority.pem'));
  for (const open of [() => connect(to), () => connectTls({ ...to, ca }), () => connectTls({ ...to, ca, ...stranger })])
    expect(await answerOn(open())).toBeUndefined();
  expect(await taken()).toBe(0);
  await expect.poll(() => refused.map(({ address }) => address)).toEqual(Array(3).fill('127.0.0.1'));
  expect(await answerOn(connectTls({ ...to, ca, ...lab }))).toBe('AA');

  // Resuming a session must not stand in for a certificate.
  for (const maxVersion of ['TLSv1.2', 'TLSv1.3']) {
    let session;
    await answerOn(connectTls({ ...to, ca, maxVersion }).on('session', (ticket) => (session = ticket)));
    expect(await answerOn(connectTls({ ...to, ca, maxVersion, session }))).toBeUndefined();
  }

  const pinned = await listen(...own, '--mllp-client-ca', at('stranger.pem'), '--mllp-senders', '127.0.0.1');
  expect(await answerOn(connectTls({ ...pinned.to, ca, ...stranger }))).toBe('AA');
});
