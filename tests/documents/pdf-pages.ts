import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { buildPdf } from '../../src/documents/pdf';
import { report } from './sample-report';

const font = (name) => readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
const fonts = { regular: font('DejaVuSans'), bold: font('DejaVuSans-Bold') };

/** Each page's size, and its pieces of text with their places in points from the bottom left. */
export async function pagesOf(changes) {
  const pdf = await getDocument({ data: buildPdf(report(changes), fonts), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const pieces = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform: [, , , , left, y] }) => ({ text: str, left, right: left + width, y }));
    pages.push({ size: page.view, pieces, texts: pieces.map(({ text }) => text) });
  }
  await pdf.destroy();
  return pages;
}
