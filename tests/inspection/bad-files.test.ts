import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readInspection } from '../../src/device/read-inspection';
import { readReport } from '../../src/documents/inspection/read-report';
import { readReportInWorker } from '../../src/server/action-plans/read-report-in-worker';
import { cmsReport, encryptedReport, pdfOf, scannedReport } from '../support/inspection-reports';

const report = cmsReport([{ tag: 'F 880', letter: 'D', text: 'Infection Control' }]);

test.each([
  ['is a scan', scannedReport],
  ['is encrypted', encryptedReport],
  ['is damaged', () => report.slice(0, report.length / 2)],
  ['the limit is 500 pages', () => pdfOf(Array.from({ length: 501 }, () => []))],
])('says of a PDF: "%s"', async (words, make) => {
  expect(await readReport(make())).toEqual({ proposals: [], problem: expect.stringContaining(words) });
});

test('finds nothing, and no fault, in a report that cites nothing', async () => {
  expect(await readReport(cmsReport([]))).toEqual({ proposals: [], problem: null });
});

test('a tablet refuses what is no PDF, is too large or is no longer wanted, before it starts a worker', async () => {
  const read = (parts, signal?) => readInspection(new File(parts, 'report.pdf'), signal);
  await expect(read(['<html>'])).rejects.toThrow('Please select a valid PDF file');
  await expect(read([report, new Uint8Array(20 * 2 ** 20)])).rejects.toThrow('the limit is 20 MB');
  await expect(read([report], AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});

/** One page, whose content unpacks to this many megabytes of spaces. */
function swellingPdf(megabytes) {
  const stream = deflateSync(Buffer.alloc(megabytes * 2 ** 20, ' '), { level: 1 });
  const start = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>> endobj
4 0 obj <</Filter/FlateDecode/Length ${stream.length}>> stream\n`;
  return Buffer.concat([Buffer.from(start), stream, Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>')]);
}

test('the server gives up on a PDF that takes too long or too much memory, and reads the next', async () => {
  const swelling = swellingPdf(128);
  const [slow, large, next] = await Promise.all([
    readReportInWorker(swelling, { seconds: 0, megabytes: 768 }),
    readReportInWorker(swelling, { seconds: 60, megabytes: 128 }),
    readReportInWorker(report),
  ]);
  expect(slow.problem).toContain('took more than');
  expect(large.problem).toContain('too large to read once unpacked');
  expect(next).toMatchObject({ proposals: [{ deficiencyType: 'F880' }], problem: null });
});
