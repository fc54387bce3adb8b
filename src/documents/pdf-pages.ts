import type { jsPDF } from 'jspdf';

/** Letter portrait with one-inch margins, in points. */
export const MARGIN = 72;
export const CONTENT = {
  left: MARGIN,
  right: 612 - MARGIN,
  top: MARGIN,
  bottom: 792 - MARGIN,
  width: 612 - 2 * MARGIN,
};

export const FONT = 'Report';
export const LINE_HEIGHT = 1.3;
export const SECTION_GAP = 22;
export const COLORS = { accent: '#0b7285', ink: '#212529', muted: '#5c636a', rule: '#dee2e6', tint: '#e9f4f6' };

interface TextStyle {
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

/** A document and how far down its last page the content has come. */
export class Pages {
  y = CONTENT.top;

  constructor(readonly pdf: jsPDF) {}

  fits(height: number): boolean {
    return this.y + height <= CONTENT.bottom;
  }

  turn(): void {
    this.pdf.addPage();
    this.y = CONTENT.top;
  }

  /** Turns the page unless this much fits on it, or a new page would be no roomier. */
  keepTogether(height: number): void {
    if (!this.fits(height) && this.y > CONTENT.top) this.turn();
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

  paragraph(text: string, style: TextStyle): void {
    const height = style.size * LINE_HEIGHT;
    for (const line of this.wrap(text, style, CONTENT.width)) {
      this.keepTogether(height);
      this.write(line, style, CONTENT.left, this.y + height / 2);
      this.y += height;
    }
  }

  /** `following` is the least that must share the heading's page. */
  heading(text: string, following: number): void {
    const gap = 6;
    const lines = this.wrap(text, STYLES.heading, CONTENT.width);
    this.keepTogether(lines.length * STYLES.heading.size * LINE_HEIGHT + gap + following);
    this.paragraph(text, STYLES.heading);
    this.y += gap;
  }

  private styled({ size, color, bold }: TextStyle): jsPDF {
    return this.pdf
      .setFont(FONT, bold ? 'bold' : 'normal')
      .setFontSize(size)
      .setTextColor(color);
  }
}
