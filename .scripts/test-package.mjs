// Installs the tarball outside the checkout, and uses each part that is loaded from a file of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, install } from './prepare.mjs';

install();
build();
const folder = mkdtempSync(join(tmpdir(), 'wardlight-package-'));
const npm = (cwd, ...args) => String(execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd }));
const tarball = npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1);
writeFileSync(join(folder, 'package.json'), '{}');
npm(folder, 'install', `./${tarball}`, '--prefer-offline', '--no-audit', '--no-fund');
// Compiling SQLite again would take two minutes.
const compiled = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
cpSync(compiled, join(folder, compiled));

const server = spawn(
  join(folder, 'node_modules/.bin/wardlight'),
  ['serve', '--demo', '--port', '0', '--log-level', 'error'],
  {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
try {
  const [address] = /http:\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])));
  const headers = { 'content-type': 'application/json' };
  const post = async (path, body) =>
    (await fetch(address + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  const text = async (url) => (await fetch(new URL(url, address))).text();
  assert.match(await text('/observe'), /<div id="root">/);
  assert.match(await text('/sw.js'), /index\.html/);
  const { accessToken } = await post('/api/auth/login', { username: 'demo.admin', password: 'wardlight-demo' });
  headers.authorization = `Bearer ${accessToken}`;
  assert((await post('/api/infection/search', {})).totalElements > 0);
  assert.match(await text((await post('/api/report/test/none', { data: [{ name: 'Zoë' }] })).url), /^%PDF/);
  const { uploadUrl, key } = await post('/api/compliance/uploadtos3/report.pdf', {});
  await fetch(uploadUrl, { method: 'PUT', body: new Blob(['%PDF-1.4 cut short'], { type: 'application/pdf' }) });
  assert.match(
    (await post('/api/compliance', { name: 'A', facility: 1, assignedTo: 'B', file: key })).fileProblem,
    /damaged/,
  );
  console.log(`${tarball} installs, and serves the app, a query, a PDF and the report reader.`);
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true, force: true });
}
