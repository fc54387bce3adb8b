import type { Block } from '../domain/text/rich-text';
import { COLORS, LINE_HEIGHT, STYLES, type Pages } from './pdf-pages';

const BODY = { size: 9.5, color: COLORS.ink };
const styles = {
  p: BODY,
  h2: { ...STYLES.heading, size: 12.5, color: COLORS.accent },
  h3: { ...STYLES.heading, size: 10 },
};
const INDENT = 18;

/** Word by word, because a line may change between regular and bold. The font has no italic. */
function drawBlock(pages: Pages, { tag, runs, lists }: Block, marker: string | undefined): void {
  const [base, left] = [styles[tag], pages.content.left + INDENT * lists.length];
  const height = base.size * LINE_HEIGHT;
  pages.y += { p: 4, h2: 16, h3: 8 }[tag];
  pages.keepTogether({ p: 1, h3: 3, h2: 7 }[tag] * height);
  if (marker) pages.write(marker, base, left - 5, pages.y + height / 2, 'right');
  let x = left;
  const nextLine = (): void => {
    [x, pages.y] = [left, pages.y + height];
    pages.keepTogether(height);
  };
  for (const { text, bold, underline } of runs) {
    const style = { ...base, bold: tag !== 'p' || bold };
    // A word that is longer than a line is cut, or it would run off the page.
    for (const word of text.match(/\n|[^\S\n]+|\S{1,40}/g) ?? []) {
      const [width, isGap] = [pages.widthOf(word, style), word.trim() === ''];
      if (word === '\n' || (!isGap && x > left && x + width > pages.content.right)) nextLine();
      if (isGap && x === left) continue;
      if (!isGap) pages.write(word, style, x, pages.y + height / 2);
      if (underline)
        pages.pdf
          .setDrawColor(style.color)
          .setLineWidth(0.4)
          .line(x, pages.y + height - 1, x + width, pages.y + height - 1);
      x += width;
    }
  }
  pages.y += height;
}

export function drawProse(pages: Pages, blocks: readonly Block[]): void {
  let numbers: number[] = [];
  for (const block of blocks) {
    const { lists, startsItem } = block;
    numbers = lists.map((_, at) => (numbers[at] ?? 0) + Number(startsItem && at === lists.length - 1));
    const marker = lists.at(-1) === 'ol' ? `${numbers.at(-1)}.` : '•';
    drawBlock(pages, block, startsItem && lists.length > 0 ? marker : undefined);
  }
}
