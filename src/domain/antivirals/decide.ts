import { z } from 'zod';
import { caseRecord, isOpen, keptCaseId, type Case } from '../case-record/case';
import { placedOn } from '../census/place-of';
import { defineCommand, type CommandContext } from '../core/command';
import { derivedId, newId, recordId } from '../core/fields';
import { forEachRow, Overtaken } from '../core/overtaken';
import { check, invalid, Problem, type Conflict, type FieldErrors } from '../core/problem';
import type { Stored } from '../core/record';
import { same, startingValues } from '../edits/merge-edit';
import { labelsOf, readLists } from '../lists/storage';
import { outbreakRecord } from '../outbreaks/outbreak';
import { about, requirePerson, todayAmong, undeleted } from '../people/about-person';
import { facilitiesOf, fullName, type Person } from '../people/person';
import { earlier, later } from '../time/calendar';
import { treatmentRights } from '../treatments/rights';
import { entrySchema, plainEntry, type Entry } from './entry';
import { episodeOf, episodeOfCase, type Episode } from './episode';
import { readClearances, readHistories, standingIn, virusOf } from './history';
import { clearanceRecord, mlPerMinute } from './records';
import { saveEntry } from './save-entry';

const MOST_ROWS = 1000;

const rowSchema = z.object({
  personId: recordId,
  entry: entrySchema.nullable().optional().describe('Null takes back the decision that stands'),
  mistake: z.boolean().optional().describe('The decision that stands was a mistake, and is not kept as history'),
  clearance: mlPerMinute.nullable().optional().describe('Creatinine clearance, in mL/min'),
  leaveOut: z.boolean().optional().describe('Lets the other rows of a refused entry through'),
});

const input = z.object({
  id: newId,
  outbreakId: recordId.optional(),
  caseId: recordId.optional().describe('In place of an outbreak: the case of influenza that this is for'),
  rows: z.array(rowSchema).min(1, 'Choose a decision for at least one resident').max(MOST_ROWS),
  from: startingValues.describe(
    'What stood for each row, as `rows.0.entry` and `rows.0.clearance`. One that is left out means that nothing did. Where a course stands for each virus, this says which is meant',
  ),
});

type Row = z.output<typeof rowSchema>;

interface Subject {
  episode: Episode;
  /** The case that a treatment of this person is for. */
  caseOf: (person: Person) => Promise<Case | undefined>;
}

async function subjectOf({ outbreakId, caseId }: z.output<typeof input>, context: CommandContext): Promise<Subject> {
  const { store, queued } = context;
  if (caseId && !outbreakId) {
    const id = await keptCaseId(store, caseId);
    // What was deleted while this waited on a tablet must not cost the orders.
    const infection = await (queued ? store.require(caseRecord, id) : store.requireUndeleted(caseRecord, id));
    return {
      episode: episodeOfCase(infection),
      async caseOf(person) {
        check({ decision: person.id !== infection.personId && 'The case is not theirs' });
        return infection.active ? infection : undefined;
      },
    };
  }
  if (!outbreakId || caseId) throw invalid({ outbreakId: 'Give either an outbreak or a case' });
  const outbreak = await (queued
    ? store.require(outbreakRecord, outbreakId)
    : store.requireUndeleted(outbreakRecord, outbreakId));
  return {
    episode: await episodeOf(outbreak, await readLists(store, 'sites', 'organisms'), store),
    caseOf: async ({ id }) =>
      undeleted(await store.find(caseRecord, 'personId', id)).findLast(
        (infection) => isOpen(infection) && infection.siteId === outbreak.siteId,
      ),
  };
}

/** A stop date that moved meanwhile, by a new case or a death, stands in the way only of another stop date. */
function withTheirStop(mine: Entry | null, seen: Entry | null, theirs: Entry | null): [Entry | null, Entry | null] {
  if (!mine || !seen || seen.decision !== theirs?.decision) return [mine, seen];
  const { endDate } = theirs;
  if (mine.decision !== seen.decision) return [mine, { ...seen, endDate }];
  return mine.endDate === seen.endDate
    ? [
        { ...mine, endDate },
        { ...seen, endDate },
      ]
    : [mine, seen];
}

/** Whether there is anything to save. What a colleague has entered unseen is never overwritten. */
function isChange(conflict: Conflict, seen: unknown, person: Person, holder: Stored | undefined): boolean {
  const { mine, theirs } = conflict;
  if (same(mine, theirs) || same(mine, seen)) return false;
  if (same(seen, theirs)) return true;
  const words = (who: string): string =>
    `${holder ? who : 'Someone else'} changed the antiviral entry of ${fullName(person)} first.`;
  throw new Overtaken('conflict', [{ record: holder ?? person, paths: [] }], words, { conflicts: [conflict] });
}

