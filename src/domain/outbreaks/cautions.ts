import { groupBy } from '../core/group-by';
import type { Reader } from '../core/store';
import { personRecord } from '../people/person';
import { caseNumberOf, type Link } from './link';
import type { OutbreakFields } from './outbreak';

const numbers = (links: readonly Link[]): string => links.map(caseNumberOf).join(', ');

/** What would make an outbreak's counts mislead, until someone corrects it. They name nobody. */
export async function cautionsAbout(
  { resolvedDate }: OutbreakFields,
  links: readonly Link[],
  store: Reader,
): Promise<string[]> {
  const late = links.filter(({ onsetDate }) => onsetDate > (resolvedDate ?? onsetDate));
  const repeated = [...groupBy(links, ({ personId }) => personId).values()].filter(({ length }) => length > 1);
  const died = [];
  for (const link of links.filter(({ outcome }) => outcome === null))
    if ((await store.get(personRecord, link.personId))?.dateOfDeath) died.push(link);
  return [
    ...(late.length > 0 ? [`${numbers(late)} began after this outbreak was resolved. Reopen it, or unlink them.`] : []),
    ...repeated.map((same) => `${numbers(same)} are one person. If it is one illness, merge the cases.`),
    ...died.map(
      (link) => `${caseNumberOf(link)} has died, and counts as a death once the case is resolved as Deceased.`,
    ),
  ];
}
