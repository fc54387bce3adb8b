import { compareText } from '../core/store';
import type { Lab } from '../labs/lab';
import { isFind } from '../labs/news';
import { accountsFor, resistantCodes } from '../labs/strains';
import type { Lists } from '../lists/list';
import { undeleted } from '../people/about-person';
import type { Flag } from '../people/flags';

export function positivesAmong(labs: readonly Lab[], lists: Lists<'labResults'>): Lab[] {
  return undeleted(labs)
    .filter((lab) => isFind(lab, lists))
    .toSorted((a, b) => compareText(b.collectionDate, a.collectionDate));
}

/**
 * The latest positive for each resistant organism that no flag accounts for, newest first. A resident can be moved
 * before anyone has recorded them as a carrier. A flag that ended before the specimen was taken accounts for nothing.
 */
export function unflaggedResults(
  labs: readonly Lab[],
  flags: readonly Flag[],
  lists: Lists<'labResults' | 'organisms'>,
): Lab[] {
  const { organisms } = lists;
  // Methicillin matters only in S. aureus, which has a code for it.
  const isResistant = (lab: Lab): boolean =>
    resistantCodes(lab, organisms).length > 0 || Boolean(lab.resistance?.some((each) => each !== 'methicillin'));
  const isFlagged = (lab: Lab): boolean =>
    undeleted(flags).some(
      (flag) =>
        flag.kind === 'organism' && (flag.endDate ?? '9') >= lab.collectionDate && accountsFor(flag, lab, organisms),
    );
  return positivesAmong(labs, lists)
    .filter((lab) => isResistant(lab) && !isFlagged(lab))
    .filter((lab, at, all) => !all.slice(0, at).some((newer) => accountsFor(newer, lab, organisms)));
}
