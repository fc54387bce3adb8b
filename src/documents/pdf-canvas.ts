import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { openPdf } from './open-pdf';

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

export const openToDraw = (bytes: Uint8Array): Promise<PDFDocumentProxy> =>
  openPdf(bytes, { CanvasFactory, FilterFactory }).promise;

export async function drawPage(
  page: PDFPageProxy,
  scale: number,
  prepare?: (canvas: OffscreenCanvas) => void,
): Promise<OffscreenCanvas> {
  const viewport = page.getViewport({ scale });
  const canvas = new OffscreenCanvas(Math.max(viewport.width, 1), Math.max(viewport.height, 1));
  prepare?.(canvas);
  // Drawing for print does not wait on animation frames.
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: 'print' }).promise;
  return canvas;
}
