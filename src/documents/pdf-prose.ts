import type { Block } from '../domain/text/rich-text';
import { COLORS, LINE_HEIGHT, STYLES, type Pages, type TextStyle } from './pdf-pages';

const BODY = { size: 9.5, color: COLORS.ink };
const styles = {
  p: BODY,
  h2: { ...STYLES.heading, size: 12.5, color: COLORS.accent },
  h3: { ...STYLES.heading, size: 10 },
};
const INDENT = 18;
const GAP_BEFORE = { p: 4, h2: 16, h3: 8 };
/** A paragraph of more lines may go on overleaf, between two sentences. */
const SHORT_PARAGRAPH = 8;

interface Word {
  text: string;
  style: TextStyle;
  underline?: boolean;
  x: number;
  width: number;
  line: number;
}

const lineHeight = ({ tag }: Block): number => styles[tag].size * LINE_HEIGHT;
const leftOf = (pages: Pages, { lists }: Block): number => pages.content.left + INDENT * lists.length;
const linesIn = (words: readonly Word[]): number => (words.at(-1)?.line ?? 0) + 1;

/** Word by word, because a line may change between regular and bold. The font has no italic. */
function wordsOf(pages: Pages, { tag, runs }: Block): Word[] {
  return runs.flatMap(({ text: run, bold, underline }) => {
    const style = { ...styles[tag], bold: tag !== 'p' || bold };
    // A word that is longer than a line is cut, or it would run off the page.
    return (run.match(/\n|[^\S\n]+|\S{1,40}/g) ?? []).map((text) => ({
      text,
      style,
      underline,
      x: 0,
      width: pages.widthOf(text, style),
      line: 0,
    }));
  });
}

function inLines(pages: Pages, words: readonly Word[], left: number): Word[] {
  let [x, line] = [left, 0];
  return words.flatMap((word, at) => {
    const [isGap, next] = [word.text.trim() === '', words[at + 1]];
    // A stop that follows a bold word is a word of its own, and must not start a line.
    const needed = word.width + (next && /^\p{P}{1,2}$/u.test(next.text) ? next.width : 0);
    if (word.text === '\n' || (!isGap && x > left && x + needed > pages.content.right)) [x, line] = [left, line + 1];
    const placed = { ...word, x, line };
    if (isGap && x === left) return word.text === '\n' ? { ...placed, width: 0 } : [];
    x += word.width;
    return placed;
  });
}

const endsSentence = (word: Word, next: Word | undefined): boolean =>
  next?.text === '\n' ||
  (/[.!?]["”’)]?$/.test(word.text) && !/^(Dr|Mrs?|Ms|St|No|\p{L}(\.\p{L})*)\.$/u.test(word.text) && !next?.text.trim());

/** The least of a block that may stand at the foot of a page: all of a short one, or a long one's first sentence. */
function openingOf(pages: Pages, block: Block): number {
  const words = inLines(pages, wordsOf(pages, block), leftOf(pages, block));
  const firstEnd = words.find((word, at) => word.line >= 1 && endsSentence(word, words[at + 1]));
  const lines = linesIn(words) > SHORT_PARAGRAPH && firstEnd ? firstEnd.line + 1 : linesIn(words);
  return Math.min(lines, 3 * SHORT_PARAGRAPH) * lineHeight(block);
}

/** How many words go on this page: all, or those up to the last sentence that ends on it, or else as many as fit. */
function countThatFit(pages: Pages, words: readonly Word[], height: number): number {
  const overflow = words.findIndex(({ line }) => line > 0 && !pages.fits((line + 1) * height));
  if (overflow === -1) return words.length;
  return words.findLastIndex((word, at) => at < overflow && endsSentence(word, words[at + 1])) + 1 || overflow;
}

function drawBlock(pages: Pages, block: Block, marker: string | undefined): void {
  const [left, height] = [leftOf(pages, block), lineHeight(block)];
  if (marker) pages.write(marker, styles[block.tag], left - 5, pages.y + height / 2, 'right');
  for (let rest = wordsOf(pages, block); ; pages.turn()) {
    rest = inLines(pages, rest, left);
    const here = rest.splice(0, countThatFit(pages, rest, height));
    for (const { text, style, underline, x, width, line } of here) {
      const bottom = pages.y + (line + 1) * height;
      if (text.trim()) pages.write(text, style, x, bottom - height / 2);
      if (underline)
        pages.pdf
          .setDrawColor(style.color)
          .setLineWidth(0.4)
          .line(x, bottom - 1, x + width, bottom - 1);
    }
    pages.y += linesIn(here) * height;
    if (!rest.some(({ text }) => text.trim())) return;
  }
}

/** A heading brings what follows it, up to the opening of the next paragraph. */
function heightKeptWith(pages: Pages, blocks: readonly Block[], at: number): number {
  const [block, next] = [blocks[at], blocks[at + 1]];
  if (!block) return 0;
  const follows = block.tag !== 'p' && next && (next.tag === 'p' || next.tag > block.tag);
  return openingOf(pages, block) + (follows ? GAP_BEFORE[next.tag] + heightKeptWith(pages, blocks, at + 1) : 0);
}

export function drawProse(pages: Pages, blocks: readonly Block[]): void {
  let numbers: number[] = [];
  for (const [index, block] of blocks.entries()) {
    const { tag, lists, startsItem } = block;
    numbers = lists.map((_, at) => (numbers[at] ?? 0) + Number(startsItem && at === lists.length - 1));
    const marker = lists.at(-1) === 'ol' ? `${numbers.at(-1)}.` : '•';
    pages.y += GAP_BEFORE[tag] * (pages.fit.close ? 0.7 : 1);
    pages.keepTogether(heightKeptWith(pages, blocks, index) + (tag === 'p' ? 0 : 1));
    drawBlock(pages, block, startsItem && lists.length > 0 ? marker : undefined);
  }
}
