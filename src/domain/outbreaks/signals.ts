import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { DAYS_APART, DAYS_STANDING } from '../cases/runs';
import { listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { byId, compareText, type Reader } from '../core/store';
import { offered, textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { peopleIn, undeleted } from '../people/about-person';
import { fullName, personRecord } from '../people/person';
import { ELSEWHERE } from '../people/report-parts';
import { caseRights } from '../people/rights';
import { bedsOf } from '../places/places';
import { readReference } from '../reference/reference';
import { counted } from '../reports/chart';
import { entryRecord, type Entry } from '../symptoms/entry';
import { isAmong } from '../text/matching';
import { addDays, dateIn } from '../time/calendar';
import { aboveBaseline, overThreshold, type Cluster } from './clusters';
import { LONGEST_WINDOW_DAYS, readConfig, type Threshold } from './config';
import { dismissalRecord, storedDismissalSchema, type Dismissal } from './dismissal';
import { illnessesIn, type Illness } from './illnesses';
import { linkRecord } from './link';
import { covers, isUnderWay, outbreakRecord, type Outbreak } from './outbreak';

/** Enough for the longest window, and to tell whether a facility was keeping records before a baseline began. */
const DAYS_READ = 2 * LONGEST_WINDOW_DAYS;
/** Cases from this long before a declaration are offered to the outbreak. */
export const DAYS_BEFORE_DECLARED = 10;

export const signalSchema = storedDismissalSchema
  .pick({ facilityId: true, unitId: true, siteId: true, kind: true })
  .extend({
    caseIds: z.array(z.string()).describe('Those of its cases that are in no outbreak'),
    symptomEntryIds: z
      .array(z.string())
      .describe('The first entry of each illness that has no case, before any correction'),
    withoutCase: z.array(z.object({ personId: z.string(), name: z.string() })).describe('Whose those are'),
    outbreakId: z.string().nullable().describe('The unresolved outbreak that covers the unit'),
    title: z.string(),
    detail: z.string(),
    firstOnset: z.string(),
    lastOnset: z.string(),
  });

export type Signal = z.infer<typeof signalSchema>;

/** What goes before its title. */
export const signalLeads = { threshold: 'Possible outbreak: ', unlinked: '', baseline: 'More than usual: ' };

const KINDS: Signal['kind'][] = ['threshold', 'unlinked', 'baseline'];
const facilityFilter = z.object({ facilityIds: anyOf(listId).optional() });

export const outbreakSignals = defineQuery({
  name: 'outbreaks.signals',
  summary: 'Units whose ill residents cross a threshold, rise above their baseline, or lie outside an open outbreak',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/outbreak/signals' },
  input: facilityFilter,
  output: z.array(signalSchema),
  shows: (signals) => [...peopleIn(signals.flatMap(({ withoutCase }) => withoutCase))],
  async run({ facilityIds }, { store, now }) {
    const [reference, { thresholds }] = [await readReference(store), await readConfig(store)];
    const { places } = reference;
    const recent = undeleted(
      await store.find(caseRecord, 'onsetDate', { from: addDays(dateIn(now, 'UTC'), -DAYS_READ) }),
    );
    const declared = byId(await store.all(outbreakRecord));
    // An outbreak does not account for a case that began after it was over.
    const links = undeleted(await store.all(linkRecord)).filter(
      ({ outbreakId, onsetDate }) => onsetDate <= (declared.get(outbreakId)?.resolvedDate ?? onsetDate),
    );
    const [linked, outbreaks] = [new Set(links.map(({ caseId }) => caseId)), [...declared.values()].filter(isUnderWay)];
    const over = [...declared.values()].filter(({ active, resolvedDate }) => active && resolvedDate !== null);
    const wereLinked = new Set(
      links.flatMap((link) => (declared.get(link.outbreakId)?.resolvedDate ? link.caseId : [])),
    );
    const isPast = (each: Illness): boolean =>
      wereLinked.has(each.infection?.id ?? '') || over.some((past) => fellWithin(past, each));
    const dismissals = await store.all(dismissalRecord);

    const lists = await readLists(store, 'sites', 'infectionTypes', 'organisms', 'caseOrigins');
    const entries = await store.find(entryRecord, 'date', {
      from: addDays(dateIn(now, 'UTC'), -daysOfEntries(thresholds)),
    });
    const versions = byId(entries);
    const byUnit = groupBy(illnessesIn(recent, entries, lists.sites), ({ unitId }) => unitId);
    const signals: Signal[] = [];
    for (const unit of reference.units.filter(({ facilityId }) => isAmong(facilityIds, facilityId))) {
      const { facilityId, id: unitId } = unit;
      const timeZone = places.timeZone(facilityId);
      const today = dateIn(now, timeZone);
      const since = addDays(today, -DAYS_STANDING);
      const recordedSince = recent.reduce(
        (first, each) => (each.facilityId === facilityId && each.onsetDate < first ? each.onsetDate : first),
        today,
      );

      for (const [siteId, ill] of groupBy(byUnit.get(unitId) ?? [], (each) => each.siteId)) {
        const outbreak = outbreaks.find((each) => each.siteId === siteId && covers(each, { facilityId, unitId }));
        const size = { beds: offered(bedsOf(unit)).length, timeZone };
        // The cases of an outbreak that is over start no new one, though their weeks stay in the baseline.
        const fresh = ill.filter((each) => !isPast(each));
        const withBaseline = ill.filter((each) => !isPast(each) || each.onsetDate <= addDays(today, -7));
        const found: [Signal['kind'], Cluster | undefined][] = outbreak
          ? [['unlinked', outside(fresh, addDays(outbreak.declaredDate, -DAYS_BEFORE_DECLARED), since)]]
          : [
              ...thresholds
                .filter((threshold) => threshold.siteId === siteId)
                .map((each): [Signal['kind'], Cluster | undefined] => [
                  'threshold',
                  overThreshold(fresh, each, size, since, lists),
                ]),
              ['baseline', aboveBaseline(withBaseline, today, recordedSince)],
            ];
        for (const [kind, cluster] of found) {
          const unlinked = cluster?.ill.filter(({ infection }) => !linked.has(infection?.id ?? '')) ?? [];
          // Dismissing a quiet signal must not silence a threshold.
          const answered = dismissals.filter((each) => kind !== 'threshold' || each.kind === kind);
          if (!cluster || unlinked.every((each) => answered.some((dismissal) => hasSeen(dismissal, each, versions))))
            continue;
          const shown = kind === 'unlinked' ? unlinked : cluster.ill;
          const caseless = unlinked.filter(({ infection }) => !infection);
          const onsets = shown.map(({ onsetDate }) => onsetDate).toSorted();
          signals.push({
            facilityId,
            unitId,
            siteId,
            kind,
            caseIds: unlinked.flatMap(({ infection }) => infection?.id ?? []),
            symptomEntryIds: caseless.flatMap(({ entries: [first] }) => (first ? originalId(first.id, versions) : [])),
            withoutCase: await named(peopleIn(caseless), store),
            outbreakId: outbreak?.id ?? null,
            title: `${headcount(shown, textOf(reference.sites, siteId))} on ${places.distinctUnitName(unitId)}`,
            detail: cluster.reason,
            firstOnset: onsets[0] ?? today,
            lastOnset: onsets.at(-1) ?? today,
          });
          break;
        }
      }
    }
    return signals.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  },
});

/** Enough for the longest window that symptoms count in, and to tell whether its first were new. */
function daysOfEntries(thresholds: readonly Threshold[]): number {
  const hours = Math.max(0, ...thresholds.map((each) => (each.counts === 'all' ? each.hours : 0)));
  return DAYS_STANDING + 2 * Math.ceil(hours / 24) + DAYS_APART + 1;
}

/** A corrected entry is still the same illness, to a dismissal and to the inbox. */
function originalId(id: string, versions: ReadonlyMap<string, Entry>): string {
  const earlier = versions.get(id)?.corrects;
  return earlier ? originalId(earlier, versions) : id;
}

function hasSeen(
  { caseIds, symptomEntryIds = [] }: Dismissal,
  { infection, entries }: Illness,
  versions: ReadonlyMap<string, Entry>,
): boolean {
  if (infection) return caseIds.includes(infection.id);
  const seen = symptomEntryIds.map((id) => originalId(id, versions));
  return entries.some(({ id }) => seen.includes(originalId(id, versions)));
}

/** Each resident once, such as "1 GI case and 2 residents with symptoms". */
function headcount(ill: readonly Illness[], site: string): string {
  const cases = peopleIn(ill.filter(({ infection }) => infection)).size;
  const others = peopleIn(ill).size - cases;
  if (cases === 0) return `${counted(others, 'resident')} with ${site} symptoms`;
  return counted(cases, `${site} case`) + (others > 0 ? ` and ${counted(others, 'resident')} with symptoms` : '');
}

async function named(personIds: ReadonlySet<string>, store: Reader): Promise<Signal['withoutCase']> {
  const people = [];
  for (const personId of personIds) {
    const person = await store.get(personRecord, personId);
    people.push({ personId, name: person ? fullName(person) : ELSEWHERE });
  }
  return people;
}

/** Whether a resolved outbreak would have been offered this case. One from its last day may be the start of another. */
function fellWithin(outbreak: Outbreak, infection: Illness): boolean {
  const { siteId, declaredDate, resolvedDate } = outbreak;
  return (
    siteId === infection.siteId &&
    covers(outbreak, infection) &&
    infection.onsetDate < (resolvedDate ?? '') &&
    infection.onsetDate >= addDays(declaredDate, -DAYS_BEFORE_DECLARED)
  );
}

function outside(ill: readonly Illness[], ...firstDays: string[]): Cluster {
  return {
    ill: ill.filter(({ onsetDate }) => firstDays.every((day) => onsetDate >= day)),
    reason: 'Not linked to the outbreak there. Linking can move its earliest end',
  };
}

export const listDismissals = defineQuery({
  name: 'outbreaks.dismissals',
  summary: 'Signals that were dismissed, with the reasons, newest first',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/outbreak/signals/dismissals' },
  input: facilityFilter,
  output: z.array(storedDismissalSchema),
  run: async ({ facilityIds }, { store }) =>
    (await store.all(dismissalRecord))
      .filter(({ facilityId }) => isAmong(facilityIds, facilityId))
      .toSorted((a, b) => compareText(b.created, a.created)),
});
