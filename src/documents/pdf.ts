import { jsPDF } from 'jspdf';
import type { Report } from '../domain/reports/report';
import { drawChart, hasFigures } from './pdf-chart';
import { drawWithoutStrayPage } from './pdf-last-page';
import { drawOnePage } from './pdf-one-page';
import { COLORS, FONT, Pages, STYLES } from './pdf-pages';
import { drawProse } from './pdf-prose';
import { drawTable } from './pdf-table';

/** TrueType files. The fonts built into PDF readers lack the letters of many names. */
export interface PdfFonts {
  regular: Uint8Array;
  bold: Uint8Array;
}

/** A font has too many bytes to pass as the arguments of one call. */
const BYTES_AT_ONCE = 8192;

function embedFont(pdf: jsPDF, bytes: Uint8Array, style: 'normal' | 'bold'): void {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  const file = `${FONT}-${style}.ttf`;
  pdf.addFileToVFS(file, btoa(binary));
  pdf.addFont(file, FONT, style);
}

function drawTitle(pages: Pages, { title, details }: Report): void {
  pages.paragraph(title, STYLES.title);
  pages.y += 4;
  for (const detail of details) pages.paragraph(detail, STYLES.detail);
  pages.y += 8;
  pages.pdf.setDrawColor(COLORS.accent).setLineWidth(1).line(pages.content.left, pages.y, pages.content.right, pages.y);
}

function drawCharts(pages: Pages, charts: Report['charts'] = []): void {
  for (const chart of charts.filter(hasFigures)) {
    pages.skip();
    drawChart(pages, chart);
  }
}

function drawNotes(pages: Pages, [first, ...others]: string[]): void {
  if (first === undefined) return;
  pages.skip();
  pages.section('Notes', first);
  for (const note of others) {
    pages.y += pages.fit.close ? 2 : 4;
    pages.paragraph(note, STYLES.detail);
  }
}

function drawReport(pages: Pages, report: Report): void {
  drawTitle(pages, report);
  drawCharts(pages, report.charts);
  for (const table of report.tables) {
    pages.skip();
    if (table.rows.length > 0 && !table.saidInstead) drawTable(pages, table, report.dateFormat);
    else pages.section(table.title, table.saidInstead ?? 'There is nothing to list.');
    drawCharts(pages, table.charts);
  }
  drawProse(pages, report.prose ?? []);
  drawNotes(pages, report.notes);
}

/** Drawn last, when the number of pages is known. They identify a page that has strayed from the rest. */
function drawFooters(pages: Pages, { title, covers }: Report): void {
  const { count } = pages;
  const about = [title, covers?.facility, covers?.unit, covers?.period].filter(Boolean);
  const y = pages.content.bottom + pages.margin / 2;
  const room = pages.content.width * 0.85;
  while (about.length > 1 && pages.widthOf(about.join(' · '), STYLES.small) > room) about.pop();
  const [shortTitle = ''] = pages.wrap(about.join(' · '), STYLES.small, room);
  for (let page = 1; page <= count; page++) {
    pages.pdf.setPage(page);
    pages.write(shortTitle, STYLES.small, pages.content.left, y);
    pages.write(`Page ${page} of ${count}`, STYLES.small, pages.content.right, y, 'right');
  }
}

export function buildPdf(report: Report, fonts: PdfFonts): Uint8Array {
  const pdf = new jsPDF({
    format: 'letter',
    orientation: report.landscape ? 'landscape' : 'portrait',
    unit: 'pt',
    compress: true,
    putOnlyUsedFonts: true,
  });
  embedFont(pdf, fonts.regular, 'normal');
  embedFont(pdf, fonts.bold, 'bold');
  pdf.setProperties({ title: report.title, creator: 'Wardlight' }).setLanguage('en');

  const pages = report.onePage
    ? drawOnePage(pdf, report)
    : drawWithoutStrayPage(pdf, (blank) => drawReport(blank, report));
  drawFooters(pages, report);
  return new Uint8Array(pdf.output('arraybuffer'));
}
