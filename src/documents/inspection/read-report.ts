// The legacy build is the one that runs on Node 20 and on older tablets.
import { getDocument, Util, VerbosityLevel, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
// With this loaded, PDF.js parses in the calling thread, so ending that thread ends all of its work.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { Fragment, Page } from '../../domain/inspection/lines';
import { readPages } from '../../domain/inspection/read-pages';
import { MAX_PAGES, unread, type Reading } from '../../domain/inspection/reading';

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
  const task = getDocument({
    // A copy, because PDF.js refuses a Buffer and detaches what it is given.
    data: new Uint8Array(bytes),
    // Skipping a broken page would lose its findings without a word.
    stopAtErrors: true,
    isEvalSupported: false,
    useWasm: false,
    disableFontFace: true,
    verbosity: VerbosityLevel.ERRORS,
  });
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
