import type { Line, Page } from './lines';
import { withoutRunningText } from './running-text';

const PREFIX = String.raw`^(?:\(?\d{1,3}[.)]? )?`;
const HEADING_WORDS = String.raw`(?:WRITTEN NOTIFICATION ?:|COMPLIANCE ORDER:? \(?CO ?# ?(\d+)\)?:?)`;
const HEADING = new RegExp(PREFIX + HEADING_WORDS, 'i');
const ANY_HEADING = new RegExp(HEADING_WORDS.replace(String.raw`(\d+)`, String.raw`\d+`), 'i');
const NUMBER = new RegExp(
  `${PREFIX}NC ?# ?(\\d+) (Written Notification|Compliance Order|remedied)(?: pursuant|$)`,
  'i',
);
const CITATION = new RegExp(`${PREFIX}Non ?[-‐‑–]? ?compliance with ?: ?`, 'i');
/** What follows a finding and is no part of it. */
const AFTERMATTER = new RegExp(
  `${PREFIX}(?:NOTICE OF ADMINISTRATIVE MONETARY|REVIEW ?/ ?APPEAL INFORMATION|NON-COMPLIANCE REMEDIED$|Non-Compliance Remedied$)`,
);
/** Room for a title that wraps and is then printed again. */
const MAX_HEADING_LINES = 6;

export interface Section {
  isOrder: boolean;
  /** "CO #001" for an order. A written notification has only its "NC #001". */
  label: string | undefined;
  title: string;
  citation: string;
  lines: Line[];
}

const isStructure = ({ text }: Line): boolean =>
  [HEADING, NUMBER, CITATION, AFTERMATTER, /^Sources? ?:|complied with by/i].some((pattern) => pattern.test(text));

const headingWords = (text: string): string | undefined => ANY_HEADING.exec(text)?.[0].toUpperCase();

/** The lines of the heading that starts here. A mention of an order is told from one by what comes next. */
function headingAt(lines: Line[], at: number): string[] | undefined {
  const texts = lines.slice(at, at + MAX_HEADING_LINES + 1).map(({ text }) => text);
  const [first = ''] = texts;
  if (!HEADING.test(first)) return undefined;
  const end = texts.findIndex((text) => NUMBER.test(text) || CITATION.test(text));
  const heading = texts.slice(0, Math.max(end, 0));
  const intrudes = (text: string): boolean =>
    HEADING.test(text) ? headingWords(text) !== headingWords(first) : /^Sources? ?:|(?<!\betc)\.$/.test(text);
  return end > 0 && !heading.slice(1).some(intrudes) ? heading : undefined;
}

/** The words after the last copy of the heading. */
function titleOf(heading: string[]): string {
  const pieces = heading.join(' ').split(ANY_HEADING);
  return (
    pieces
      .slice(1)
      .findLast((piece) => piece.trim())
      ?.replace(/^[ :–-]+/, '')
      .trim() ?? ''
  );
}

const isUnfinished = (citation: string, next: string): boolean =>
  /(?:^|,|\bs\.|\bReg\.)$/.test(citation) || /^(?:\(\w{1,5}(?:\.\d)?\) ?)+(?:\d+\.)?$/.test(next);

/** The written notifications and compliance orders of an Ontario report. What was remedied during the visit is left out. */
export function ontarioSections(pages: Page[]): Section[] {
  const lines = withoutRunningText(pages, isStructure).flat();
  const sections: Section[] = [];
  let current: Section | undefined;
  const open = (isOrder: boolean, label: string | undefined, title: string): Section => {
    const section = { isOrder, label, title, citation: '', lines: [] };
    sections.push(section);
    return section;
  };
  const numbered = (kind: string, digits = ''): string => `${kind} #${digits.padStart(3, '0')}`;

  let resume = 0;
  for (const [at, line] of lines.entries()) {
    if (at < resume) continue;
    const { text } = line;
    const [heading, number] = [headingAt(lines, at), NUMBER.exec(text)];
    if (heading) {
      const order = HEADING.exec(text)?.[1];
      current = open(Boolean(order), order && numbered('CO', order), titleOf(heading));
      resume = at + heading.length;
    } else if (AFTERMATTER.test(text) || number?.[2]?.toLowerCase() === 'remedied') {
      current = undefined;
    } else if (number) {
      // One heading may stand over several numbers.
      if (!current || current.citation || current.lines.length > 0)
        current = open(/order/i.test(text), undefined, current?.title ?? '');
      current.label ??= numbered('NC', number[1]);
    } else if (current && !current.citation && CITATION.test(text)) {
      current.citation = text.replace(CITATION, '');
      const next = lines[at + 1];
      if (next && !isStructure(next) && isUnfinished(current.citation, next.text)) {
        current.citation = `${current.citation} ${next.text}`.trim();
        resume = at + 2;
      }
    } else if (current && !(HEADING.test(text) && current.title && titleOf([text]).startsWith(current.title))) {
      // A heading that is repeated after a page break is no part of the text.
      current.lines.push(line);
    }
  }
  return sections;
}
