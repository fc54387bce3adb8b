import { statementLines } from './cms-form';
import { letterFromWords, levelOf, printedLetter } from './cms-severity';
import { isComment, leadingTag } from './cms-tag';
import { follows, proseOf, type Line, type Page } from './lines';
import type { Proposal } from './proposal';

/** In points. Tags may be centred in their column, but the narrative is indented by more than this. */
const MARGIN_WIDTH = 16;
const CONTINUED = /^\(?continued(?: from page(?: \d+)?|\)|$)\)? ?/i;
const OPENS_PARAGRAPH = /^(?:CFR\(s\)|§|This (?:REQUIREMENT|STANDARD)|Based on |Findings)/;

interface Finding {
  tag: string;
  letter: string | undefined;
  lines: Line[];
  /** What the margin says of harm and scope. */
  words: string[];
}

/** With a single column, wrapping can bring a tag from the middle of a sentence to the margin. */
function isMidSentence(line: Line, rest: string, previous: Line | undefined, next: Line | undefined): boolean {
  if (CONTINUED.test(rest) || printedLetter(next?.text ?? '')?.at === 0) return false;
  if (line.cells.length > 1 && leadingTag(line.cells[0]?.text ?? '')?.rest === '') return false;
  if (/^[a-z]/.test(rest)) return true;
  if (!previous || previous.y > line.y || Math.abs(previous.x - line.x) > 1) return false;
  return follows(previous, line) && /[a-z,]$/.test(previous.text);
}

function findingsIn(lines: Line[]): Finding[] {
  const margin = lines.reduce((least, { text, x }) => (leadingTag(text) ? Math.min(least, x) : least), Infinity);
  const inMargin = ({ x }: Line): boolean => x <= margin + MARGIN_WIDTH;
  const wordsInMargin = lines.some(
    (line) => inMargin(line) && line.cells.length > 1 && /^Level of Harm/i.test(line.text),
  );

  const findings: Finding[] = [];
  const latest = new Map<string, Finding>();
  let current: Finding | undefined;
  for (const [at, line] of lines.entries()) {
    let { text } = line;
    const lead = inMargin(line) ? leadingTag(text) : undefined;
    const opens = lead && !isMidSentence(line, lead.rest, lines[at - 1], lines[at + 1]);
    if (opens) {
      const letter = (printedLetter(lead.rest) ?? printedLetter(lines[at + 1]?.text ?? ''))?.letter;
      const earlier = latest.get(lead.tag);
      // Some copies repeat the tag on each page without saying "continued".
      const repeats = earlier === current && (!letter || !earlier?.letter || letter === earlier.letter);
      current = CONTINUED.test(lead.rest) || repeats ? earlier : undefined;
      if (!current) {
        current = { tag: lead.tag, letter: undefined, lines: [], words: [] };
        findings.push(current);
        latest.set(lead.tag, current);
      }
      text = lead.rest;
    } else if (wordsInMargin && inMargin(line)) {
      const words = line.cells[0]?.text ?? '';
      current?.words.push(words);
      text = text.slice(words.length).trim();
    }
    if (!current) continue;

    // Further into the narrative, a letter is that of some other survey.
    const printed = printedLetter(text);
    if (printed && (opens || (printed.at === 0 && (inMargin(line) || current.lines.length < 3)))) {
      current.letter ??= printed.letter;
      text = printed.rest;
    }
    text = text.replace(CONTINUED, (match) => (opens || /page/i.test(match) ? '' : match));
    if (text) current.lines.push({ ...line, text });
  }
  return findings;
}

const LONGEST_QUOTATION = 600;

/** A finding opens by quoting the regulation, often for pages. What was seen must not be cut off for that. */
function withShortQuotation(description: string): string {
  const evidence = description.search(/This (?:REQUIREMENT|STANDARD) is not met|^Based on /m);
  if (evidence <= LONGEST_QUOTATION) return description;
  return `${description.slice(0, LONGEST_QUOTATION).replace(/\s\S*$/, '')} […]\n${description.slice(evidence)}`;
}

/** The tags cited on form CMS-2567. */
export function cmsProposals(pages: Page[]): Proposal[] {
  return findingsIn(statementLines(pages))
    .filter(({ tag }) => !isComment(tag))
    .map(({ tag, letter, lines, words }) => {
      const description = proseOf(lines, OPENS_PARAGRAPH);
      const scopeSeverity = letter ?? letterFromWords(words.join(' ') || description) ?? null;
      return {
        deficiencyType: tag,
        description: withShortQuotation(description),
        severityLevel: levelOf(scopeSeverity),
        scopeSeverity,
        dueDate: null,
      };
    });
}
