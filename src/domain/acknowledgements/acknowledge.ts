import { z } from 'zod';
import { caseRecord, isStandingCase } from '../case-record/case';
import { createCase } from '../cases/create-case';
import { defineCommand, type CommandContext } from '../core/command';
import { derivedId, listId, newId, optionalText, recordId } from '../core/fields';
import { check } from '../core/problem';
import type { QueryContext } from '../core/query';
import { found } from '../core/store';
import { labFields, labRecord, type Lab } from '../labs/lab';
import { isFind, waitsOnlyAtFormerHome } from '../labs/news';
import { labRights } from '../labs/rights';
import { labelsOf, readLists } from '../lists/storage';
import { requirePerson } from '../people/about-person';
import { flagSchema } from '../people/flags';
import { mergeCases } from '../merges/merge-cases';
import { drugOf } from '../treatments/drugs';
import { treatmentRecord } from '../treatments/treatment';
import {
  acknowledgementRecord,
  answersTo,
  idOfOpening,
  storedAcknowledgementSchema,
  type Action,
} from './acknowledgement';
import { adoptPrecautions, linkToCase, recordCarrier, startPrecautions } from './actions';
import { resistedFinding } from './describe-result';
import { keepAnswer, markRead, putBack } from './mark-read';

export const REASON_LIMIT = 500;

const whatWasRead = {
  resultId: recordId,
  version: z.string().max(20).optional().describe("The inbox item's. Without it, the result as it stands"),
  finding: optionalText(1000).optional().describe("The inbox item's title, kept if the result has changed since"),
};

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
    const isSecond = context.queued && (await isStandingCase(context.store, lab.caseId));
    const isOfOneSite = duplicateOf && duplicateOf === lab.caseId;
    if (isOfOneSite) await mergeCases.run({ id: duplicateOf, otherId: opening.id }, context);
    await adoptPrecautions(lab.id, context);
    if (carried) await flagAsCarrier(lab, opening.id, carried, context);
    const actions = actionsIn({ case: true, carrier: carried, precautions: opening.precautions.length > 0 });
    const answer = { id: idOfOpening(opening.id), actions, reason: null };
    await markRead({ resultId, version, finding }, answer, context);
    // Only a person can say which of two sites is right.
    if (isSecond && !isOfOneSite) await putBack(await context.store.require(labRecord, resultId), context);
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
    if (!lab || answer.resisted || (lab.unreadSince && !waitsOnlyAtFormerHome(lab))) return;
    await putBack({ ...lab, acknowledged: (await answersTo(lab.id, store)).length > 0 }, context);
  },
});
