import { z } from 'zod';
import { caseRecord, isOpen } from '../case-record/case';
import { outbreakLinks } from '../case-record/hooks';
import { defineCommand } from '../core/command';
import { calendarDate, listId, recordId } from '../core/fields';
import { parseInput } from '../core/parse-input';
import { invalid, Problem } from '../core/problem';
import { defineQuery } from '../core/query';
import type { Reader } from '../core/store';
import { symptomRecord } from '../lists/pick-lists';
import { requirePerson } from '../people/about-person';
import { caseRights } from '../people/rights';
import { temperatureUnits } from '../settings/regions';
import { readSettings } from '../settings/settings';
import { sitesIn } from '../symptoms/read-entries';
import { onCase } from './case-row';
import { chosenSite } from './case-rules';
import { countedIn, isCarriage } from './course';
import { createCase } from './create-case';
import { beginningOf, placedWith, readHistory } from './follow-entries';
import { filledFrom } from './from-entries';
import {
  casesAt,
  DAYS_APART,
  DAYS_STANDING,
  explains,
  isWithin,
  lastOf,
  presentAmong,
  runsAt,
  unplacedRuns,
  unresolved,
} from './runs';
import type { History, Run } from './runs';
import { settleCase } from './settle-case';

const offerSchema = z.object({
  siteId: listId.nullable().describe('Null when no symptom points to a site, so that someone must choose one'),
  caseId: recordId.nullable().describe('The open case that they have for this site'),
  onsetDate: calendarDate,
  onsetTime: z.string().nullable(),
  origin: z.string().nullable().describe('The one that their stays suggest'),
});

export type CaseOffer = z.infer<typeof offerSchema>;

/** A fever alone, unless it goes with an illness that is known. */
function unexplained(history: History, placed: readonly Run[], now: string): Run | undefined {
  const { sites, entries } = history;
  const cases = history.cases.filter(({ siteId }) => !isCarriage(sites.codeOf(siteId)));
  const run = presentAmong(unresolved(unplacedRuns(entries), cases), now);
  const last = run && lastOf(run);
  if (!last) return undefined;
  const isInCase = cases.some((each) => countedIn(each, sites.codeOf(each.siteId), [last]).length > 0);
  return isInCase || placed.some((each) => isWithin(DAYS_APART, lastOf(each).at, last.at)) ? undefined : run;
}

async function readOffers(personId: string, store: Reader, now: string): Promise<CaseOffer[]> {
  const history = await readHistory(personId, store);
  const offers: CaseOffer[] = [];
  const placed: Run[] = [];
  for (const site of new Set(history.entries.flatMap(sitesIn))) {
    const run = presentAmong(runsAt(site, history).own, now);
    if (!run) continue;
    placed.push(run);
    const [listed, open] = [history.sites.entryFor(site), casesAt(site, history).findLast(isOpen)];
    const siteId = open?.siteId ?? (listed && !listed.archived ? listed.id : null);
    if (siteId) offers.push({ siteId, caseId: open?.id ?? null, ...(await beginningOf(run, store)) });
  }
  const run = unexplained(history, placed, now);
  return run ? [...offers, { siteId: null, caseId: null, ...(await beginningOf(run, store)) }] : offers;
}

export const caseOffers = defineQuery({
  name: 'cases.offers',
  summary: "The cases that a resident's recent symptom entries could become",
  right: caseRights.read,
  route: { method: 'GET', path: '/api/infection/from-entries/:id' },
  input: z.object({ id: recordId.describe('The resident') }),
  output: z.array(offerSchema),
  run: ({ id }, { store, now }) => readOffers(id, store, now),
});

/** An open case that is too old to explain the run is no duplicate, so the refusal says how to go on. */
function withRemedy(error: unknown, run: Run, { cases }: History, site: string): unknown {
  if (!(error instanceof Problem)) return error;
  const open = cases.find(({ id }) => id === error.details.existingId);
  const detail = `An earlier ${site} case is still open. Resolve it, and try again.`;
  return open && !explains(open, run) ? new Problem(error.code, { ...error.details, detail }) : error;
}

export const createCaseFromEntries = defineCommand({
  ...onCase,
  name: 'case.fromEntries',
  summary: "Open an infection case from a resident's symptom entries",
  route: { method: 'POST', path: '/api/infection/from-entries' },
  input: createCase.input.pick({
    id: true,
    personId: true,
    infectionSite: true,
    origin: true,
    allowDuplicate: true,
    outbreakId: true,
  }),
  async run({ outbreakId, ...input }, context) {
    const { store, enteredAt } = context;
    const [person, site] = [await requirePerson(store, input.personId), await chosenSite(input.infectionSite, context)];
    const history = await readHistory(person.id, store);
    const code = history.sites.codeOf(site.id);
    const { own, unplaced } = runsAt(code, history);
    // Whomever a signal names can be opened and linked, to the end of its last day.
    const placed = presentAmong(own, enteredAt, outbreakId ? DAYS_STANDING + 1 : undefined);
    const run = placed ?? presentAmong(unplaced, enteredAt);
    if (!run) throw invalid({ infectionSite: `They have no recent symptom entry that fits ${site.displayText}` });

    const begun = await beginningOf(run, store);
    const listed = (await store.all(symptomRecord)).filter(({ siteId }) => siteId === site.id);
    const filled = filledFrom(countedIn(begun, code, history.entries), code, listed);
    if (filled.temperature === null) filled.temperatureUnit = temperatureUnits[(await readSettings(store)).region];
    // The time is left for afterwards, since a colleague's clock may be a minute ahead and so put it in the future.
    const opening = { ...input, ...filled, onsetDate: begun.onsetDate, origin: input.origin ?? begun.origin };
    await createCase.run(parseInput(createCase.input, opening), context).catch((error: unknown) => {
      throw withRemedy(error, run, history, site.displayText);
    });
    const timed = { ...(await store.require(caseRecord, input.id)), onsetTime: begun.onsetTime };
    await store.update(caseRecord, await placedWith(timed, { ...filled, ...begun, unplaced: !placed }, run, store));
    await settleCase(input.id, context);
    // Only now is it at its own facility, which must be the outbreak's.
    if (outbreakId)
      await outbreakLinks(store.catalogue).link(outbreakId, await store.require(caseRecord, input.id), context);
  },
});
