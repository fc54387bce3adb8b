import { on } from 'node:events';
import officeCrypto from 'officecrypto-tool';
import { expect, test } from 'vitest';
import { pdfText } from '../../e2e/support/pdf-text';
import { workbook } from '../imports/sample-files';
import { accepted, errorsOf, openWard, verdict } from './ward';

const fileName = 'Cases "é".xlsx';
const bytes = workbook({ Sheet1: [['A']] });

async function withUpload() {
  const ward = await openWard();
  const { url } = await accepted(ward.nurse.post('/api/asset/xlsx-upload', { fileName }));
  const put = (content) => ward.anonymous.put(url, content, { 'content-type': 'application/octet-stream' });
  await accepted(put(bytes));
  return {
    ...ward,
    put,
    link: async (password) => (await accepted(ward.nurse.post('/api/asset/xlsx-download', { fileName, password }))).url,
  };
}

test('gives an uploaded workbook back, under a password if one is given', async () => {
  const { anonymous, link, put } = await withUpload();
  const plain = await anonymous.get(await link());
  expect([plain.body, plain.headers['content-disposition']]).toEqual([
    bytes,
    "attachment; filename*=UTF-8''Cases%20%22%c3%a9%22.xlsx",
  ]);
  const { body } = await anonymous.get(await link('open sesame'));
  expect(await officeCrypto.decrypt(body, { password: 'open sesame' })).toEqual(bytes);
  expect(await errorsOf(put(Buffer.from('text')))).toHaveProperty('body');
});

test('keeps a file and its link to their user, and lets the link expire', async () => {
  const { admin, anonymous, link, clock } = await withUpload();
  const url = await link();
  expect(await verdict(admin.post('/api/asset/xlsx-download', { fileName }))).toBe('404 not-found');
  expect(await verdict(admin.get(url))).toBe('403 forbidden');
  expect(await verdict(anonymous.put(url, bytes))).toBe('401 sign-in-required');
  clock.now = '2026-03-10T15:15:00.000Z';
  expect(await verdict(anonymous.get(url))).toBe('401 sign-in-required');
});

test("announces a PDF of the posted data on its asker's websocket, and nobody else's", async () => {
  const { app, nurse, admin, anonymous } = await openWard();
  const { ticket } = await accepted(nurse.post('/api/sync/ticket'));
  const socket = await app.injectWS(`/api/sync/socket?jwt=${ticket}`, {
    headers: { host: 'localhost' },
    socket: { remoteAddress: '127.0.0.1' },
  });
  const messages = on(socket, 'message');
  async function next() {
    const heard = JSON.parse(String((await messages.next()).value[0]));
    return heard.topic === 'pull' ? next() : heard;
  }
  socket.send(JSON.stringify({ action: 'GetConnection' }));
  const path = `/api/report/line-list/${(await next()).connectionId}`;
  await accepted(admin.post(path, { data: { from: 'another user' } }));
  await accepted(
    nurse.post(path, {
      data: { unit: 'East', cases: [{ lastName: 'Łoś', confirmed: true }] },
      lang: 'en',
      format: 'pdf',
    }),
  );
  const { topic, message } = await next();
  expect(topic).toBe('report generated');
  expect(await pdfText((await anonymous.get(message)).body)).toMatch(/Line list.*Unit: East.*Last name.*Łoś.*Yes/s);
  expect(await errorsOf(nurse.post(path, { data: {}, format: 'docx' }))).toHaveProperty('format');
});
