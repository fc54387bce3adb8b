import { proseOf, type Page } from './lines';
import { ontarioSections } from './ontario-sections';
import type { Proposal } from './proposal';

const OPENS_PARAGRAPH = /^(?:Sources? ?:|Grounds\b|Rationale and Summary|The licensee shall|s\. \d|This order must)/;
const COMPLY_BY = /must\sbe\scomplied\swith\sby\s?:?\s?([a-z]{3})[a-z]{0,6}\.?\s(\d{1,2})\s?,?\s?(\d{4})/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

function dueDateIn(text: string): string | null {
  const [, name = '', day, year] = COMPLY_BY.exec(text) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase());
  const date = new Date(Date.UTC(Number(year), month, Number(day)));
  // A day that the month lacks rolls over into another.
  return date.getUTCMonth() === month ? date.toISOString().slice(0, 10) : null;
}

/** Ontario has no severity grid, but an order is the graver step. */
export function ontarioProposals(pages: Page[]): Proposal[] {
  return ontarioSections(pages).map(({ isOrder, label, title, citation, lines }) => {
    const text = proseOf(lines, OPENS_PARAGRAPH);
    return {
      deficiencyType: [label ?? 'Written notification', citation].filter(Boolean).join(': '),
      description: [title, text].filter(Boolean).join('\n'),
      severityLevel: isOrder ? 'High' : 'Medium',
      scopeSeverity: null,
      dueDate: isOrder ? dueDateIn(text) : null,
    };
  });
}
