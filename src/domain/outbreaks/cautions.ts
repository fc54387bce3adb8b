import { groupBy } from '../core/group-by';
import { caseNumberOf, type Link } from './link';
import type { OutbreakFields } from './outbreak';

const numbers = (links: readonly Link[]): string => links.map(caseNumberOf).join(', ');

/** What would make an outbreak's counts mislead, until someone corrects it. They name nobody. */
export function cautionsAbout({ resolvedDate }: OutbreakFields, links: readonly Link[]): string[] {
  const late = links.filter(({ onsetDate }) => onsetDate > (resolvedDate ?? onsetDate));
  const repeated = [...groupBy(links, ({ personId }) => personId).values()].filter(({ length }) => length > 1);
  const died = links.filter(({ outcome, diedOn }) => outcome === null && diedOn);
  return [
    ...(late.length > 0 ? [`${numbers(late)} began after this outbreak was resolved. Reopen it, or unlink them.`] : []),
    ...repeated.map((same) => `${numbers(same)} are one person. If it is one illness, merge the cases.`),
    ...died.map(
      (link) => `${caseNumberOf(link)} has died, and the case is still open. Resolve it with its true outcome.`,
    ),
  ];
}
