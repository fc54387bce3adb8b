import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Report } from '../../domain/reports/report';

/** The tablet's own builders. Their libraries are large, and most servers are never asked for a document. */

const font = (name: string): Promise<Buffer> =>
  readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

export async function pdfOf(report: Report): Promise<Uint8Array> {
  const { buildPdf } = await import('../../documents/pdf');
  return buildPdf(report, { regular: await font('DejaVuSans'), bold: await font('DejaVuSans-Bold') });
}

export async function workbookOf(report: Report): Promise<Uint8Array> {
  return (await import('../../documents/workbook')).buildWorkbook(report);
}

export async function protectedCopy({ bytes, password }: { bytes: Uint8Array; password: string }): Promise<Uint8Array> {
  return (await import('../../documents/protect/protect-workbook')).protectWorkbook(bytes, password);
}
