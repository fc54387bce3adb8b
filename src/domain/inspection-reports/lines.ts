/** A run of text. Points, from the top left of the page as it is shown; `y` is the baseline. */
export interface Fragment {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

export interface Page {
  width: number;
  height: number;
  fragments: Fragment[];
}

/** Words with no wide gap between them: one column's share of a line. */
export interface Cell {
  text: string;
  x: number;
}

export interface Line {
  text: string;
  cells: Cell[];
  x: number;
  y: number;
  size: number;
}

// Distances, as shares of the type size.
const SAME_BASELINE = 0.5;
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;
const PARAGRAPH_GAP = 1.7;

/** Drops zero-width characters and soft hyphens, opens ligatures, and leaves single plain spaces. */
const tidy = (text: string): string =>
  text
    .replace(/[\p{Cf}\0]/gu, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();

function cellsOf(row: Fragment[]): Cell[] {
  const cells: Cell[] = [];
  let previous: Fragment | undefined;
  for (const fragment of row.toSorted((a, b) => a.x - b.x)) {
    const { text, x, size } = fragment;
    // Some writers make bold type by printing it twice.
    if (previous?.text === text && x - previous.x < Math.min(1, previous.width / 2)) continue;
    const gap = previous ? (x - previous.x - previous.width) / size : Infinity;
    const cell = cells.at(-1);
    if (cell && gap < COLUMN_GAP) cell.text += gap > WORD_GAP ? ` ${text}` : text;
    else cells.push({ text, x });
    previous = fragment;
  }
  return cells.map(({ text, x }) => ({ text: tidy(text), x }));
}

/** In reading order, which the order in the file need not be. */
export function linesOf(fragments: Fragment[]): Line[] {
  const rows: { y: number; size: number; members: Fragment[] }[] = [];
  for (const fragment of fragments.filter(({ text }) => tidy(text)).toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && fragment.y - row.y <= row.size * SAME_BASELINE) row.members.push(fragment);
    else rows.push({ y: fragment.y, size: fragment.size, members: [fragment] });
  }
  return rows.map(({ y, size, members }) => {
    const cells = cellsOf(members);
    return { text: cells.map(({ text }) => text).join(' '), cells, x: cells[0]?.x ?? 0, y, size };
  });
}

/** Whether no blank line parts them. A line above the one before it is on the next page, where only a full stop tells. */
export function follows(previous: Line, line: Line): boolean {
  return line.y > previous.y ? line.y - previous.y < line.size * PARAGRAPH_GAP : !/[.:]$/.test(previous.text);
}

const LIST_ITEM = /^(?:[A-Za-z]\)|\d{1,2}[.)]|•) /;

/** Undoes the wrapping, and leaves one line for each paragraph. */
export function proseOf(lines: Line[], opensParagraph: RegExp): string {
  return lines
    .map((line, at) => {
      const previous = lines[at - 1];
      if (!previous) return line.text;
      const wrapped = follows(previous, line) && !LIST_ITEM.test(line.text) && !opensParagraph.test(line.text);
      return `${wrapped ? ' ' : '\n'}${line.text}`;
    })
    .join('');
}
