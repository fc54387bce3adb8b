import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readUpload } from '../../src/server/action-plans/uploads';
import { users } from '../support/clinic';
import { cmsReport, scannedReport } from '../support/inspection-reports';
import { accepted, errorsOf, openWard, verdict } from './ward';

const report = cmsReport([{ tag: 'F 880', letter: 'G', text: 'Infection Control' }]);

async function withAddress(filename = 'survey.pdf') {
  const ward = await openWard();
  const { uploadUrl, key } = await accepted(ward.admin.post(`/api/compliance/uploadtos3/${filename}`));
  return {
    ...ward,
    uploadUrl,
    put: (bytes, url = uploadUrl) => ward.anonymous.put(url, Buffer.from(bytes), { 'content-type': 'application/pdf' }),
    read: (user = users.admin, named = key) => readUpload(named, ward, user),
  };
}

test('takes a report with no token, audits it, and reads it for its uploader alone', async () => {
  const { put, read, rowsOf } = await withAddress();
  expect(await read()).toBeUndefined();
  await accepted(put(report));
  expect(await read()).toMatchObject({
    hash: createHash('sha256').update(report).digest('hex'),
    proposals: [{ deficiencyType: 'F880', severityLevel: 'High' }],
    problem: null,
  });
  expect(await read(users.nurse)).toBeUndefined();
  expect(await read(users.admin, crypto.randomUUID())).toBeUndefined();
  expect((await rowsOf('audit')).at(-1)).toMatchObject({ username: 'admin', action: 'file.put' });
});

test('takes a long file name, and keeps it out of the address', async () => {
  const { uploadUrl } = await withAddress(`${'survey'.repeat(40)}.pdf`);
  const claims = Buffer.from(uploadUrl.split('.').at(-2), 'base64url').toString();
  expect(uploadUrl + claims).not.toContain('survey');
});

test('keeps a report that it cannot read, and says why', async () => {
  const { put, read } = await withAddress();
  await accepted(put(scannedReport()));
  expect(await read()).toMatchObject({ proposals: [], problem: expect.stringContaining('is a scan') });
});

test('refuses what is no PDF, or is over 20 MiB', async () => {
  const { put, rowsOf } = await withAddress();
  for (const text of ['<html>', ''])
    expect(await errorsOf(put(text))).toEqual({ file: 'Please select a valid PDF file' });
  expect(await verdict(put(Buffer.concat([report], 20 * 2 ** 20 + 1)))).toBe('413 too-large');
  expect(await rowsOf('files')).toEqual([]);
});

test('takes the same file twice at one address, but not another', async () => {
  const { put, rowsOf } = await withAddress();
  await accepted(put(report));
  await accepted(put(report));
  expect(await verdict(put(scannedReport()))).toBe('409 conflict');
  expect(await rowsOf('files')).toHaveLength(1);
});

test('gives a viewer no address, and takes only an upload ticket under 15 minutes old', async () => {
  const { as, put, clock, tokens, uploadUrl } = await withAddress();
  expect(await verdict(as('viewer').post('/api/compliance/uploadtos3/survey.pdf'))).toBe('403 forbidden');
  const { accessToken } = await tokens.startSession(users.admin, null);
  expect(await verdict(put(report, uploadUrl.replace(/=.*/, `=${accessToken}`)))).toBe('401 sign-in-required');
  clock.now = new Date(Date.parse(clock.now) + 15 * 60_000).toISOString();
  expect(await verdict(put(report))).toBe('401 sign-in-required');
});
