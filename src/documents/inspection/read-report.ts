import { Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Fragment, Page } from '../../domain/inspection-reports/lines';
import { readPages } from '../../domain/inspection-reports/read-pages';
import { MAX_PAGES, unread, type Reading } from '../../domain/inspection-reports/reading';
import { openPdf } from '../open-pdf';

type TextContent = Awaited<ReturnType<PDFPageProxy['getTextContent']>>;
type Matrix = [number, number, number, number, number, number];

async function textOf(page: PDFPageProxy): Promise<Page> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const fragments: Fragment[] = [];
  // `getTextContent` iterates over this stream with `for await`, which older Safari cannot.
  const reader = (page.streamTextContent() as ReadableStream<TextContent>).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const item of chunk.value.items) {
      if (!('str' in item) || !item.str.trim()) continue;
      const [across, down, , size, x, y] = Util.transform(transform, item.transform) as Matrix;
      // Slanted text is a watermark or a stamp.
      if (Math.abs(down) < across / 10)
        fragments.push({ text: item.str, x, y, width: item.width, size: Math.abs(size) });
    }
  }
  page.cleanup();
  return { width, height, fragments };
}

/** Call it only in a worker that can be thrown away: a hostile PDF can take any time and memory. */
export async function readReport(bytes: Uint8Array): Promise<Reading> {
  // A copy, because PDF.js refuses a Buffer and detaches what it is given.
  const task = openPdf(new Uint8Array(bytes));
  const pages: Page[] = [];
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES) return unread('tooLong');
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await textOf(await pdf.getPage(number)));
  } catch (error) {
    return unread(error instanceof Error && error.name === 'PasswordException' ? 'encrypted' : 'damaged');
  } finally {
    await task.destroy();
  }
  return readPages(pages);
}
