import type { jsPDF } from 'jspdf';
import type { Report, Table } from '../domain/reports/report';
import { cellText } from './cell-text';
import { COLORS, LINE_HEIGHT, Pages, STYLES, type TextStyle } from './pdf-pages';

/** In points. The smallest still reads from a fax. */
const SIZES = [10, 9, 8];
const [TITLE_WIDTH, NAME_WIDTH, GUTTER] = [96, 150, 8];
/** More than a page could hold. */
const MOST_ROWS = 80;
const LINES_FOR_LEFT_OUT = 2;
/** Such a table saves little by giving up a row, and so does it last. */
const SHORT_TABLE_LINES = 4;
/** How much sooner each table gives up a row than the one before it. */
const YIELD_BY_PLACE = 0.15;

interface Row {
  name: string[];
  detail: string[];
}

interface Part {
  title: string[];
  rows: Row[];
  /** Of every row, shown or not. */
  names: string[];
  /** Across both columns, below the rows: what an empty table says, or what was left out. */
  closing: string[];
}

/** A report's tables as a list at one size of type: each title, and beside it each row's first cell and the rest. */
class Sheet {
  private readonly parts: Part[];
  private readonly plain: TextStyle;
  private readonly bold: TextStyle;
  private readonly line: number;
  private readonly width: number;

  constructor(
    private readonly pages: Pages,
    tables: readonly Table[],
    size: number,
    dateFormat: string,
  ) {
    this.plain = { size, color: COLORS.ink };
    this.bold = { ...this.plain, bold: true };
    this.line = size * LINE_HEIGHT;
    this.width = pages.content.width - TITLE_WIDTH;
    this.parts = tables.map(({ title, rows, saidInstead }) => {
      const texts = rows.map((row) => row.map((cell) => cellText(cell, dateFormat)));
      return {
        title: pages.wrap(title, this.bold, TITLE_WIDTH - GUTTER).slice(0, 3),
        rows: texts.slice(0, MOST_ROWS).map((row) => this.rowOf(row)),
        names: texts.map((row) => row.find(Boolean) ?? ''),
        closing: rows.length === 0 ? pages.wrap(saidInstead ?? '', this.plain, this.width).slice(0, 2) : [],
      };
    });
  }

  get fits(): boolean {
    return this.pages.fits(this.parts.reduce((sum, part) => sum + this.heightOf(part), 0));
  }

  /** Long tables give up their last rows, later tables sooner. */
  shorten(): void {
    const claim = (part: Part): number => this.heightOf(part) * (1 + YIELD_BY_PLACE * this.parts.indexOf(part));
    const isLong = (part: Part): number => Number(this.linesOf(part) > SHORT_TABLE_LINES);
    while (!this.fits) {
      const [longest] = this.parts
        .filter(({ rows }) => rows.length > 0)
        .toSorted((a, b) => isLong(b) - isLong(a) || claim(b) - claim(a));
      if (!longest) return;
      longest.rows.pop();
      longest.closing = this.leftOut(longest.names.slice(longest.rows.length));
    }
  }

  draw(): void {
    const { pages } = this;
    const { left, right } = pages.content;
    for (const part of this.parts) {
      pages.pdf.setDrawColor(COLORS.muted).setLineWidth(0.3).line(left, pages.y, right, pages.y);
      let y = pages.y + this.line / 4;
      this.write(part.title, { ...this.bold, color: COLORS.accent }, left, y);
      for (const { name, detail } of part.rows) {
        this.write(name, this.bold, left + TITLE_WIDTH, y);
        this.write(detail, this.plain, left + TITLE_WIDTH + (name.length > 0 ? NAME_WIDTH : 0), y);
        y += Math.max(name.length, detail.length) * this.line;
      }
      this.write(part.closing, this.plain, left + TITLE_WIDTH, y);
      pages.y += this.heightOf(part);
    }
  }

  /** One with no first cell runs across both columns. */
  private rowOf([name = '', ...rest]: string[]): Row {
    return {
      name: name ? this.pages.wrap(name, this.bold, NAME_WIDTH - GUTTER) : [],
      detail: this.pages.wrap(rest.join(' · '), this.plain, this.width - (name ? NAME_WIDTH : 0)),
    };
  }

  /** As many of the names as there is room for, and a count of the others. */
  private leftOut(names: readonly string[]): string[] {
    const naming = (count: number): string[] => {
      const others = count < names.length ? [`${names.length - count} ${count > 0 ? 'more' : 'not named'}`] : [];
      const words = `LEFT OUT for lack of room, please ask: ${[...names.slice(0, count), ...others].join('; ')}`;
      return this.pages.wrap(words, this.plain, this.width);
    };
    let count = 0;
    while (count < names.length && naming(count + 1).length <= LINES_FOR_LEFT_OUT) count++;
    return naming(count);
  }

  private linesOf({ rows, closing }: Part): number {
    return rows.reduce((sum, { name, detail }) => sum + Math.max(name.length, detail.length), closing.length);
  }

  private heightOf(part: Part): number {
    return (Math.max(part.title.length, this.linesOf(part)) + 0.5) * this.line;
  }

  private write(lines: readonly string[], style: TextStyle, x: number, top: number): void {
    for (const [at, text] of lines.entries()) this.pages.write(text, style, x, top + (at + 0.5) * this.line);
  }
}

/** In smaller type if it must be, and then with rows left out, which it says. */
export function drawOnePage(pdf: jsPDF, { title, tables, details, notes, dateFormat }: Report): Pages {
  const pages = new Pages(pdf, { narrowMargins: true });
  pages.paragraph(pages.wrap(title, STYLES.title, pages.content.width)[0] ?? '', STYLES.title);
  pages.y += 8;
  const about = {
    title: 'About this sheet',
    columns: [],
    rows: [[null, ...details], ...notes.map((note) => [null, note])],
  };
  for (const size of SIZES) {
    const sheet = new Sheet(pages, [...tables, about], size, dateFormat);
    if (!sheet.fits && size !== SIZES.at(-1)) continue;
    sheet.shorten();
    sheet.draw();
    break;
  }
  return pages;
}
