import type { jsPDF } from 'jspdf';
import { Pages, type Fit } from './pdf-pages';

/** In points: about ten lines. A last page with less on it looks like an accident. */
const LEAST_ON_LAST_PAGE = 130;

const endsWell = (pages: Pages): boolean => pages.count === 1 || pages.y - pages.content.top >= LEAST_ON_LAST_PAGE;

/**
 * Draws a document, and draws it again if only a few lines reach its last page: first more closely, which may save the
 * page, and then with the page before it cut short, so that the lines have company.
 */
export function drawWithoutStrayPage(pdf: jsPDF, draw: (pages: Pages) => void): Pages {
  function attempt(fit: Fit): Pages {
    // The same document is used again, because its fonts are slow to load.
    pdf.addPage();
    while (pdf.getNumberOfPages() > 1) pdf.deletePage(1);
    const pages = new Pages(pdf, fit);
    draw(pages);
    return pages;
  }
  let pages = attempt({});
  const shortPage = pages.count - 1;
  const fits = [{ close: true }, ...[1, 2, 3].map((times) => ({ shortPage, shortBy: times * LEAST_ON_LAST_PAGE }))];
  for (const fit of fits) if (!endsWell(pages)) pages = attempt(fit);
  return pages;
}
