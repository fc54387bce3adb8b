import { z } from 'zod';
import { groupBy } from '../core/group-by';
import { peopleIn } from '../people/about-person';
import { caseNumberOf, deathIn, type Link } from './link';
import type { OutbreakFields } from './outbreak';

const count = z.int();

/** Of one group: residents, or staff. */
export const countsSchema = z.object({
  cases: count,
  active: count,
  confirmed: count,
  hospitalized: count,
  deaths: count,
});

type Counts = z.infer<typeof countsSchema>;

export function countCases(outbreak: OutbreakFields, links: readonly Link[]): Counts {
  return {
    cases: links.length,
    active: links.filter(({ outcome, diedOn }) => outcome === null && !diedOn).length,
    confirmed: links.filter(({ confirmed }) => confirmed).length,
    hospitalized: links.filter((link) => link.outcome === 'Hospitalized' || link.hospitalizedDate !== null).length,
    // Someone with two cases dies once.
    deaths: peopleIn(links.filter((link) => deathIn(outbreak, link) !== null)).size,
  };
}

/** Each line of an outbreak's table of counts: its name, what it counts, and its fields for residents, staff and both. */
export const COUNTERS = [
  ['Cases', 'cases', 'residentCases', 'staffCases', 'totalCases'],
  ['Active', 'active', 'residentActiveCases', 'staffActiveCases', 'activeCases'],
  ['Confirmed', 'confirmed', 'residentConfirmedCases', 'staffConfirmedCases', 'confirmedCases'],
  ['Hospitalized', 'hospitalized', 'residentHospitalizedCases', 'staffHospitalizedCases', 'hospitalizedCases'],
  ['Deaths', 'deaths', 'residentDeathCases', 'staffDeathCases', 'deathCases'],
] as const;

type Counter = (typeof COUNTERS)[number][2 | 3 | 4];
type Counters = Record<Counter, number>;

const counterNames = COUNTERS.flatMap(([, , residents, staff, both]) => [both, residents, staff]);
export const counterFields = Object.fromEntries(counterNames.map((name) => [name, count])) as Record<Counter, z.ZodInt>;

export function countersOf(residents: Counts, staff: Counts): Counters {
  return Object.fromEntries(
    COUNTERS.flatMap(([, counted, ofResidents, ofStaff, ofBoth]) => [
      [ofResidents, residents[counted]],
      [ofStaff, staff[counted]],
      [ofBoth, residents[counted] + staff[counted]],
    ]),
  ) as Counters;
}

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
