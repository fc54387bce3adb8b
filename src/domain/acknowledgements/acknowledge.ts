import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { createCase } from '../cases/create-case';
import { defineCommand, trustedTime, type CommandContext } from '../core/command';
import { derivedId, listId, newId, optionalText, recordId } from '../core/fields';
import { check } from '../core/problem';
import type { QueryContext } from '../core/query';
import { inFacilityOf } from '../core/record';
import { found } from '../core/store';
import { labFields, labRecord, type Lab } from '../labs/lab';
import { isFind, NEWS_LISTS, versionOf } from '../labs/news';
import { labRights } from '../labs/rights';
import { labelsOf, readLists } from '../lists/storage';
import { filedWith, ownAndFollowed, requirePerson, undeleted, zoneAmong } from '../people/about-person';
import { flagSchema } from '../people/flags';
import { mergeCases } from '../merges/merge-cases';
import { personRecord } from '../people/person';
import { dateIn } from '../time/calendar';
import { drugOf } from '../treatments/drugs';
import { treatmentRecord } from '../treatments/treatment';
import {
  acknowledgementRecord,
  storedAcknowledgementSchema,
  type Acknowledgement,
  type Action,
} from './acknowledgement';
import { linkToCase, recordCarrier, startPrecautions } from './actions';
import { findingOf, resistedFinding } from './describe-result';

export const REASON_LIMIT = 500;

const whatWasRead = {
  resultId: recordId,
  version: z.string().max(20).optional().describe("The inbox item's. Without it, the result as it stands"),
  finding: optionalText(1000).optional().describe("The inbox item's title, kept if the result has changed since"),
};

type Read = z.output<z.ZodObject<typeof whatWasRead>>;
type Answer = Pick<Acknowledgement, 'id' | 'finding' | 'actions' | 'reason' | 'resisted' | 'versionRead'>;

async function keepAnswer(lab: Lab, answer: Answer, context: CommandContext): Promise<void> {
  const date = dateIn(trustedTime(context), await zoneAmong(ownAndFollowed(lab), context));
  const signed = { ...filedWith(lab), ...answer, resultId: lab.id, by: context.user.name, date };
  await context.store.insert(acknowledgementRecord, signed);
}

/** Takes it out of the inbox, unless it has been corrected since it was read. Call it once the actions are done. */
async function markRead(
  { resultId, version, finding }: Read,
  answer: Pick<Answer, 'id' | 'actions' | 'reason'>,
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  const [lab, lists] = [await store.require(labRecord, resultId), await readLists(store, ...NEWS_LISTS)];
  const isAsRead = (version ?? versionOf(lab, lists)) === versionOf(lab, lists);
  const wasRead = isAsRead ? findingOf(lab, lists) : (finding ?? 'An earlier version of the result');
  await keepAnswer(
    lab,
    { ...answer, finding: wasRead, versionRead: version ?? versionOf(lab, lists), resisted: null },
    context,
  );
  // The home that a resident has left answers for itself, and not for the one that cares for them now.
  const person = await store.get(personRecord, lab.personId);
  if (!person || !inFacilityOf(context.user, personRecord, person)) return;
  // Whatever was done on the strength of what has been corrected since, somebody must look at it again.
  const isSettled = lab.acknowledged && answer.actions.includes('none');
  const unreadSince = isAsRead ? null : (lab.unreadSince ?? (isSettled ? null : trustedTime(context)));
  if (!lab.acknowledged || unreadSince !== (lab.unreadSince ?? null))
    await store.update(labRecord, { ...lab, unreadSince, acknowledged: true });
}

const onAcknowledgement = {
  right: labRights.modify,
  output: storedAcknowledgementSchema,
  reply: async ({ id }: { id: string }, { store }: QueryContext) => found(await store.get(acknowledgementRecord, id)),
};

const reason = optionalText(REASON_LIMIT).default(null);

const carrier = z
  .object({ ...labFields.pick({ organism: true, resistance: true }).shape, carriage: flagSchema.shape.carriage })
  .partial()
  .nullish()
  .describe("Records a carrier. `{}` takes the result's organism");

const actionsIn = (done: Partial<Record<Action, unknown>>): Action[] =>
  Object.entries(done).flatMap(([action, isDone]) => (isDone ? (action as Action) : []));

const carrierLabels = labelsOf({ organism: 'organisms' }, 'carrier');

async function flagAsCarrier(
  lab: Lab,
  id: string,
  given: NonNullable<z.output<typeof carrier>>,
  context: CommandContext,
): Promise<void> {
  const lists = await readLists(context.store, 'labResults');
  check({ carrier: !given.organism && !isFind(lab, lists) && 'This result is not positive' });
  const { organism, resistance } = given.organism ? given : lab;
  const flag = { id: derivedId(id, 'carrier'), organism: organism ?? null, resistance, carriage: given.carriage };
  await recordCarrier(lab, flag, context);
}

