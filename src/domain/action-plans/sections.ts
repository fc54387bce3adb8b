import { readRichText, writeRichText, type Block } from '../text/rich-text';
import { formatDate } from '../time/calendar';
import { describeSeverity, type DeficiencyFields } from './plan';

/** A plan's text has a section for each deficiency. These are the parts that repeat what the deficiency says. */

const GAP = /(\[Fill in[^\]]*\])/;
const LONGEST_QUOTE = 300;

export const MEASURES = '3. Measures to prevent a repeat';
export const COMPLETION = '5. Completion date';

/** How many places a person has yet to fill in. */
export function gapsIn(text: string): number {
  return (text.split(GAP).length - 1) / 2;
}

/** For a reader, who is not the one to fill them in: each place is a blank that says what it lacks. */
export function withGapsBlank(text: string): string {
  return text.replace(new RegExp(GAP, 'g'), (gap) => {
    const wanted = gap.replace(/^\[Fill in:?\s*|\]$/g, '');
    return wanted ? `________ (${wanted})` : '________';
  });
}

export const block = (tag: Block['tag'], text: string): Block => ({
  tag,
  runs: text.split(GAP).flatMap((part) => (part ? { text: part, bold: tag === 'p' && GAP.test(part) } : [])),
  lists: [],
  startsItem: false,
});

/** As it is stored. Nothing, for no text. */
export const html = (tag: Block['tag'], text: string | null): string => (text ? writeRichText([block(tag, text)]) : '');

export const wordsIn = (text: string): string[] =>
  readRichText(text).map(({ runs }) => runs.map((run) => run.text).join(''));

/** Each begins at a main heading, except what comes before the first. */
export const sectionsIn = (text: string): string[] => text.split(/(?=<h2>)/).filter(Boolean);

export const headingOf = (deficiency: DeficiencyFields): string =>
  `${deficiency.deficiencyType}, severity ${describeSeverity(deficiency)}`;

export function findingOf({ description }: DeficiencyFields): string {
  const [finding = ''] = (description ?? '').split('\n');
  return finding.length > LONGEST_QUOTE ? `${finding.slice(0, LONGEST_QUOTE)}…` : finding;
}

export function completionOf({ owner, dueDate }: DeficiencyFields, dateFormat: string): string {
  const due = dueDate ? formatDate(dueDate, dateFormat) : '[Fill in: date]';
  return `${owner ?? '[Fill in: who is responsible]'} will see that this is complete by ${due}.`;
}
