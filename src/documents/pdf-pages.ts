import type { jsPDF } from 'jspdf';

/** In points. A line list, which lies on its side, and a one-page sheet need the room of narrower margins. */
const MARGINS = { usual: 72, narrow: 44 };

/** What a heading or two may have taken of a fresh page. */
const HEADING_ROOM = 70;

export const FONT = 'Report';
export const LINE_HEIGHT = 1.3;
export const COLORS = { accent: '#0b7285', ink: '#212529', muted: '#5c636a', rule: '#dee2e6', tint: '#e9f4f6' };

export interface TextStyle {
  size: number;
  color: string;
  bold?: boolean;
}

export const STYLES = {
  title: { size: 18, color: COLORS.accent, bold: true },
  heading: { size: 11, color: COLORS.ink, bold: true },
  detail: { size: 9, color: COLORS.muted },
  label: { size: 8, color: COLORS.ink },
  small: { size: 7.5, color: COLORS.muted },
} satisfies Record<string, TextStyle>;

/** How a document gives way, so that it does not end on a nearly empty page. */
export interface Fit {
  /** With less space between sections and in tables. */
  close?: boolean;
  narrowMargins?: boolean;
  /** This page ends `shortBy` points early. */
  shortPage?: number;
  shortBy?: number;
}

/** A document and how far down its last page the content has come. */
export class Pages {
  readonly margin: number;
  readonly content: Record<'left' | 'right' | 'top' | 'bottom' | 'width', number>;
  y: number;

  constructor(
    readonly pdf: jsPDF,
    readonly fit: Fit,
  ) {
    const [width, height] = [pdf.internal.pageSize.getWidth(), pdf.internal.pageSize.getHeight()];
    const margin = (this.margin = MARGINS[width > height || fit.narrowMargins ? 'narrow' : 'usual']);
    this.content = {
      left: margin,
      right: width - margin,
      top: margin,
      bottom: height - margin,
      width: width - 2 * margin,
    };
    this.y = margin;
  }

  get count(): number {
    return this.pdf.getNumberOfPages();
  }

  /** What the page being drawn leaves empty above its bottom margin. */
  get spare(): number {
    return this.count === this.fit.shortPage ? (this.fit.shortBy ?? 0) : 0;
  }

  /** The gap before a section. */
  skip(): void {
    this.y += this.fit.close ? 14 : 22;
  }

  fits(height: number): boolean {
    return this.y + height <= this.content.bottom - this.spare;
  }

  turn(): void {
    this.pdf.addPage();
    this.y = this.content.top;
  }

  /** Turns the page unless this much fits on it, or a new page would be no roomier. */
  keepTogether(height: number): void {
    if (!this.fits(height) && this.y > this.content.top) this.turn();
  }

  /** The same, for what may be taller than a page, and then might as well start here. */
  keepIfItCan(height: number): void {
    if (height < this.content.bottom - this.content.top - HEADING_ROOM) this.keepTogether(height);
  }

  /** jsPDF silently drops a letter that the font lacks, and everything after a tab. A mark shows the reader the gap. */
  printable(text: string): string {
    const font = this.pdf.getFont().metadata as { characterToGlyph(code: number): number };
    return text
      .normalize()
      .replace(/\r\n?/g, '\n')
      .replace(/[^\n -~]/gu, (letter) => {
        if (/[\s\p{Cc}]/u.test(letter)) return ' ';
        return font.characterToGlyph(letter.codePointAt(0) ?? 0) ? letter : '\uFFFD';
      });
  }

  wrap(text: string, style: TextStyle, width: number): string[] {
    return this.styled(style).splitTextToSize(this.printable(text), width) as string[];
  }

  widthOf(text: string, style: TextStyle): number {
    return this.styled(style).getTextWidth(this.printable(text));
  }

  /** One line, whose middle is at `y`. */
  write(text: string, style: TextStyle, x: number, y: number, align: 'left' | 'center' | 'right' = 'left'): void {
    this.styled(style).text(this.printable(text), x, y, { align, baseline: 'middle' });
  }

  heightOf(text: string, style: TextStyle): number {
    return this.wrap(text, style, this.content.width).length * style.size * LINE_HEIGHT;
  }

  /** It stays on one page, if a page can hold it. */
  paragraph(text: string, style: TextStyle): void {
    const height = style.size * LINE_HEIGHT;
    this.keepIfItCan(this.heightOf(text, style));
    for (const line of this.wrap(text, style, this.content.width)) {
      this.keepTogether(height);
      this.write(line, style, this.content.left, this.y + height / 2);
      this.y += height;
    }
  }

  /** `following` is the least that must share the heading's page. */
  heading(text: string, following: number): void {
    const gap = 6;
    this.keepTogether(this.heightOf(text, STYLES.heading) + gap + following + 1);
    this.paragraph(text, STYLES.heading);
    this.y += gap;
  }

  /** A heading with a sentence where its table would be. */
  section(heading: string, text: string): void {
    this.heading(heading, this.heightOf(text, STYLES.detail));
    this.paragraph(text, STYLES.detail);
  }

  private styled({ size, color, bold }: TextStyle): jsPDF {
    return this.pdf
      .setFont(FONT, bold ? 'bold' : 'normal')
      .setFontSize(size)
      .setTextColor(color);
  }
}