export const acknowledgeResult = defineCommand({
  ...onAcknowledgement,
  name: 'acknowledgement.ofResult',
  summary: 'Acknowledge a lab result, and act on it',
  route: { method: 'POST', path: '/api/inbox/acknowledgements' },
  input: z.object({
    id: newId,
    ...whatWasRead,
    caseId: recordId.nullish().describe('A case to link it to, or the one that it has'),
    carrier,
    precautionIds: z.array(listId).max(20).default([]).describe('Precautions to start now'),
    reason: reason.describe('Needed when nothing is done'),
  }),
  labels: carrierLabels,
  async run(input, context) {
    const { id, resultId, caseId, precautionIds } = input;
    const read = (): Promise<Lab> => context.store.require(labRecord, resultId);
    const lab = await read();
    const done = { link: caseId, carrier: input.carrier, precautions: precautionIds.length > 0 };
    const actions = actionsIn(done);
    check({ reason: actions.length === 0 && !input.reason && 'Say why no action is needed' });
    if (caseId) await linkToCase(lab, caseId, context);
    if (input.carrier) await flagAsCarrier(lab, id, input.carrier, context);
    if (precautionIds.length > 0) await startPrecautions(await read(), input, context);
    await markRead(input, { id, actions: actions.length > 0 ? actions : ['none'], reason: input.reason }, context);
  },
});

export const openCaseForResult = defineCommand({
  ...createCase,
  name: 'acknowledgement.withCase',
  summary: 'Open an infection case for a lab result, and acknowledge the result',
  right: labRights.modify,
  route: { method: 'POST', path: '/api/inbox/cases' },
  input: createCase.input.extend({ ...whatWasRead, carrier }),
  labels: [...(createCase.labels ?? []), ...carrierLabels],
  async run({ resultId, version, finding, carrier: carried, ...opening }, context) {
    const lab = await context.store.require(labRecord, resultId);
    const person = await requirePerson(context.store, opening.personId);
    check({ personId: person.id !== lab.personId && 'Choose the person whose result this is' });
    await createCase.run(opening, context);
    await linkToCase(lab, opening.id, context);
    // A colleague opened a case for this very result meanwhile. Counted twice, one swab could raise a signal.
    const { duplicateOf } = await context.store.require(caseRecord, opening.id);
    if (duplicateOf && duplicateOf === lab.caseId)
      await mergeCases.run({ id: duplicateOf, otherId: opening.id }, context);
    if (carried) await flagAsCarrier(lab, opening.id, carried, context);
    const actions = actionsIn({ case: true, carrier: carried, precautions: opening.precautions.length > 0 });
    const answer = { id: derivedId(opening.id, 'acknowledgement'), actions, reason: null };
    await markRead({ resultId, version, finding }, answer, context);
  },
});

export const acknowledgeResistance = defineCommand({
  ...onAcknowledgement,
  name: 'acknowledgement.ofResistance',
  summary: 'Say why a treatment goes on although its organism is resistant',
  route: { method: 'POST', path: '/api/inbox/resistant-treatments' },
  input: z.object({ id: newId, resultId: whatWasRead.resultId, treatmentId: recordId, reason }),
  async run({ id, resultId, treatmentId, ...input }, context) {
    const { store } = context;
    const [lab, course] = [await store.require(labRecord, resultId), await store.require(treatmentRecord, treatmentId)];
    const drug = drugOf(course, (await readLists(store, 'medications')).medications);
    check({
      reason: !input.reason && 'Say why no action is needed',
      treatmentId:
        (course.personId !== lab.personId && 'Choose a treatment of the person whose result this is') ||
        (!drug && 'Its medication is not in the list'),
    });
    const { id: medicationId, displayText } = found(drug);
    const [finding, resisted] = [resistedFinding(lab, displayText), { treatmentId, medicationId }];
    await keepAnswer(lab, { ...input, id, finding, actions: ['none'], versionRead: null, resisted }, context);
  },
});

export const takeBackAcknowledgement = defineCommand({
  ...onAcknowledgement,
  name: 'acknowledgement.takeBack',
  summary: 'Put what was acknowledged back in the inbox. What was done about it stays',
  route: { method: 'DELETE', path: '/api/inbox/acknowledgements/:id' },
  input: z.object({ id: recordId }),
  async run({ id }, context) {
    const { store } = context;
    const answer = await store.require(acknowledgementRecord, id);
    if (!answer.active) return;
    await store.update(acknowledgementRecord, { ...answer, active: false });
    const lab = await store.get(labRecord, answer.resultId);
    if (!lab || answer.resisted || lab.unreadSince) return;
    const others = undeleted(await store.find(acknowledgementRecord, 'resultId', lab.id));
    const acknowledged = others.some(({ resisted }) => !resisted);
    await store.update(labRecord, { ...lab, acknowledged, unreadSince: trustedTime(context) });
  },
});
