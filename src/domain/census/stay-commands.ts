import { defineCommand } from '../core/command';
import { listId, recordId } from '../core/fields';
import { invalid } from '../core/problem';
import type { QueryContext } from '../core/query';
import { found } from '../core/store';
import { mergeEdit, requireUnchanged, seenRevision } from '../edits/merge-edit';
import { deletion } from '../edits/soft-delete';
import { requirePerson } from '../people/about-person';
import { requireUnlocked } from '../people/locks';
import { onPerson, readPersonRow, type PersonRow } from '../people/person-row';
import { bedsOf, PLACE_FIELDS, unitRecord } from '../places/places';
import { addStay, stayInput } from './add-stay';
import { withStays } from './chain';
import { endOpenRecords, recordsToEnd } from './end-open-records';
import { checkChosenPlace, checkStayDate } from './new-stay';
import { saveStays } from './save-stays';
import { readStays, samePlace, stayOn, stayRecord } from './stay';

const dated = stayInput.pick({ id: true, stayId: true, date: true, from: true });

export const recordStay = defineCommand({
  ...onPerson,
  name: 'stay.record',
  summary: 'Record an admission, move, leave, return, transfer, discharge or death',
  route: { method: 'POST', path: '/api/clients/:id/stays' },
  indivisible: true,
  input: stayInput,
  run: addStay,
});

export const assignBed = defineCommand({
  ...onPerson,
  name: 'bed.assign',
  summary: 'Assign a bed',
  route: { method: 'POST', path: '/api/client/:id/bed/assign' },
  indivisible: true,
  input: dated.extend({ bedId: listId }),
  async run(input, context) {
    const person = await requirePerson(context.store, input.id);
    const unit = (await context.store.all(unitRecord)).find((each) =>
      bedsOf(each).some(({ id }) => id === input.bedId),
    );
    if (!unit) throw invalid({ bedId: 'Choose a bed from the list' });
    const { facilityId, id: unitId } = unit;
    const then = stayOn(await readStays(context.store, person.id), input.date ?? '9999') ?? person;
    const kind = facilityId === then.facilityId ? 'move' : 'transfer';
    await addStay({ ...input, kind, facilityId, unitId }, context);
  },
});

export const unassignBed = defineCommand({
  ...onPerson,
  name: 'bed.unassign',
  summary: 'Free a bed',
  route: { method: 'DELETE', path: '/api/client/:id/bed/unassign' },
  input: dated.omit({ from: true }).extend({ seenRevision }),
  async run(input, context) {
    const person = await requirePerson(context.store, input.id);
    if (person.bedId === null) return;
    requireUnchanged(person, input.seenRevision);
    await addStay({ ...input, kind: 'move', unitId: person.unitId }, context);
  },
});

export const dischargeResident = defineCommand({
  ...onPerson,
  name: 'person.discharge',
  summary: 'Discharge a resident',
  route: { method: 'DELETE', path: '/api/clients/:id/discharge' },
  input: stayInput.pick({ id: true, stayId: true, date: true }).extend(recordsToEnd.shape),
  run: (input, context) => addStay({ ...input, kind: 'discharge' }, context),
});

const onStay = {
  ...onPerson,
  reply: async ({ id }: { id: string }, context: QueryContext): Promise<PersonRow> =>
    readPersonRow({ id: found(await context.store.get(stayRecord, id)).personId }, context),
};

export const correctStay = defineCommand({
  ...onStay,
  name: 'stay.correct',
  summary: 'Correct the date or place of a stay',
  route: { method: 'PATCH', path: '/api/stays/:id' },
  input: stayInput
    .pick({ date: true, facilityId: true, unitId: true, bedId: true, from: true })
    .extend({ id: recordId, ...recordsToEnd.shape }),
  async run({ id, from, endCaseIds, endTreatmentIds, endPrecautionIds, ...changes }, context) {
    const { store } = context;
    const before = await store.requireUndeleted(stayRecord, id);
    const person = await requirePerson(store, before.personId);
    await requireUnlocked('stays', person, context);
    const edited = mergeEdit(before, changes, from, { whole: [PLACE_FIELDS], noteSeen: context.noteSeen });
    const [moved, redated] = [!samePlace(edited, before), edited.date !== before.date];
    if (redated) await checkStayDate('date', edited.date, person, context);
    if (moved) await checkChosenPlace(edited, context);
    const stay = {
      ...edited,
      dateAssumed: before.dateAssumed && changes.date === undefined,
      bedClashWith: moved ? null : before.bedClashWith,
      secondAdmission: false,
    };
    const stays = await readStays(store, person.id);
    const others = stays.filter((each) => each.id !== id);
    const inPlace = others.toSpliced(before.position, 0, stay);
    const inOrder = inPlace.every((each, at) => each.date >= (inPlace[at - 1]?.date ?? ''));
    await saveStays(person.id, inOrder ? inPlace : withStays(others, stay), context, { chosenId: id });
    await endOpenRecords(stay, { endCaseIds, endTreatmentIds, endPrecautionIds }, context);
  },
});

export const deleteStay = defineCommand({
  ...onStay,
  name: 'stay.delete',
  summary: 'Delete a stay that was entered in error',
  route: { method: 'DELETE', path: '/api/stays/:id' },
  input: deletion,
  async run({ id, ...input }, context) {
    const stay = await context.store.require(stayRecord, id);
    if (!stay.active) return;
    await requireUnlocked('stays', stay, context);
    requireUnchanged(stay, input.seenRevision);
    const stays = await readStays(context.store, stay.personId);
    // A leave that never happened had no return either.
    const ending =
      stay.kind === 'leave' ? stays.slice(stay.position).find((each) => each.presence !== 'away') : undefined;
    const left = stays.filter((each) => each.id !== id && !(each === ending && each.kind === 'return'));
    await saveStays(stay.personId, left, context);
  },
});
