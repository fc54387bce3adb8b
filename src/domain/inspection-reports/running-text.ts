import { linesOf, type Line, type Page } from './lines';

/** The shares of a page's height in which a header or a footer may lie. */
const HEADER_BAND = 0.3;
const FOOTER_BAND = 0.15;

const PAGE_NUMBER = /\bpage:? \d+(?: ?(?:of|\/) ?\d+)?|^(?:- )?\d{1,3}(?: -| of \d+)?$/gi;

const unnumbered = ({ cells }: Line): string => cells.map(({ text }) => text.replace(PAGE_NUMBER, '')).join('');
const placeOf = (line: Line): string => `${Math.round(line.y / 4)} ${unnumbered(line)}`;

/**
 * Each page's lines, less those at its top and bottom that recur in the same place on other pages.
 * Findings that each start a page recur too, so trimming stops at a line that `isContent`.
 */
export function withoutRunningText(pages: Page[], isContent: (line: Line) => boolean): Line[][] {
  const sheets = pages.map(({ height, fragments }) => ({ height, lines: linesOf(fragments) }));
  const counts = new Map<string, number>();
  for (const place of sheets.flatMap(({ lines }) => lines.map(placeOf)))
    counts.set(place, (counts.get(place) ?? 0) + 1);

  const often = Math.max(2, pages.length / 2);
  const runs = (line: Line): boolean =>
    !isContent(line) && (unnumbered(line) === '' || (counts.get(placeOf(line)) ?? 0) >= often);

  return sheets.map(({ height, lines }) => {
    const first = lines.findIndex((line) => line.y > height * HEADER_BAND || !runs(line));
    const last = lines.findLastIndex((line) => line.y < height * (1 - FOOTER_BAND) || !runs(line));
    return first < 0 ? [] : lines.slice(first, last + 1);
  });
}
