import { openPdf } from './open-pdf';

/** Wide enough to read when a tablet shows it across its screen. */
const WIDTH = 1400;
const TALLEST = 4000;
const MOST_PAGES = 10;

interface Drawing {
  canvas: OffscreenCanvas;
  context: OffscreenCanvasRenderingContext2D | null;
}

/** PDF.js would make its canvases, and the filters that it does without here, in a document. A worker has none. */
class CanvasFactory {
  create(width: number, height: number): Drawing {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext('2d') };
  }

  reset({ canvas }: Drawing, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(drawing: Drawing): void {
    this.reset(drawing, 0, 0);
  }
}

function FilterFactory(): object {
  return new Proxy({}, { get: () => () => 'none' });
}

/** Pictures of a PDF's first pages. Most tablets' browsers cannot show a PDF inside a page. */
export async function drawPages(bytes: Uint8Array): Promise<{ pages: Blob[]; total: number }> {
  const pdf = await openPdf(bytes, { CanvasFactory, FilterFactory }).promise;
  const pages: Blob[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: Math.min(WIDTH / width, TALLEST / height) });
    const canvas = new OffscreenCanvas(viewport.width, viewport.height);
    // Drawing for print does not wait on animation frames.
    await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: 'print' }).promise;
    pages.push(await canvas.convertToBlob());
  }
  return { pages, total: pdf.numPages };
}
