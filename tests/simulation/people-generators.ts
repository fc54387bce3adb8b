import { stayRecord } from '../../src/domain/census/stay';
import { derivedId } from '../../src/domain/core/fields';
import { employmentRecord } from '../../src/domain/employment/employment';
import { immunizationRecord } from '../../src/domain/immunizations/immunization';
import { personRecord } from '../../src/domain/people/person';
import { photoOf } from '../support/photos';
import {
  bedsAt,
  daysAfterOnset,
  deleting,
  deletingNote,
  edit,
  isActive,
  isListed,
  making,
  onOne,
  ONSET,
  somePlace,
  undo,
  unmerging,
} from './actions';

const isHere = ({ personType, status }) => personType === 'Client' && status === 'C';
const dose = { description: 'RSV', date: ONSET, declined: false, vaccineType: 'RSV' };

const staying = (person, { newId }, input) => ({
  input: { id: person.id, stayId: newId(), ...input },
  movesThem: true,
  wants: {},
});

export const peopleGenerators = {
  'person.create'(context) {
    const { dice, unique, newId } = context;
    // Few numbers, so that two devices sometimes admit the same person.
    const number = String(dice.between(10, 15));
    const staff = {
      personType: 'Staff',
      staffId: number,
      bedId: null,
      providerType: dice.pick(['Yes', 'No']),
      employeeType: 'Physician',
    };
    const identity = dice.chance(0.15) ? staff : { patientId: number };
    return making(newId(), { lastName: `Name ${unique()}` }, { firstName: 'Ada', ...somePlace(context), ...identity });
  },

  'person.update': onOne(personRecord, isListed, (person, context) => {
    const { dice, unique, newId } = context;
    const [city, middleName, photo] = [`City ${unique()}`, `Middle ${unique()}`, photoOf(`Photo ${unique()}`)];
    const changes = dice.pick([{ city }, { city }, { middleName }, { city, middleName }, { photo: photo.hash }, null]);
    if (changes) return { ...edit(person, changes), files: changes.photo ? [photo] : [] };
    // A bed that turns out to be taken is flagged instead of given, and someone who has left stays gone.
    const { input, saw } = edit(person, somePlace(context));
    return { input: { ...input, stayId: newId() }, saw, wants: {} };
  }),

  'person.saveFlag': onOne(personRecord, isListed, ({ id }, { newId }) => ({
    input: { id, flagId: newId(), kind: 'catheter', startDate: ONSET },
    wants: {},
  })),

  async 'person.merge'({ choose }) {
    const kept = await choose(personRecord, isListed);
    const other =
      kept &&
      (await choose(
        personRecord,
        (each) => isListed(each) && each.id !== kept.id && each.personType === kept.personType,
      ));
    return other && { input: { id: kept.id, otherId: other.id }, blind: true, wants: {} };
  },

  'person.unmerge': unmerging(personRecord),

  'person.addNote': onOne(personRecord, isListed, ({ id }, { newId, unique }) =>
    making(newId(), { content: `Note ${unique()}` }, { refId: id }),
  ),
  'person.deleteNote': deletingNote(({ caseId }) => !caseId),

  'stay.record': onOne(
    personRecord,
    (person) => isListed(person) && person.personType === 'Client',
    (person, context) => {
      const { dice, unique } = context;
      if (person.status !== 'C') return staying(person, context, { kind: 'admit', ...somePlace(context) });
      if (person.onLeave) return staying(person, context, { kind: 'return' });
      const past = { date: daysAfterOnset(unique()), until: daysAfterOnset(unique()) };
      const made = staying(person, context, { kind: 'leave', ...(dice.chance(0.5) && past) });
      // A back-dated stay moves an admission that nobody dated.
      return { ...made, blind: 'date' in made.input };
    },
  ),

  'bed.assign': onOne(personRecord, isHere, (person, context) =>
    staying(person, context, {
      bedId: context.dice.pick(bedsAt(person.facilityId)),
      from: { unitId: person.unitId, bedId: person.bedId },
    }),
  ),
  'bed.unassign': onOne(
    personRecord,
    ({ bedId }) => bedId !== null,
    (person, context) => staying(person, context, { seenRevision: person.revision }),
  ),
  'person.discharge': onOne(personRecord, isHere, (person, context) => staying(person, context, {})),

  'stay.correct': onOne(stayRecord, isActive, (stay, { unique }) => ({
    ...edit(stay, { date: daysAfterOnset(-unique()) }),
    movesThem: true,
  })),
  'stay.delete': onOne(
    stayRecord,
    ({ active, kind }) => active && kind !== 'admit' && kind !== 'leave',
    (stay) => ({ ...undo(stay, { active: false }), movesThem: true }),
  ),

  'employment.record': onOne(
    personRecord,
    (person) => isListed(person) && person.personType === 'Staff',
    ({ id }, context) => {
      const { facilityId, unitId } = somePlace(context);
      const spell = { startDate: daysAfterOnset(-context.unique()), unitIds: [unitId] };
      return { ...making(context.newId(), spell, { personId: id, facilityId }), movesThem: true };
    },
  ),
  'employment.correct': onOne(employmentRecord, isActive, (spell, { unique }) => ({
    ...edit(spell, { startDate: daysAfterOnset(-unique()) }),
    movesThem: true,
  })),
  'employment.delete': onOne(employmentRecord, isActive, (spell) => ({
    ...undo(spell, { active: false }),
    movesThem: true,
  })),

  'immunization.record': onOne(personRecord, isListed, ({ id }, { newId, unique }) =>
    making(newId(), { note: `Dose ${unique()}` }, { ...dose, personId: id }),
  ),

  async 'immunization.recordBatch'({ read, newId, unique }) {
    const [id, note, personIds] = [
      newId(),
      `Batch ${unique()}`,
      (await read(personRecord)).filter(isListed).map((person) => person.id),
    ];
    return {
      input: { id, ...dose, note, personIds },
      batch: { id, personIds },
      wants: Object.fromEntries(personIds.map((personId) => [derivedId(id, personId), { note }])),
    };
  },

  'immunization.update': onOne(immunizationRecord, isActive, (each, { unique }) =>
    edit(each, { lotNumber: `Lot ${unique()}` }),
  ),
  'immunization.delete': deleting(immunizationRecord),
};
