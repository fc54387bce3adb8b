import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { users } from '../support/clinic';
import { photoOf } from '../support/photos';
import { accepted, errorsOf, openWard, resident, verdict } from './ward';

const photo = photoOf('Ada');
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const upload = (client, bytes, hash = sha256(bytes)) =>
  client.put(`/api/files/${hash}`, Buffer.from(bytes), { 'content-type': 'image/png' });

async function download({ app, tokens }, username) {
  const headers = username && {
    authorization: `Bearer ${(await tokens.startSession(users[username], null)).accessToken}`,
  };
  return app.inject({ url: `/api/files/${photo.hash}`, headers });
}

test.each([
  ['image/png', photo.bytes],
  ['image/jpeg', Buffer.from([0xff, 0xd8, 0xff, 0xe0])],
  ['image/webp', Buffer.from('RIFF1234WEBP')],
  ['application/pdf', Buffer.from('%PDF-1.7')],
])('knows %s by its bytes, and keeps one copy however often it is sent', async (type, bytes) => {
  const { nurse, rowsOf } = await openWard();
  for (let time = 0; time < 2; time++)
    expect(await accepted(upload(nurse, bytes))).toEqual({ hash: sha256(bytes), type });
  expect(await rowsOf('files')).toHaveLength(1);
});

test('refuses bytes that do not match the hash', async () => {
  const { nurse, rowsOf } = await openWard();
  expect(await errorsOf(upload(nurse, photoOf('Other').bytes, photo.hash))).toHaveProperty('hash');
  expect(await rowsOf('files')).toEqual([]);
});

test.each(['<svg xmlns="http://www.w3.org/2000/svg"/>', '<!doctype html>', ''])(
  'refuses "%s", although it is declared as a PNG',
  async (text) => {
    const { nurse } = await openWard();
    expect(await errorsOf(upload(nurse, Buffer.from(text)))).toHaveProperty('body');
  },
);

test('takes 20 MiB and not a byte more', async () => {
  const { nurse } = await openWard();
  const ofSize = (size) => Buffer.concat([photo.bytes], size);
  expect(await verdict(upload(nurse, ofSize(20 * 2 ** 20)))).toBe('200');
  expect(await verdict(upload(nurse, ofSize(20 * 2 ** 20 + 1)))).toBe('413 too-large');
});

test('takes no file from a viewer or a stranger', async () => {
  const { as, anonymous } = await openWard();
  expect(await verdict(upload(as('viewer'), photo.bytes))).toBe('403 forbidden');
  expect(await verdict(upload(anonymous, photo.bytes))).toBe('401 sign-in-required');
});

test('refuses a record that names a file which has not arrived', async () => {
  const { nurse } = await openWard();
  expect(await verdict(nurse.post('/api/clients', { ...resident, photo: photo.hash }))).toBe('404 not-found');
});

test('serves a file only to those who may see a record that names it', async () => {
  const ward = await openWard();
  await upload(ward.nurse, photo.bytes);
  await ward.admit({ photo: photo.hash });
  const { headers, rawPayload } = await download(ward, 'viewer');
  expect([headers['content-type'], new Uint8Array(rawPayload)]).toEqual(['image/png', photo.bytes]);
  for (const username of ['outsider', 'observer']) expect((await download(ward, username)).statusCode).toBe(404);
  expect((await download(ward)).statusCode).toBe(401);
});

test('serves a file neither before a record names it nor after', async () => {
  const ward = await openWard();
  await upload(ward.nurse, photo.bytes);
  expect((await download(ward, 'nurse')).statusCode).toBe(404);
  const { id } = await ward.admit({ photo: photo.hash });
  await accepted(ward.nurse.put(`/api/clients/${id}`, { photo: null }));
  expect((await download(ward, 'nurse')).statusCode).toBe(404);
});
