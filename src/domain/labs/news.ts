import { trustedTime, type Occasion } from '../core/command';
import { checksum } from '../core/staged-store';
import { same } from '../edits/merge-edit';
import type { Lists } from '../lists/list';
import { addDays, dateIn } from '../time/calendar';
import { describeCount } from './colony-count';
import type { LabFields } from './lab';

/** Which results somebody must be told of. They wait in the inbox until they are acknowledged. */

export const NEWS_LISTS = ['labResults', 'labSources', 'organisms'] as const;
type NewsLists = Lists<(typeof NEWS_LISTS)[number]>;

/** Anything older is history when it arrives. */
const NEW_FOR_DAYS = 14;

export const isRecent = (day: string, today: string): boolean => day >= addDays(today, -NEW_FOR_DAYS);

/** The home that cares for them has answered it. A correction moves `unreadSince`, and so ends this. */
export function waitsOnlyAtFormerHome({ unreadSince, readAtNewHome }: LabFields): boolean {
  return Boolean(unreadSince) && unreadSince === readAtNewHome;
}

/** A laboratory's preliminary report is stored as Pending, with what it has found so far. */
export function isPreliminaryFind({ result, slot }: LabFields, { labResults }: Lists<'labResults'>): boolean {
  return labResults.is(result, 'pending') && slot?.found === 'positive';
}

export function isFind(lab: LabFields, lists: Lists<'labResults'>): boolean {
  return lists.labResults.is(lab.result, 'positive', 'preliminary-positive') || isPreliminaryFind(lab, lists);
}

/** By entry and not by label, so that a rename corrects nothing. */
function findingOf(lab: LabFields, { labResults, labSources, organisms }: NewsLists): unknown[] {
  return [
    labResults.identityOf(lab.result),
    isPreliminaryFind(lab, { labResults }),
    organisms.identityOf(lab.organism),
    lab.resistance ?? [],
    labSources.identityOf(lab.source),
    lab.collectionDate,
  ];
}

/** Tells what someone read from what it has been changed to since. */
export function versionOf(lab: LabFields, lists: NewsLists): string {
  return checksum(JSON.stringify([lab.active, findingOf(lab, lists), describeCount(lab), lab.susceptibilities]));
}

/** A count or a panel that follows its culture adds to the result, and corrects nothing. */
function saysOtherwise(lab: LabFields, before: LabFields, lists: NewsLists): boolean {
  return (
    !same(findingOf(lab, lists), findingOf(before, lists)) ||
    (before.colonyCount !== null && describeCount(before) !== describeCount(lab)) ||
    before.susceptibilities.some((test) => !lab.susceptibilities.some((kept) => same(test, kept)))
  );
}

/** The result, in the inbox if it is a new find or corrects one that has been acknowledged. */
export function withNews(
  lab: LabFields,
  before: LabFields | undefined,
  lists: NewsLists,
  occasion: Occasion,
  zone: string,
): LabFields {
  if (before && !saysOtherwise(lab, before, lists)) return lab;
  const now = trustedTime(occasion);
  if (lab.acknowledged) return { ...lab, unreadSince: now };
  if (!isFind(lab, lists)) return lab.unreadSince ? { ...lab, unreadSince: null } : lab;
  // A slow culture is news on the day of its result, but a file may hold years of them.
  const day = occasion.fromFile ? lab.collectionDate : (lab.cultureDate ?? lab.collectionDate);
  const isNews = Boolean(lab.unreadSince) || (before && !occasion.imported) || isRecent(day, dateIn(now, zone));
  return isNews ? { ...lab, unreadSince: now } : lab;
}
