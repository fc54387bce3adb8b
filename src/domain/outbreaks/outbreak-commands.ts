import { z } from 'zod';
import { caseRecord, keptCaseId, requireCase } from '../case-record/case';
import { chosenSite } from '../cases/case-rules';
import { defineCommand, type CommandContext } from '../core/command';
import { dateOrInstant, derivedId, listChoice, listId, newId, recordId } from '../core/fields';
import { check, renameErrors, REQUIRED } from '../core/problem';
import { compareText } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { editedAmong, servedRevision } from '../edits/sent-back';
import { deletion, softDelete } from '../edits/soft-delete';
import { chosen, NOT_IN_LIST, siteRecord } from '../lists/pick-lists';
import { zoneAmong } from '../people/about-person';
import { realUnits, unitRecord } from '../places/places';
import { readSettings } from '../settings/settings';
import { fold } from '../text/matching';
import { dateIn, tooLongAgo } from '../time/calendar';
import { readChecklist, sentChecklist } from './checklist';
import { readConfig, templateOf } from './config';
import { checklistOn, withOtherDays } from './daily-items';
import { addToOutbreak, linkRecord, removeFromOutbreak } from './link';
import { outbreakRecord, outbreakSchema, type OutbreakFields } from './outbreak';
import { onOutbreak } from './outbreak-row';

const { organism, caseNumber } = outbreakSchema.shape;
const MOST_CASES_AT_ONCE = 500;

const details = outbreakSchema
  .pick({
    scope: true,
    unitIds: true,
    facStatus: true,
    confirmed: true,
    caseDefinition: true,
    notes: true,
    residentsAtRisk: true,
    staffAtRisk: true,
  })
  .extend({
    scopeDetail: z.array(z.string().trim().max(250)).max(200).describe('Units by name, instead of `unitIds`'),
    organism: z.union([organism, organism.element.transform((name) => [name])]),
    caseNumber: z.union([caseNumber, z.int().min(-1e15).max(1e15).transform(String)]),
    declaredDate: dateOrInstant,
    resolvedDate: dateOrInstant.nullable().describe('Null reopens it'),
    checklist: sentChecklist,
  })
  .partial();

type Details = z.output<typeof details>;

/** A name that is no unit of the facility gives 0, which the rules refuse. */
async function unitsMeant(
  { scope, unitIds, scopeDetail }: Details,
  { facilityId, ...outbreak }: Pick<OutbreakFields, 'facilityId' | 'scope'>,
  { store }: CommandContext,
): Promise<Record<'unitIds' | 'scopeDetail', number[] | undefined>> {
  if ((scope ?? outbreak.scope) === 'Facility') return { unitIds: [], scopeDetail: undefined };
  const units = realUnits(await store.all(unitRecord), facilityId);
  const named = scopeDetail?.map((name) => units.find(({ displayText }) => fold(displayText) === fold(name))?.id ?? 0);
  return { unitIds: unitIds && [...new Set(unitIds)], scopeDetail: named && [...new Set(named)] };
}

async function checkOutbreak(
  outbreak: OutbreakFields,
  today: string,
  { store, imported }: CommandContext,
  before?: OutbreakFields,
): Promise<void> {
  const { scope, unitIds, declaredDate, resolvedDate } = outbreak;
  const units = realUnits(await store.all(unitRecord), outbreak.facilityId);
  check({
    unitIds:
      (scope === 'Unit' && unitIds.length === 0 && REQUIRED) ||
      (unitIds.some((id) => !units.some((unit) => unit.id === id)) && NOT_IN_LIST),
    declaredDate:
      declaredDate !== before?.declaredDate &&
      ((declaredDate > today && 'Declared date cannot be in the future') || tooLongAgo(declaredDate, today, imported)),
    resolvedDate:
      resolvedDate &&
      (resolvedDate < declaredDate || resolvedDate > today) &&
      'Resolved date must be between the declared date and today',
  });
}

export const declareOutbreak = defineCommand({
  ...onOutbreak,
  name: 'outbreak.declare',
  summary: 'Declare an outbreak',
  route: { method: 'POST', path: '/api/outbreak' },
  input: details.required({ scope: true, declaredDate: true }).extend({
    id: newId,
    facilityId: listId,
    typeValue: listChoice.describe('The infection site'),
    caseIds: z.array(recordId).max(MOST_CASES_AT_ONCE).default([]).describe('Cases to link at once'),
  }),
  async run({ id, facilityId, typeValue, caseIds, checklist, ...input }, context) {
    const { store, enteredAt, queued } = context;
    const zone = await zoneAmong([facilityId], context);
    const site = await chosenSite(typeValue, context).catch(renameErrors(() => 'typeValue'));
    const template = new Map(
      templateOf(await readConfig(store)).map((item) => [item.text, { ...item, id: derivedId(id, item.text) }]),
    );
    // A caller may make its own copy of the template, from the texts alone.
    const items = checklist?.length
      ? checklist.map((item) => ({ repeat: template.get(item.text ?? '')?.repeat, ...item }))
      : [...template.values()];
    const units = await unitsMeant(input, { facilityId, scope: input.scope }, context);
    const outbreak: OutbreakFields = {
      id,
      facilityId,
      scope: input.scope,
      unitIds: units.unitIds ?? units.scopeDetail ?? [],
      siteId: site.id,
      organism: input.organism ?? [],
      facStatus: input.facStatus ?? (await readSettings(context.store)).facilityStatuses[0] ?? '',
      confirmed: input.confirmed ?? false,
      declaredDate: dateIn(input.declaredDate, zone),
      resolvedDate: dateIn(input.resolvedDate ?? null, zone),
      caseNumber: input.caseNumber ?? null,
      caseDefinition: input.caseDefinition ?? null,
      notes: input.notes ?? null,
      residentsAtRisk: input.residentsAtRisk ?? null,
      staffAtRisk: input.staffAtRisk ?? null,
      checklist: await readChecklist(items, [], facilityId, context),
      active: true,
    };
    await checkOutbreak(outbreak, dateIn(enteredAt, zone), context);
    await store.insert(outbreakRecord, outbreak);

    const cases = [];
    for (const caseId of caseIds) {
      const infection = await store.require(caseRecord, await keptCaseId(store, caseId));
      // A case that was deleted or changed while this waited on a tablet must not cost the outbreak.
      if (!queued || (infection.active && infection.siteId === site.id)) cases.push(await requireCase(store, caseId));
    }
    for (const infection of cases.toSorted((a, b) => compareText(a.onsetDate, b.onsetDate)))
      await addToOutbreak(await store.require(outbreakRecord, id), infection, store);
  },
});

