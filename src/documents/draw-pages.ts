import { drawPage, openToDraw } from './pdf-canvas';

/** Wide enough to read when a tablet shows it across its screen. */
const WIDTH = 1400;
const TALLEST = 4000;
const MOST_PAGES = 10;

/** Pictures of a PDF's first pages. Most tablets' browsers cannot show a PDF inside a page. */
export async function drawPages(bytes: Uint8Array): Promise<{ pages: Blob[]; total: number }> {
  const pdf = await openToDraw(bytes);
  const pages: Blob[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const canvas = await drawPage(page, Math.min(WIDTH / width, TALLEST / height));
    pages.push(await canvas.convertToBlob());
  }
  return { pages, total: pdf.numPages };
}
