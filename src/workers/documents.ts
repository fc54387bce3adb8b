import '../device/without-eval';
import boldUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';
import regularUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import { unsentByColleagues } from '../device/accounts/unsent-work';
import type { DocumentService } from '../device/hooks/use-export';
import { ApiClient } from '../device/network/api-client';
import { callServer } from '../device/network/call-server';
import { httpTransport } from '../device/network/transport';
import { openAccount, type AccountKeys } from '../device/storage/account-database';
import { serveStorage } from '../device/storage/serve-storage';
import { QueryRunner } from '../device/sync/answer-query';
import { buildPdf } from '../documents/pdf';
import { buildWorkbook } from '../documents/workbook';
import { fileNameOf } from '../domain/reports/file-name';
import type { Report } from '../domain/reports/report';

/** A long export takes the server a while, and its user can cancel. */
const SERVER_PATIENCE_MS = 300_000;
const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const load = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await fetch(url)).arrayBuffer());
const blobOf = (bytes: Uint8Array, type: string): Blob => new Blob([new Uint8Array(bytes)], { type });

async function reportFrom(
  keys: AccountKeys,
  source: Parameters<DocumentService['build']>[1],
  progress: (done: number) => void,
): Promise<Report> {
  const account = openAccount(keys);
  const api = new ApiClient(account, httpTransport(keys.apiBase, SERVER_PATIENCE_MS));
  if ('route' in source)
    return (await callServer((request) => api.send(request), source.route, source.input)) as Report;
  const { value, error } = await new QueryRunner(account, api, unsentByColleagues).answer(
    source.query,
    source.input,
    new Date().toISOString(),
    { progress },
  );
  if (error !== undefined) throw new Error(error);
  return value as Report;
}

/** Reading the records is this much of the work, and writing the file the rest. */
const READING = 0.7;

const service: DocumentService = {
  async build(keys, source, { format, password }, onProgress) {
    const report = await reportFrom(keys, source, (done) => onProgress(done * READING));
    onProgress(READING);
    const named = { title: report.title, name: fileNameOf(report, format) };
    if (format === 'pdf') {
      const [regular, bold] = await Promise.all([load(regularUrl), load(boldUrl)]);
      return { ...named, file: blobOf(buildPdf(report, { regular, bold }), 'application/pdf') };
    }
    const workbook = buildWorkbook(report);
    onProgress(0.9);
    const bytes = password
      ? (await import('../documents/protect/protect-workbook')).protectWorkbook(workbook, password)
      : workbook;
    return { ...named, file: blobOf(bytes, XLSX_TYPE) };
  },
};

serveStorage(service);
