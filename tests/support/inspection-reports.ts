import { jsPDF, type jsPDFOptions } from 'jspdf';

export interface CmsFinding {
  /** As it is printed, such as "F 880". */
  tag: string;
  letter: string;
  text: string;
  /** The home's answer, in the right-hand column. */
  plan?: string;
}

/** Text, then its distance from the left and from the top, in points. */
export type Print = [text: string, x: number, y: number];

const LEADING = 11;
const newPdf = (options?: jsPDFOptions): jsPDF =>
  new jsPDF({ unit: 'pt', format: 'letter', ...options }).setFontSize(9);

export function pdfOf(pages: Print[][], options?: jsPDFOptions): Uint8Array {
  const pdf = newPdf(options);
  for (const [at, prints] of pages.entries()) {
    if (at > 0) pdf.addPage();
    for (const [text, x, y] of prints) pdf.text(text, x, y);
  }
  return new Uint8Array(pdf.output('arraybuffer'));
}

const COLUMNS = { tag: 28, text: 72, echo: 316, plan: 360 };
const CMS_ROWS = 48;

const cmsForm = (page: number, pages: number): Print[] => [
  ['DEPARTMENT OF HEALTH AND HUMAN SERVICES', 24, 30],
  ['STATEMENT OF DEFICIENCIES', 24, 54],
  ['AND PLAN OF CORRECTION', 24, 65],
  ['NAME OF PROVIDER OR SUPPLIER: Test Manor', 24, 90],
  ['(X4) ID', 24, 120],
  ['SUMMARY STATEMENT OF DEFICIENCIES', 90, 120],
  ['ID', 322, 120],
  ["PROVIDER'S PLAN OF CORRECTION", 390, 120],
  ['PREFIX', 24, 131],
  ['(EACH DEFICIENCY MUST BE PRECEDED BY FULL', 72, 131],
  ['PREFIX', 314, 131],
  ['TAG', 24, 142],
  ['REGULATORY OR LSC IDENTIFYING INFORMATION)', 72, 142],
  ['TAG', 318, 142],
  ...(page === 1 ? [["LABORATORY DIRECTOR'S OR PROVIDER/SUPPLIER REPRESENTATIVE'S SIGNATURE", 24, 730] as Print] : []),
  ['FORM CMS-2567(02-99) Previous Versions Obsolete', 24, 765],
  [`If continuation sheet Page ${page} of ${pages}`, 430, 765],
];

/** A made-up form CMS-2567: two columns, initial comments, running headers and footers, and continued pages. */
export function cmsReport(findings: CmsFinding[]): Uint8Array {
  const ruler = newPdf();
  const wrap = (text: string): string[] => ruler.splitTextToSize(text, 230) as string[];
  let page: Print[] = [];
  const pages = [page];
  let row = 0;
  const printRow = (cells: Partial<Record<keyof typeof COLUMNS, string>>): void => {
    for (const [column, text] of Object.entries(cells))
      if (text) page.push([text, COLUMNS[column as keyof typeof COLUMNS], 165 + row * LEADING]);
    row++;
  };

  const comments = { tag: 'F 000', letter: '', text: 'INITIAL COMMENTS\nA recertification survey was conducted.' };
  for (const { tag, letter, text, plan = '' } of [comments, ...findings] as CmsFinding[]) {
    const [left, right] = [wrap(text), wrap(plan)];
    for (let at = 0; at < Math.max(left.length, right.length, 2); at++) {
      if (row >= CMS_ROWS) {
        [page, row] = [[], 0];
        if (at > 0) printRow({ tag, text: `Continued From page ${pages.length}`, echo: tag });
        pages.push(page);
      }
      const margin = [tag, letter && `SS=${letter}`][at];
      printRow({ tag: margin, text: left[at], echo: at === 0 ? tag : '', plan: right[at] });
    }
    row++;
  }
  return pdfOf(pages.map((prints, at) => [...prints, ...cmsForm(at + 1, pages.length)]));
}

/** A made-up Ontario report of these lines, under the ministry's running header. */
export function ontarioReport(lines: string[], rowsOnPage = 40): Uint8Array {
  return pdfOf(
    Array.from({ length: Math.ceil(lines.length / rowsOnPage) }, (_, page): Print[] => [
      ['Inspection Report Under the Fixing Long-Term Care Act, 2021', 300, 40],
      ['Ministry of Long-Term Care', 60, 70],
      ['Test District', 400, 70],
      ...lines
        .slice(page * rowsOnPage, (page + 1) * rowsOnPage)
        .map((text, row): Print => [text, 60, 130 + row * LEADING]),
      [String(page + 1), 300, 760],
    ]),
  );
}

/** Pages with a drawing and no text. */
export function scannedReport(): Uint8Array {
  return new Uint8Array(
    newPdf().rect(50, 50, 400, 600, 'F').addPage().rect(50, 50, 400, 600, 'F').output('arraybuffer'),
  );
}

export const encryptedReport = (): Uint8Array =>
  pdfOf([[['F 880', 28, 165]]], { encryption: { userPassword: 'a test password', ownerPassword: 'another' } });