type Line = Subject & { person: Person; id: string; path: string; seen: unknown };

async function decide(row: Row, line: Line, context: CommandContext): Promise<void> {
  const { person, episode, id, path } = line;
  // So that a second tablet meets the first, even where both are dated after the outbreak's end.
  const reach = { ...episode, to: later(episode.to, row.entry?.startDate ?? '') };
  const standing = standingIn((await readHistories(context.store, [person.id]))(person.id, reach));
  const [typed = null, started = null] = [row.entry, entrySchema.safeParse(line.seen).data].map(
    (entry) => entry && plainEntry(entry),
  );
  const lists = await readLists(context.store, 'medications');
  const [virus, seenVirus] = [typed, started].map((entry) => virusOf(entry?.medicationId, lists));
  // A change to one virus's course reaches it past a later drug for the other.
  const own = standing.find((held) => held.course && held.virus === seenVirus && held.virus === (virus ?? seenVirus));
  const current = own ?? standing.at(-1);
  const theirs = current ? plainEntry(current.entry) : null;
  const [mine, seen] = withTheirStop(typed, started, theirs);
  if (!isChange({ field: path, mine, theirs }, seen, person, current?.course ?? current?.refusal)) return;
  const caseId = (await line.caseOf(person))?.id ?? null;
  const outgoing = standing.filter((held) => (virus && held.course ? held.virus === virus : held === current));
  await saveEntry(mine, { person, episode, current, outgoing, mistake: Boolean(row.mistake), caseId, id }, context);
}

async function noteClearance({ clearance = null }: Row, line: Line, context: CommandContext): Promise<void> {
  const [{ person, episode, id, path, seen }, { store }] = [line, context];
  const stored = (await readClearances(store, [person.id]))(person.id, episode);
  const latest = stored.at(-1);
  if (!isChange({ field: path, mine: clearance, theirs: latest?.clearance ?? null }, seen, person, latest)) return;
  for (const each of stored) await store.update(clearanceRecord, { ...each, active: false });
  if (clearance === null) return;
  const date = later(episode.from, earlier(await todayAmong(facilitiesOf(person), context), episode.to));
  await store.insert(clearanceRecord, await placedOn({ ...about(person), id, date, clearance }, date, store));
}

const MOVED_AWAY =
  'They are no longer at one of your facilities. Give their order to their new home, then leave them out under Edit and retry';

/** Nothing, where one resident of several has gone out of the author's sight while the entry waited on a tablet. */
async function personOf(row: Row, isOneOfMany: boolean, context: CommandContext): Promise<Person | undefined> {
  try {
    return await requirePerson(context.store, row.personId);
  } catch (error) {
    if (context.queued && isOneOfMany && error instanceof Problem && error.code === 'not-found') return undefined;
    throw error;
  }
}

export const decideAntivirals = defineCommand({
  name: 'antivirals.decide',
  summary: 'Record who gets an antiviral, and who does not',
  right: treatmentRights.modify,
  route: { method: 'POST', path: '/api/antivirals/decisions' },
  labels: labelsOf({ dosage: 'dosages', frequency: 'frequencies', route: 'routes' }, 'rows.entry'),
  input,
  output: z.object({ id: recordId }),
  async run(given, context) {
    const subject = await subjectOf(given, context);
    const parts = given.rows.flatMap((row, at) =>
      (['entry', 'clearance'] as const)
        .filter((part) => !row.leaveOut && row[part] !== undefined)
        .map((part) => ({ row, at, part, path: `rows.${at}.${part}` })),
    );
    const errors: FieldErrors = {};
    let detail: string | undefined;
    await forEachRow(parts, async ({ row, at, part, path }) => {
      const person = await personOf(row, given.rows.length > 1, context);
      if (!person) {
        errors[`rows.${at}.leaveOut`] = MOVED_AWAY;
        detail ??= MOVED_AWAY;
        return;
      }
      const line = { ...subject, person, path, id: derivedId(given.id, path), seen: given.from?.[path] };
      try {
        await (part === 'entry' ? decide : noteClearance)(row, line, context);
      } catch (error) {
        if (!(error instanceof Problem && error.details.errors)) throw error;
        // Every row is tried, so that a form can mark them all at once.
        for (const [field, message] of Object.entries(error.details.errors)) {
          errors[`${path}.${field}`] = message;
          detail ??= `${fullName(person)}: ${message}`;
        }
      }
    });
    if (detail) throw new Problem('invalid', { errors, detail });
  },
  reply: async ({ id }) => ({ id }),
});
