import { noteRecord } from '../../src/domain/notes/note';

/** What generators share. */

const UNITS = { 1: { unitId: 1, beds: [1, 2, 3] }, 2: { unitId: 3, beds: [5, 6] } };

export const ONSET = '2026-01-01';
export const daysAfterOnset = (days) => new Date(Date.parse(ONSET) + days * 86_400_000).toISOString().slice(0, 10);

export const bedsAt = (facilityId) => UNITS[facilityId].beds;

export function somePlace({ dice, user }) {
  const facilityId = dice.pick(user.facilityIds.filter((id) => id in UNITS));
  const { unitId, beds } = UNITS[facilityId];
  return { facilityId, unitId, bedId: dice.chance(0.4) ? dice.pick(beds) : null };
}

export function edit(record, changes) {
  const from = Object.fromEntries(Object.keys(changes).map((field) => [field, record[field]]));
  const changed = Object.entries(changes).filter(([field, value]) => value !== record[field]);
  return {
    input: { id: record.id, ...changes, from },
    saw: record,
    wants: { [record.id]: Object.fromEntries(changed) },
  };
}

export const undo = (record, wanted) => ({
  input: { id: record.id, seenRevision: record.revision },
  saw: record,
  wants: { [record.id]: wanted },
});

export const isListed = ({ mergedInto }) => !mergedInto;
export const isActive = ({ active }) => active;

/** Generators that do something to one record on the screen, if there is one. */
export const onOne = (type, test, act) => async (context) => {
  const record = await context.choose(type, test);
  return record && act(record, context);
};

export const unmerging = (type) =>
  onOne(
    type,
    ({ mergedInto }) => mergedInto,
    ({ id, mergedInto }) => ({ input: { id: mergedInto, otherId: id }, blind: true, wants: {} }),
  );

export const deleting = (type) => onOne(type, isActive, (record) => undo(record, { active: false }));

/** For a command that makes one record with these values. */
export const making = (id, values, more) => ({ input: { id, ...values, ...more }, wants: { [id]: values } });

export const deletingNote = (test) =>
  onOne(
    noteRecord,
    (note) => note.active && test(note),
    ({ id }) => ({ input: { id }, saw: { id, active: true }, wants: { [id]: { active: false } } }),
  );
