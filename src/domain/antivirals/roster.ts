import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { stayRecord, type Stay } from '../census/stay';
import { recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { defineQuery } from '../core/query';
import { byId } from '../core/store';
import { readLists } from '../lists/storage';
import { findIllNotLinked } from '../outbreaks/earliest-over';
import { outbreakFigures } from '../outbreaks/figures';
import { caseNumberOf, linksOf } from '../outbreaks/link';
import { covers, type OutbreakFields } from '../outbreaks/outbreak';
import { readOutbreakRow } from '../outbreaks/outbreak-row';
import { peopleIn, undeleted } from '../people/about-person';
import { fullName, personRecord } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { compareNaturally } from '../text/matching';
import { dateIn, earlier } from '../time/calendar';
import { decisionLabels, namedEntrySchema, type Decision, type NamedEntry } from './entry';
import { DRUGS_FOR, episodeOf, NO_END } from './episode';
import { readClearances, readHistories, standingIn, type Held } from './history';
import { hasLapsed, proposedStop, stopFor, stopRules } from './stop-dates';

export const presenceLabels = {
  here: 'Here',
  onLeave: 'On leave',
  moved: 'Moved out of the area',
  left: 'Left the home',
  died: 'Died',
} as const;

type Presence = keyof typeof presenceLabels;

const rowSchema = z.object({
  personId: recordId,
  person: personRowSchema.nullable().describe('Null once they are at a facility that the caller does not have'),
  unitId: z.int().nullable(),
  location: z.string().nullable(),
  presence: z.enum(Object.keys(presenceLabels) as [Presence]).describe('Today, or on the day that it was over'),
  caseNumber: z.string().nullable().describe('In this outbreak'),
  illSince: z.string().nullable().describe("The onset of an open case at the outbreak's site, linked to it or not"),
  illWithoutCase: z
    .boolean()
    .describe('A shift check has recent symptoms of its site, and they have no open or linked case'),
  entry: namedEntrySchema.nullable().describe('The decision that stands. Null while there is none'),
  earlier: z.array(namedEntrySchema),
  clearance: z.number().nullable().describe('Creatinine clearance, in mL/min'),
  prophylaxis: namedEntrySchema.nullable().describe('The course that the next three are about, running or not'),
  proposedStop: z.string().nullable(),
  lapsed: z.boolean().describe('Their prophylaxis has run out, and the rule still asks for it'),
  illOnProphylaxis: z.boolean(),
  alsoRunning: z
    .array(
      namedEntrySchema.extend({
        stands: z.boolean().describe('Nothing has replaced it: what came later is for the other virus'),
        doubled: z.boolean().describe('It overlaps what replaced it'),
      }),
    )
    .describe('Earlier courses that go on beside the decision that stands'),
});

export type RosterRow = z.infer<typeof rowSchema>;

const rosterSchema = z.object({
  rows: z.array(rowSchema).describe('In room order'),
  counts: z
    .record(z.enum(['undecided', ...Object.keys(decisionLabels)] as [Decision | 'undecided']), z.int())
    .describe('Of those in the area, on leave or not. Someone with a course for each virus counts for both'),
  medicationIds: z.array(z.int()).describe('The antivirals that it counts'),
  day: z.string().describe('Today, or the day that it was over'),
  stopRule: z.string(),
  stopFromToday: z.string().describe('By that rule, the last day of prophylaxis that begins on `day`'),
});

export type Roster = z.infer<typeof rosterSchema>;

export const isInArea = ({ presence }: Pick<RosterRow, 'presence'>): boolean =>
  presence === 'here' || presence === 'onLeave';

const isInHome = (row: Pick<RosterRow, 'presence'>): boolean => isInArea(row) || row.presence === 'moved';

/** `last` is their last stay at its facility that had begun by that day. */
function presenceOf(last: Stay | undefined, day: string, outbreak: OutbreakFields): Presence {
  if (last?.kind === 'death') return 'died';
  if (!last || last.presence === 'gone' || (last.until ?? NO_END) <= day) return 'left';
  if (!covers(outbreak, last)) return 'moved';
  return last.presence === 'away' ? 'onLeave' : 'here';
}

function runningBeside(history: readonly Held[], today: string): RosterRow['alsoRunning'] {
  const [standing, lastBegins = ''] = [standingIn(history), history.at(-1)?.entry.startDate];
  return history.slice(0, -1).flatMap((held) => {
    const [last, stands] = [held.entry.endDate ?? NO_END, standing.includes(held)];
    const doubled = !stands && last > lastBegins;
    const runs = held.course && last >= today && (stands || doubled || lastBegins > today);
    return runs ? { ...held.entry, stands, doubled } : [];
  });
}

/** The rules for stopping are influenza's, so its drug comes first. */
function prophylaxisIn(history: readonly Held[]): NamedEntry | null {
  const courses = standingIn(history).filter(({ entry }) => entry.decision === 'prophylaxis');
  return (courses.find(({ virus }) => virus === 'influenza') ?? courses[0])?.entry ?? null;
}

export const antiviralRoster = defineQuery({
  name: 'antivirals.roster',
  summary: "Every resident of an outbreak's area, with the antiviral that they get or why they get none",
  right: caseRights.read,
  route: { method: 'GET', path: '/api/outbreak/:id/antivirals' },
  input: z.object({ id: recordId }),
  output: rosterSchema,
  shows: ({ rows }) => [...peopleIn(rows)],
  async run(input, context) {
    const { store, now } = context;
    const [outbreak, { places, settings }] = [await readOutbreakRow(input, context), await readReference(store)];
    const lists = await readLists(store, 'sites', 'organisms', 'medications');
    const episode = await episodeOf(outbreak, lists, store);
    const today = dateIn(now, places.timeZone(outbreak.facilityId));
    const day = earlier(today, episode.to);
    const stays = undeleted(await store.all(stayRecord))
      .filter(({ facilityId, date }) => facilityId === outbreak.facilityId && date <= day)
      .toSorted((a, b) => a.position - b.position);
    const links = (await linksOf(store, outbreak.id)).filter(({ personType }) => personType === 'Client');
    const inArea = stays.filter(
      (stay) => stay.presence !== 'gone' && covers(outbreak, stay) && (stay.until ?? NO_END) >= episode.from,
    );
    const ids = [...peopleIn([...inArea, ...links])];
    const [historyOf, clearancesOf] = [await readHistories(store, ids), await readClearances(store, ids)];
    const [staysOf, people] = [groupBy(stays, ({ personId }) => personId), byId(await store.all(personRecord))];
    const ill = undeleted(await store.find(caseRecord, 'openSince', { to: day })).filter(
      ({ siteId }) => siteId === outbreak.siteId,
    );
    const charted = peopleIn(await findIllNotLinked(outbreak, links, context));
    const awaitsEnd = settings.region === 'Ontario' && !outbreak.resolved;
    const earliestOver = awaitsEnd ? (await outbreakFigures.run(input, context)).earliestOver : null;
    const soFar = { ...outbreak, region: settings.region, today, earliestOver };

    const rows = ids.map((personId): RosterRow => {
      const [person, chain = []] = [people.get(personId), staysOf.get(personId)];
      const presence = presenceOf(chain.at(-1), day, outbreak);
      const place = chain.findLast((stay) => stay.presence !== 'gone');
      const history = historyOf(personId, episode);
      const [entries, prophylaxis] = [history.map(({ entry }) => entry), prophylaxisIn(history)];
      const link = links.findLast((each) => each.personId === personId);
      const illSince = ill.findLast((each) => each.personId === personId)?.onsetDate ?? null;
      const isCharted = illSince === null && charted.has(personId);
      // Prophylaxis can follow a treatment for the same illness.
      const isUntreatedCase =
        illSince !== null &&
        !entries.some(({ decision, endDate }) => decision === 'treatment' && (endDate ?? NO_END) >= illSince);
      const isOurs = isInHome({ presence }) && person?.status === 'C' && person.facilityId === outbreak.facilityId;
      return {
        personId,
        person: person ? personRow(person, places) : null,
        unitId: place?.unitId ?? null,
        location: place ? places.location(place) : null,
        presence,
        caseNumber: link ? caseNumberOf(link) : null,
        illSince,
        illWithoutCase: isCharted,
        entry: entries.at(-1) ?? null,
        earlier: entries.slice(0, -1),
        clearance: clearancesOf(personId, episode).at(-1)?.clearance ?? null,
        prophylaxis,
        proposedStop: prophylaxis && isOurs ? proposedStop(prophylaxis, soFar) : null,
        lapsed: prophylaxis !== null && presence === 'here' && hasLapsed(prophylaxis, soFar),
        illOnProphylaxis:
          isOurs && (isCharted || isUntreatedCase) && prophylaxis !== null && (prophylaxis.endDate ?? NO_END) >= today,
        alsoRunning: runningBeside(history, today),
      };
    });
    const nameOf = ({ person }: RosterRow): string | null => person && fullName(person);
    const decisions = rows
      .filter(isInArea)
      .flatMap(({ entry, alsoRunning }) => [
        ...new Set([entry, ...alsoRunning.filter(({ stands }) => stands)].map((each) => each?.decision ?? 'undecided')),
      ]);
    const counts = ['undecided', ...Object.keys(decisionLabels)].map((name) => [
      name,
      decisions.filter((each) => each === name).length,
    ]);
    return {
      rows: rows.toSorted((a, b) => compareNaturally(a.location, b.location) || compareNaturally(nameOf(a), nameOf(b))),
      counts: Object.fromEntries(counts) as Roster['counts'],
      medicationIds: lists.medications.countingAs(...DRUGS_FOR[episode.virus]).map(({ id }) => id),
      day,
      stopRule: stopRules[settings.region],
      stopFromToday: stopFor(day, soFar),
    };
  },
});
