import { expose } from 'comlink';
import boldUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';
import regularUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import type { DocumentService } from '../device/hooks/use-export';
import { openAccount, type AccountKeys } from '../device/storage/account-database';
import { QueryRunner } from '../device/sync/answer-query';
import { ApiClient } from '../device/sync/api-client';
import { callServer } from '../device/sync/call-server';
import { httpTransport } from '../device/transport';
import { buildPdf } from '../documents/pdf';
import { buildWorkbook } from '../documents/workbook';
import type { Report } from '../domain/core/report';

/** A long export takes the server a while, and its user can cancel. */
const SERVER_PATIENCE_MS = 300_000;
const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const load = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await fetch(url)).arrayBuffer());
const blobOf = (bytes: Uint8Array, type: string): Blob => new Blob([new Uint8Array(bytes)], { type });

async function reportFrom(keys: AccountKeys, source: Parameters<DocumentService['build']>[1]): Promise<Report> {
  const account = openAccount(keys);
  const api = new ApiClient(account, httpTransport(keys.apiBase, SERVER_PATIENCE_MS));
  if ('route' in source)
    return (await callServer((request) => api.send(request), source.route, source.input)) as Report;
  const { value, error } = await new QueryRunner(account, api).answer(
    source.query,
    source.input,
    new Date().toISOString(),
  );
  if (error !== undefined) throw new Error(error);
  return value as Report;
}

const service: DocumentService = {
  async build(keys, source, format) {
    const report = await reportFrom(keys, source);
    if (format === 'xlsx') return { title: report.title, file: blobOf(buildWorkbook(report), XLSX_TYPE) };
    const [regular, bold] = await Promise.all([load(regularUrl), load(boldUrl)]);
    return { title: report.title, file: blobOf(buildPdf(report, { regular, bold }), 'application/pdf') };
  },
};

expose(service);
