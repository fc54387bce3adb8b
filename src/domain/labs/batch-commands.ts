import { z } from 'zod';
import { caseRecord, isOpen } from '../case-record/case';
import { workplaceOf } from '../case-record/workplace';
import { defineCommand } from '../core/command';
import { derivedId, listId, newId, recordId, requiredText } from '../core/fields';
import { forEachRow, Overtaken } from '../core/overtaken';
import { invalid, Problem } from '../core/problem';
import { seenBy } from '../core/query';
import type { Reader } from '../core/store';
import { byPath, changedFields, mergeEdit, startingValues, under } from '../edits/merge-edit';
import { labelsOf } from '../lists/storage';
import { batchIds, ownAndFollowed, requirePeople, somePeople, undeleted, zoneAmong } from '../people/about-person';
import { facilitiesOf, fullName, personRecord } from '../people/person';
import { labLists, labRecord, type Lab } from './lab';
import { labRowSchema, readLabRows } from './lab-row';
import { labRights } from './rights';
import { automaticLabId, blankLab, FINDING, inDays, labEdits, labWorkplace, saveLab } from './save-lab';

const onBatch = { right: labRights.modify, output: z.array(labRowSchema) } as const;
const shared = labEdits.pick({
  collectionDate: true,
  cultureDate: true,
  procedure: true,
  source: true,
  reason: true,
  result: true,
  organism: true,
  notes: true,
});

export const recordLabs = defineCommand({
  ...onBatch,
  name: 'lab.recordBatch',
  summary: 'Record one test for many people',
  route: { method: 'POST', path: '/api/labs/batch/entry' },
  labels: labelsOf(labLists),
  input: shared.extend({
    id: newId,
    personIds: somePeople,
    facilityId: labWorkplace,
    labId: labEdits.shape.labId.describe('By default BATCH-, the date and the time'),
    linkSiteId: listId
      .nullish()
      .describe("Links each result to that person's open case of this infection site, if they have one"),
  }),
  async run({ id, personIds, facilityId, linkSiteId, labId, ...edits }, context) {
    const { store } = context;
    const people = await requirePeople(store, personIds);
    const zone = await zoneAmong([...people.values()].flatMap(facilitiesOf), context);
    const common = { ...inDays(edits, zone), labId: labId ?? (await automaticLabId('batch', id, zone, context)) };
    for (const [personId, person] of people) {
      const cases = linkSiteId ? await store.find(caseRecord, 'personId', person.id) : [];
      const caseId = cases.find((infection) => infection.siteId === linkSiteId && isOpen(infection))?.id ?? null;
      // A batch stays together, wherever its people's cases are.
      const workplace = await workplaceOf(person, { facilityId }, context);
      await saveLab(
        mergeEdit(blankLab(derivedId(id, personId), person, workplace), { ...common, caseId }),
        undefined,
        context,
      );
    }
  },
  reply: async (input, context) => readLabRows(await batchIds(context.store, labRecord, input), context),
});

async function labsNumbered(store: Reader, labId: string): Promise<Lab[]> {
  return undeleted(await store.find(labRecord, 'labId', labId));
}

/** Says which row a refusal is about, by its place in the request or else by name. */
function inRow(error: unknown, at: string, name: string): unknown {
  if (!(error instanceof Problem)) return error;
  const { errors = {}, conflicts } = error.details;
  const details = {
    errors:
      error.details.errors &&
      Object.fromEntries(Object.entries(errors).map(([field, message]) => [`${at}.${field}`, message])),
    conflicts: conflicts?.map((conflict) => ({ ...conflict, field: `${at}.${conflict.field}` })),
  };
  return error instanceof Overtaken
    ? new Overtaken(error.code, error.disputed, (who) => `${name}: ${error.words(who)}`, details)
    : new Problem(error.code, { ...details, detail: `${name}: ${Object.values(errors)[0] ?? error.message}` });
}

/** A note for a whole batch never takes the place of one about a person. */
export function withNote(notes: string | null, added: string | null | undefined): string | null {
  if (!added || `\n${notes}`.endsWith(`\n${added}`)) return notes;
  return notes ? `${notes}\n${added}` : added;
}

export const updateLabs = defineCommand({
  ...onBatch,
  name: 'lab.updateBatch',
  summary: 'Edit the lab results that share a lab ID',
  route: { method: 'POST', path: '/api/labs/batch' },
  labels: ['where', 'to', 'rows'].flatMap((within) => labelsOf(labLists, within)),
  input: z.object({
    labId: requiredText(250),
    where: shared.optional().describe('Only the results that now have these values'),
    to: shared.optional().describe('New values for them all. `notes` is added to the note that each has'),
    rows: z
      .array(shared.extend({ id: recordId }))
      .max(2000)
      .optional()
      .describe('Only these results, each with values of its own'),
    from: startingValues.describe('What the rows started from, by path, such as `rows.0.result`'),
  }),
  async run({ labId, where = {}, to = {}, rows, from = {} }, context) {
    const { store, user } = context;
    const chosenRows = rows ?? (await labsNumbered(seenBy(user, store), labId)).map(({ id }) => ({ id }));
    let updated = 0;
    await forEachRow(chosenRows, async ({ id, ...own }, row) => {
      const person = await store.get(personRecord, (await store.require(labRecord, id)).personId);
      const at = rows ? `rows.${row}` : 'to';
      try {
        const before = await store.requireUndeleted(labRecord, id);
        if (before.labId !== labId) throw invalid({ id: 'This result has another lab ID' });
        const zone = await zoneAmong(ownAndFollowed(before), context);
        if (changedFields(before, mergeEdit(before, inDays(where, zone))).length > 0) return;
        await saveLab(
          mergeEdit(before, inDays({ ...to, notes: withNote(before.notes, to.notes), ...own }, zone), under(at, from), {
            related: [FINDING],
            noteSeen: rows && ((seen) => context.noteSeen?.(byPath(at, seen))),
          }),
          before,
          context,
        );
        updated += 1;
      } catch (error) {
        throw inRow(error, at, person ? fullName(person) : `Row ${row + 1}`);
      }
    });
    if (updated === 0) throw invalid({ labId: 'No lab result matches' });
  },
  reply: async ({ labId }, context) =>
    readLabRows(
      (await labsNumbered(context.store, labId)).map(({ id }) => id),
      context,
    ),
});
