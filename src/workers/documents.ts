import { expose } from 'comlink';
import boldUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';
import regularUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import type { DocumentService } from '../device/hooks/use-export';
import { openAccount } from '../device/storage/account-database';
import { QueryRunner } from '../device/sync/answer-query';
import { ApiClient } from '../device/sync/api-client';
import { httpTransport } from '../device/transport';
import { buildPdf } from '../documents/pdf';
import { buildWorkbook } from '../documents/workbook';
import type { Report } from '../domain/core/report';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const load = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await fetch(url)).arrayBuffer());
const blobOf = (bytes: Uint8Array, type: string): Blob => new Blob([new Uint8Array(bytes)], { type });

const service: DocumentService = {
  async build(keys, query, input, format) {
    const account = openAccount(keys);
    const runner = new QueryRunner(account, new ApiClient(account, httpTransport(keys.apiBase)));
    const { value, error } = await runner.answer(query, input, new Date().toISOString());
    if (error !== undefined) throw new Error(error);
    if (format === 'xlsx') return blobOf(buildWorkbook(value as Report), XLSX_TYPE);
    const [regular, bold] = await Promise.all([load(regularUrl), load(boldUrl)]);
    return blobOf(buildPdf(value as Report, { regular, bold }), 'application/pdf');
  },
};

expose(service);