export const updateOutbreak = defineCommand({
  ...onOutbreak,
  name: 'outbreak.update',
  summary: 'Edit, resolve or reopen an outbreak',
  route: { method: 'PATCH', path: '/api/outbreak/:id' },
  input: details.extend({
    id: recordId,
    facilityId: listId.optional().describe('It must be the one that the outbreak has'),
    typeValue: listChoice.optional().describe('It must be the one that the outbreak has'),
    revision: servedRevision,
    from: startingValues,
  }),
  async run({ id, facilityId, typeValue, revision, from, checklist, scopeDetail, ...changes }, context) {
    const { store, enteredAt } = context;
    const stored = await store.requireUndeleted(outbreakRecord, id);
    const zone = await zoneAmong([stored.facilityId], context);
    const before = { ...stored, checklist: checklistOn(stored, dateIn(enteredAt, zone)) };
    check({
      facilityId: facilityId !== undefined && facilityId !== before.facilityId && 'The facility cannot be changed',
      typeValue:
        typeValue !== undefined &&
        chosen(await store.all(siteRecord), typeValue)?.id !== before.siteId &&
        'The infection site cannot be changed',
    });
    const units = await unitsMeant({ ...changes, scopeDetail }, before, context);
    const typed = {
      ...changes,
      // Under a scope that was Facility, the served `scopeDetail` names no unit.
      unitIds:
        before.scope === 'Facility' && units.unitIds?.length
          ? units.unitIds
          : editedAmong(units, before.unitIds, revision, before),
      declaredDate: dateIn(changes.declaredDate, zone),
      resolvedDate: dateIn(changes.resolvedDate, zone),
      checklist: checklist && (await readChecklist(checklist, before.checklist, before.facilityId, context)),
    };
    const edited = mergeEdit(before, typed, from, {
      related: [
        ['scope', 'unitIds'],
        ['declaredDate', 'resolvedDate'],
      ],
      noteSeen: context.noteSeen,
    });
    if (edited.scope === 'Facility') edited.unitIds = [];
    // A colleague's later date, which this author never saw, is not theirs to correct.
    const days = [dateIn(enteredAt, zone), before.declaredDate, before.resolvedDate ?? ''];
    await checkOutbreak(edited, days.toSorted().at(-1) ?? '', context, before);
    await store.update(outbreakRecord, { ...edited, checklist: withOtherDays(edited.checklist, before.checklist) });
  },
});

export const deleteOutbreak = defineCommand({
  ...onOutbreak,
  name: 'outbreak.delete',
  summary: 'Delete an outbreak. Its cases stay, unlinked',
  route: { method: 'DELETE', path: '/api/outbreak/:id' },
  input: deletion,
  async run(input, { store }) {
    await softDelete(store, outbreakRecord, input);
    for (const link of await store.find(linkRecord, 'outbreakId', input.id)) await removeFromOutbreak(link, store);
  },
});

const pair = z.object({ id: recordId, caseId: recordId });
const PAIR_PATH = '/api/outbreak/:id/cases/:caseId';

export const linkCase = defineCommand({
  ...onOutbreak,
  name: 'outbreak.linkCase',
  summary: 'Link a case to an outbreak',
  route: { method: 'POST', path: PAIR_PATH },
  input: pair,
  async run({ id, caseId }, { store }) {
    await addToOutbreak(await store.requireUndeleted(outbreakRecord, id), await requireCase(store, caseId), store);
  },
});

export const unlinkCase = defineCommand({
  ...onOutbreak,
  name: 'outbreak.unlinkCase',
  summary: 'Unlink a case from an outbreak',
  route: { method: 'DELETE', path: PAIR_PATH },
  input: pair,
  async run({ id, caseId }, { store }) {
    await store.require(outbreakRecord, id);
    const links = await store.find(linkRecord, 'caseId', await keptCaseId(store, caseId));
    for (const link of links.filter(({ outbreakId }) => outbreakId === id)) await removeFromOutbreak(link, store);
  },
});
