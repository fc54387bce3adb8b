import { cmsProposals } from './cms-findings';
import type { Page } from './lines';
import { ontarioProposals } from './ontario-findings';
import { withinLimits } from './proposal';
import { unread, type Reading } from './reading';

/** The findings of a report, in the order printed. */
export function readPages(pages: Page[]): Reading {
  // Ontario first: its headings are unmistakable, while a room number can look like a tag.
  const ontario = ontarioProposals(pages);
  const proposals = ontario.length > 0 ? ontario : cmsProposals(pages);
  // A scan may come behind a typed cover letter.
  const blank = pages.filter(({ fragments }) => fragments.length === 0).length;
  if (proposals.length === 0 && blank > pages.length / 2) return unread('scanned');
  return { proposals: proposals.map(withinLimits), problem: null };
}
