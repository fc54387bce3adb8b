import type { jsPDF } from 'jspdf';

/** In points. A line list lies on its side, and needs the room of narrower margins. */
const MARGINS = { portrait: 72, landscape: 44 };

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
  readonly margin: number;
  readonly content: Record<'left' | 'right' | 'top' | 'bottom' | 'width', number>;
  y: number;

  constructor(readonly pdf: jsPDF) {
    const [width, height] = [pdf.internal.pageSize.getWidth(), pdf.internal.pageSize.getHeight()];
    const margin = (this.margin = MARGINS[width > height ? 'landscape' : 'portrait']);
    this.content = {
      left: margin,
      right: width - margin,
      top: margin,
      bottom: height - margin,
      width: width - 2 * margin,
    };
    this.y = margin;
  }

  fits(height: number): boolean {
    return this.y + height <= this.content.bottom;
  }

  turn(): void {
    this.pdf.addPage();
    this.y = this.content.top;
  }

  /** Turns the page unless this much fits on it, or a new page would be no roomier. */
  keepTogether(height: number): void {
    if (!this.fits(height) && this.y > this.content.top) this.turn();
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
    for (const line of this.wrap(text, style, this.content.width)) {
      this.keepTogether(height);
      this.write(line, style, this.content.left, this.y + height / 2);
      this.y += height;
    }
  }

  /** `following` is the least that must share the heading's page. */
  heading(text: string, following: number): void {
    const gap = 6;
    const lines = this.wrap(text, STYLES.heading, this.content.width);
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
