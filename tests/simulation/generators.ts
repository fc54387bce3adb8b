import { caseRecord } from '../../src/domain/cases/case';
import { OUTCOMES } from '../../src/domain/cases/outcomes';
import { precautionRecord } from '../../src/domain/cases/precaution';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { settingsRecord } from '../../src/domain/organization/settings';
import { personRecord } from '../../src/domain/people/person';
import { photoOf } from '../support/photos';

/**
 * One generator for each command, doing what a user might do with what their screen shows. It gets:
 * - `dice`, `user` and `now`;
 * - `unique()`, a number that no other entry has, and `newId()`;
 * - `read(type)`, the records on the screen, and `choose(type, test)`, one of them.
 *
 * It returns nothing if the user has nothing to do it to. Otherwise:
 * - `input` and `files`, to save;
 * - `saw`, the record that the user was looking at, if they changed one;
 * - `blind`, for an online call that sends no starting values, and so may change what its caller has not seen;
 * - `wants`, by record id (`kind/id` if that is an integer), the values that the server must hold once it has applied the entry.
 */

const UNITS = { 1: { unitId: 1, beds: [1, 2, 3] }, 2: { unitId: 3, beds: [5, 6] } };

export const ONSET = '2026-01-01';
const daysAfterOnset = (days) => new Date(Date.parse(ONSET) + days * 86_400_000).toISOString().slice(0, 10);

function somePlace({ dice, user }) {
  const facilityId = dice.pick(user.facilityIds.filter((id) => id in UNITS));
  const { unitId, beds } = UNITS[facilityId];
  return { facilityId, unitId, bedId: dice.chance(0.4) ? dice.pick(beds) : null };
}

function edit(record, changes) {
  const from = Object.fromEntries(Object.keys(changes).map((field) => [field, record[field]]));
  const changed = Object.entries(changes).filter(([field, value]) => value !== record[field]);
  return {
    input: { id: record.id, ...changes, from },
    saw: record,
    wants: { [record.id]: Object.fromEntries(changed) },
  };
}

const undo = (record, wanted) => ({
  input: { id: record.id, seenRevision: record.revision },
  saw: record,
  wants: { [record.id]: wanted },
});

const blindly = (input, wants = {}) => ({ input, blind: true, wants });

const rename = (kind, id, displayText) => blindly({ id, displayText }, { [`${kind}/${id}`]: { displayText } });

export const generators = {
  'organization.setUp': ({ unique }) => ({ input: { organizationName: `Homes ${unique()}` }, wants: {} }),

  async 'settings.update'({ choose, unique }) {
    return edit(await choose(settingsRecord), { organizationName: `Homes ${unique()}` });
  },

  'facility.create'({ unique }) {
    const id = 100 + unique();
    const displayText = `Home ${id}`;
    return {
      input: { id, displayText, type: 'LTC', timeZone: 'UTC', units: [] },
      wants: { [`facility/${id}`]: { displayText } },
    };
  },

  async 'contacts.save'({ choose, unique }) {
    return edit(await choose(settingsRecord), { contact1: `Contact ${unique()}` });
  },

  'facility.update': ({ unique }) => rename('facility', 1, `Lodge ${unique()}`),
  'unit.update': ({ unique }) => rename('unit', 1, `East ${unique()}`),
  'category.rename': ({ unique }) => blindly({ category: 'Ontario', displayText: `Province ${unique()}` }),
  'unit.create': ({ unique }) => blindly({ facilityId: 1, displayText: `Wing ${unique()}`, rooms: [] }),
  'unit.addRooms': ({ unique }) => blindly({ id: 1, rooms: [{ displayText: `Room ${unique()}`, beds: ['A'] }] }),
  // Tablets may be putting someone in this bed meanwhile.
  'unit.updateRoom': ({ dice }) => blindly({ id: 1, roomId: 2, archived: dice.chance(0.5) }),
  'list.addEntry': ({ dice, unique }) =>
    blindly({ list: dice.pick(['routes', 'workerTypes']), displayText: `Entry ${unique()}` }),
  'list.updateEntry': ({ unique }) => blindly({ list: 'workerTypes', id: 1, displayText: `Worker ${unique()}` }),
  'list.moveEntry': ({ dice }) => blindly({ list: 'sites', id: 2, direction: dice.pick(['up', 'down']) }),

  'person.create'(context) {
    const { dice, unique, newId } = context;
    const [id, lastName] = [newId(), `Name ${unique()}`];
    // Few numbers, so that two devices sometimes admit the same person.
    const number = String(dice.between(10, 15));
    const identity = dice.chance(0.15) ? { personType: 'Staff', staffId: number, bedId: null } : { patientId: number };
    return {
      input: { id, firstName: 'Ada', lastName, ...somePlace(context), ...identity },
      wants: { [id]: { lastName } },
    };
  },

  async 'person.update'(context) {
    const { dice, choose, unique } = context;
    const person = await choose(personRecord);
    if (!person) return undefined;
    const [city, middleName, photo] = [`City ${unique()}`, `Middle ${unique()}`, photoOf(`Photo ${unique()}`)];
    const changes = dice.pick([{ city }, { city }, { middleName }, { city, middleName }, { photo: photo.hash }, null]);
    if (changes) return { ...edit(person, changes), files: changes.photo ? [photo] : [] };
    const move = edit(person, somePlace(context));
    // A bed that turns out to be taken is flagged instead of given.
    delete move.wants[person.id].bedId;
    return move;
  },

  async 'case.create'({ dice, choose, unique, newId, now }) {
    const person = await choose(personRecord);
    if (!person) return undefined;
    const [id, otherSymptoms] = [newId(), [`Symptom ${unique()}`]];
    const precautions = dice.chance(0.5) ? [{ id: newId(), precautionId: 1, startDate: now }] : [];
    return {
      input: {
        id,
        personId: person.id,
        infectionSite: dice.between(1, 3),
        onsetDate: ONSET,
        otherSymptoms,
        precautions,
      },
      wants: { [id]: { otherSymptoms }, ...Object.fromEntries(precautions.map((each) => [each.id, { caseId: id }])) },
    };
  },

  async 'case.resolve'({ dice, choose, read, unique }) {
    const infection = await choose(caseRecord);
    if (!infection) return undefined;
    const resolution = edit(infection, { resolutionDate: daysAfterOnset(unique()), outcome: dice.pick(OUTCOMES) });
    const ending = (await read(precautionRecord)).filter(({ caseId }) => caseId === infection.id);
    return { ...resolution, input: { ...resolution.input, endPrecautionIds: ending.map(({ id }) => id) } };
  },

  async 'case.reopen'({ choose }) {
    const infection = await choose(caseRecord, ({ outcome }) => outcome !== null);
    return infection && undo(infection, { outcome: null });
  },

  'observation.record'(context) {
    const { dice, unique, newId } = context;
    const { facilityId, unitId } = somePlace(context);
    const observations = Array.from({ length: dice.between(1, 3) }, () => ({
      id: newId(),
      facilityId,
      unitId,
      workerType: 1,
      moment: 1,
      outcome: { outcome: dice.pick(['Rub', 'Wash', 'Missed']) },
      comments: `Comment ${unique()}`,
    }));
    return {
      input: { observations },
      wants: Object.fromEntries(observations.map(({ id, comments }) => [id, { comments }])),
    };
  },

  async 'observation.delete'({ choose }) {
    const observation = await choose(observationRecord, ({ active }) => active);
    return observation && undo(observation, { active: false });
  },
};
