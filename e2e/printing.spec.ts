import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from './support/fixtures';

async function piecesByPage(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const read = async (_, at) =>
    (await (await pdf.getPage(at + 1)).getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform: [, , , , x, y] }) => ({ text: str, x, y, width, height }));
  return Promise.all(Array.from({ length: pdf.numPages }, read));
}

/** By more than a point each way, since the letters of one word may touch. */
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 2 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 2;

test('the printed round says where and when, numbers its pages, and overprints nothing', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.nurse');
  await tablet.open("Today's Round");
  await expect(tablet.button(/^Respiratory case/).first()).toBeVisible();
  for (const format of ['Letter', 'A4']) {
    const pages = await piecesByPage(await tablet.page.pdf({ format }));
    const texts = pages.map((pieces) => pieces.map(({ text }) => text.replaceAll(' ', '')).join(''));
    expect(pages.length).toBeGreaterThan(1);
    for (const [at, pieces] of pages.entries()) {
      expect(texts[at]).toMatch(/SamplePines·Allunits·Printed\d/);
      expect(texts[at]).toContain(`Page${at + 1}of${pages.length}`);
      expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }
  }
});
