import type { CaseFields } from '../case-record/case';
import type { List } from '../lists/list';
import type { EntryFields } from '../symptoms/entry';
import { isSymptomatic, sitesIn, standing } from '../symptoms/read-entries';
import { addDays, earlier } from '../time/calendar';
import { DAY_MS } from '../time/instants';
import { COUNTED_DAYS, familyOf, isCarriage, isRaised, pointsTo, type Site } from './course';

/** The entries of one spell of illness, oldest first. */
export type Run = [EntryFields, ...EntryFields[]];

/** This long without a symptom, and the next begins another illness. */
export const DAYS_APART = 3;
/** A fever or malaise this soon before a site's first symptom was the onset. */
export const DAYS_OF_PRODROME = 1;
/** How long after its last entry an illness can still be made a case. */
const DAYS_ON_OFFER = 7;
/** An outbreak's signal that nobody answers lapses this long after its last onset. */
export const DAYS_STANDING = 14;
/** A case that was left open must not hide its resident's next illness, even once someone resolves it. */
const DAYS_AN_OPEN_CASE_EXPLAINS = 14;

export const isWithin = (days: number, from: string, to: string): boolean =>
  Date.parse(to) - Date.parse(from) < days * DAY_MS;

export const lastOf = (run: Run): EntryFields => run.at(-1) ?? run[0];

export function explains({ onsetDate, resolutionDate }: CaseFields, run: Run): boolean {
  const end = earlier(addDays(onsetDate, DAYS_AN_OPEN_CASE_EXPLAINS), resolutionDate ?? '9');
  return run[0].date <= end && addDays(lastOf(run).date, DAYS_APART) >= onsetDate;
}

export function runsOf(entries: readonly EntryFields[]): Run[] {
  const runs: Run[] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && isWithin(DAYS_APART, lastOf(run).at, entry.at)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Something is wrong, and nothing says where. */
const isUnplaced = (entry: EntryFields): boolean =>
  sitesIn(entry).length === 0 && (isSymptomatic(entry) || isRaised(entry));

export const unplacedRuns = (entries: readonly EntryFields[]): Run[] => runsOf(standing(entries).filter(isUnplaced));

function siteRuns(site: Site, entries: readonly EntryFields[]): Run[] {
  const all = standing(entries);
  return runsOf(all.filter((entry) => pointsTo(entry, site))).map((run) => {
    const leadsUp = (entry: EntryFields): boolean =>
      isUnplaced(entry) && entry.at <= run[0].at && isWithin(DAYS_OF_PRODROME, entry.at, run[0].at);
    return [...all.filter(leadsUp), ...run] as Run;
  });
}

export interface History {
  entries: readonly EntryFields[];
  cases: readonly CaseFields[];
  sites: List<'sites'>;
}

export function casesAt(site: Site, { cases, sites }: History): CaseFields[] {
  return cases.filter(({ active, siteId }) => active && familyOf(sites.codeOf(siteId)) === familyOf(site));
}

/** What is left of each run after the cases that have been resolved. One that began after a case's first days is not its. */
export function unresolved(runs: readonly Run[], cases: readonly CaseFields[]): Run[] {
  return runs.flatMap((run) => {
    const before = cases.filter(({ onsetDate }) => run[0].date < addDays(onsetDate, COUNTED_DAYS));
    const [first, ...rest] = run.filter(({ date }) =>
      before.every(({ resolutionDate }) => date > (resolutionDate ?? '')),
    );
    return first ? [[first, ...rest]] : [];
  });
}

/** The runs that a case of this site could be about: those with its symptoms, and then those that name no site. */
export function runsAt(site: Site, history: History): { own: Run[]; unplaced: Run[] } {
  const [entries, cases] = [isCarriage(site) ? [] : history.entries, casesAt(site, history)];
  return { own: unresolved(siteRuns(site, entries), cases), unplaced: unresolved(unplacedRuns(entries), cases) };
}

/** Work that waited on a tablet must not take an illness that began days after it. */
export const presentAmong = (runs: readonly Run[], now: string, days = DAYS_ON_OFFER): Run | undefined =>
  runs.findLast((run) => isWithin(days, lastOf(run).at, now) && isWithin(1, now, run[0].at));
