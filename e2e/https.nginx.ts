import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../.scripts/postgres.mjs';
import { expect, newObservations, test } from './support/fixtures';
import { Tablet } from './support/tablet';

/** A name that is not localhost, which browsers trust without HTTPS. It leads to loopback. */
const HOST = 'wardlight.example';
const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--ignore-certificate-errors', '--no-proxy-server'];

test('over plain HTTP it says what is wrong; with a certificate, or behind nginx, it works offline', async ({
  api,
  server,
  scratch,
}) => {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratch, name));
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', `/CN=${HOST}`, '-out', cert, '-keyout', key],
    { stdio: 'ignore' },
  );
  async function open(url) {
    const tablet = new Tablet(join(scratch, url.replace(/\W/g, '')), { url }, { args });
    await tablet.launch();
    await expect(() => tablet.page.goto('/')).toPass();
    return tablet;
  }
  async function observeAt(url) {
    const tablet = await open(url);
    await tablet.signIn('demo.observer');
    await tablet.synced();
    await tablet.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await tablet.context.setOffline(true);
    await tablet.page.goto('/install');
    await expect(tablet.page.getByRole('main')).toContainText(url);
    await tablet.startWalk();
    await tablet.tap('Rub');
    await tablet.pending(1);
    await tablet.context.setOffline(false);
    await tablet.synced();
    await tablet.close();
  }

  const { port } = new URL(server.url);
  const plain = await open(`http://${HOST}:${port}`);
  await expect(plain.page.getByRole('alert')).toContainText('needs HTTPS');
  await plain.close();

  const outside = await freePort();
  const site = readFileSync(new URL('../docs/deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${outside}`)
    .replaceAll('/etc/wardlight', scratch)
    .replace('8080', port);
  writeFileSync(
    join(scratch, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { ${site} }`,
  );
  const nginx = spawn('nginx', ['-p', scratch, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const added = await newObservations(api);
  await observeAt(`https://${HOST}:${outside}`).finally(() => nginx.kill());
  expect(await added()).toBe(1);

  await server.stop();
  await server.start(['--cert', cert, '--key', key]);
  await observeAt(`https://${HOST}:${port}`);
});
