import { printedLetter } from './cms-severity';
import { leadingTag } from './cms-tag';
import { linesOf, type Line, type Page } from './lines';
import { withoutRunningText } from './running-text';

/** The plan's column never starts within this share of the page's width. */
const LEFT_SHARE = 0.35;
/** In points: a column's entries do not all start exactly under its heading. */
const SLACK = 4;

const TAG_HEADING = /^(?:ID )?PREFIX(?: TAG)?$/;
const PLAN_HEADING = /^(?:PROVIDER.S )?PLAN OF CORRECTION$/i;
const LEFT_HEADING = /SUMMARY STATEMENT OF DEFICIENCIES/i;
const UNDER_HEADING = /^(?:ID|PREFIX|TAG)\b|EACH DEFICIENCY|PRECEDED BY|REGULATORY OR|INFORMATION\)$/i;
const FOOTER =
  /^(?:LABORATORY DIRECTOR.S OR|Any deficiency statement ending|FORM CMS-2567 ?\(|\(continued on next page\))/;

/** Where the plan's column starts: at the form's second tag column, or failing that near the plan's heading. */
function planEdge({ width, fragments }: Page): number | undefined {
  let [edge, heading] = [Infinity, Infinity];
  for (const line of linesOf(fragments)) {
    const tag = line.x < width * LEFT_SHARE ? leadingTag(line.text)?.tag : undefined;
    for (const { text, x } of line.cells.filter((cell) => cell.x > width * LEFT_SHARE)) {
      if (TAG_HEADING.test(text) || (tag && leadingTag(text)?.tag === tag)) edge = Math.min(edge, x);
      // It may be centred over its column.
      if (PLAN_HEADING.test(text)) heading = Math.min(x, width / 2);
    }
  }
  const start = edge < Infinity ? edge : heading;
  return start < Infinity ? start - SLACK : undefined;
}

function withoutPlan(pages: Page[]): Page[] {
  // A page that gives no sign of its columns has those of the last page of its width.
  const edges = new Map<number, number>();
  return pages.map((page) => {
    const edge = planEdge(page) ?? edges.get(page.width) ?? Infinity;
    edges.set(page.width, edge);
    return { ...page, fragments: page.fragments.filter(({ x }) => x < edge) };
  });
}

/** The form's own print is known by its words, since one page has nothing to compare with. */
function withoutFormPrint(page: Page): Page {
  const lines = linesOf(page.fragments);
  let heading = lines.findIndex(({ text }) => LEFT_HEADING.test(text));
  while (heading >= 0 && UNDER_HEADING.test(lines[heading + 1]?.text ?? '')) heading++;
  const body = lines.slice(heading + 1);
  const top = body[0]?.y ?? Infinity;
  const bottom = body.find(({ text }) => FOOTER.test(text))?.y ?? Infinity;
  return { ...page, fragments: page.fragments.filter(({ y }) => y >= top && y < bottom) };
}

const isContent = ({ text }: Line): boolean => Boolean(leadingTag(text) ?? printedLetter(text));

/** What the surveyor wrote on form CMS-2567: no headers, no footers, and nothing of the plan of correction. */
export function statementLines(pages: Page[]): Line[] {
  return withoutRunningText(withoutPlan(pages).map(withoutFormPrint), isContent).flat();
}
