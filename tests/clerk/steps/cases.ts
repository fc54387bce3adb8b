import { caseForm, idOf, newId, precautionFields, resolutionForm, symptomIds } from '../forms';
import { standing } from '../model/book';
import { earliest, midnightBefore, plus } from '../model/calendar';
import { endFact, redateEnding } from '../model/endings';
import { symptomsOf, typesOf } from '../model/entries';
import { zones } from '../model/homes';
import { placeOf } from '../model/whereabouts';
import { about, someDayOfLife, someFact, somePerson, todayFor } from './choices';
import { newPrecaution } from './precautions';

function someSigns(
  { dice },
  site = dice.pick(['GI', 'GI', 'Respiratory', 'Respiratory', 'UTI', 'UTI', 'Skin', 'AUTI']),
) {
  return { site, symptoms: dice.several(symptomsOf[site], 1, 3), type: dice.pick([null, ...typesOf[site]]) };
}

const UNRESOLVED = { resolved: null, outcome: null, detail: null, ending: null };

function openCase(scene) {
  const { book, dice } = scene;
  // Often it repeats a case, so that there are some to merge.
  const twin = dice.chance(0.2) ? someFact(scene, 'cases') : undefined;
  const person = twin?.person ?? somePerson(scene);
  const infection = {
    ...about(scene, person, newId(book)),
    ...someSigns(scene, twin?.site),
    ...UNRESOLVED,
    filedAt: dice.pick(person.jobs)?.facilityId ?? person.main,
    onset: someDayOfLife(scene, person),
    confirmed: dice.chance(0.5),
    hospitalized: null,
  };
  const precautions = dice.chance(0.5) ? [newPrecaution(scene, person, infection)] : [];
  return {
    send: caseForm(book, infection, { precautions: precautions.map((each) => precautionFields(book, each)) }),
    note() {
      book.cases.push(infection);
      book.precautions.push(...precautions);
    },
  };
}

const dayAfterOnset = ({ book, dice }, { onset, person }) =>
  earliest(plus(onset, dice.between(0, 12)), todayFor(book, person));

/** What an earlier resolution ended stays as it is. */
function forgetResolution(book, infection) {
  for (const precaution of book.precautions) if (precaution.ending?.cause === infection) precaution.ending = null;
}

function resolve(scene, infection) {
  const { book, dice } = scene;
  const outcome = dice.pick(['Resolved', 'Resolved', 'Resolved', 'Hospitalized', 'Deceased']);
  const detail = infection.site === 'UTI' && dice.chance(0.3) ? 'ASB' : null;
  const resolution = { resolved: dayAfterOnset(scene, infection), outcome, detail };
  const running = standing(book.precautions).filter((each) => each.case === infection && each.end === null);
  const ending = dice.some(running, 0.8);
  return {
    send: resolutionForm(infection, resolution, { endPrecautionIds: ending.map(({ id }) => id) }),
    note() {
      // A death in hospital does not undo the stay there.
      if (infection.outcome === 'Hospitalized' && outcome === 'Deceased') infection.hospitalized ??= infection.resolved;
      if (!infection.resolved) forgetResolution(book, infection);
      const isMoved = infection.resolved !== resolution.resolved;
      if (isMoved || infection.outcome !== outcome) infection.ending = null;
      Object.assign(infection, resolution);
      if (isMoved) redateEnding(book, infection, resolution.resolved);
      for (const precaution of ending) {
        // What outlasted a resolution that still stands was kept on purpose, so it ends now.
        if (isMoved) endFact(book, 'precautions', precaution, infection, resolution.resolved);
        else precaution.end = Math.max(book.now, precaution.start);
      }
    },
  };
}

function reopen({ book }, infection) {
  return {
    send: ['case.reopen', { id: infection.id, allowDuplicate: true }],
    note() {
      Object.assign(infection, UNRESOLVED);
      forgetResolution(book, infection);
    },
  };
}

const editing = (infection, input, changes) => ({
  send: ['case.update', { id: infection.id, ...input }],
  note: () => Object.assign(infection, changes),
});

function redate(scene, infection) {
  const onset = earliest(someDayOfLife(scene, infection.person), infection.resolved);
  const { book } = scene;
  const midnightOfOnset = () => midnightBefore(infection.onset, zones[placeOf(infection, infection.onset).facilityId]);
  return {
    send: ['case.update', { id: infection.id, onsetDate: onset }],
    note() {
      if (onset === infection.onset) return;
      const was = midnightOfOnset();
      Object.assign(infection, { onset, dated: book.now });
      const start = Math.min(midnightOfOnset(), book.now);
      for (const precaution of standing(book.precautions)) {
        if (precaution.case !== infection || precaution.start !== was || precaution.end === was) continue;
        const hadEnded = precaution.end !== null && precaution.end < start;
        Object.assign(precaution, { start, dated: book.now }, hadEnded && { end: start, ending: null });
      }
    },
  };
}

function correctSigns(scene, infection) {
  const { symptoms, type } = someSigns(scene, infection.site);
  const confirmed = scene.dice.chance(0.5);
  const input = { symptomIds: symptomIds(scene.book, infection.site, symptoms), infectionType: type, confirmed };
  return editing(infection, input, { symptoms, type, confirmed });
}

function changeSite(scene, infection) {
  const { book } = scene;
  const { site, symptoms, type } = someSigns(scene);
  const input = { infectionSite: idOf(book, 'sites', site), symptomIds: symptomIds(book, site, symptoms) };
  return {
    send: ['case.changeSite', { id: infection.id, ...input, infectionType: type, allowDuplicate: true }],
    note: () => Object.assign(infection, { site, symptoms, type }, site !== 'UTI' && { detail: null }),
  };
}

function hospitalize(scene, infection) {
  const hospitalized = dayAfterOnset(scene, infection);
  return editing(infection, { hospitalizedDate: hospitalized }, { hospitalized });
}

function restore({ book, dice }) {
  const infection = dice.pick(book.cases.filter(({ deleted, mergedInto }) => deleted && !mergedInto));
  return infection && editing(infection, { active: true, allowDuplicate: true }, { deleted: false });
}

const onACase = (step, test) => (scene) => {
  const infection = someFact(scene, 'cases', test);
  return infection && step(scene, infection);
};

export const caseSteps = {
  'open a case': [14, openCase],
  'resolve a case': [5, onACase(resolve, ({ outcome }) => !outcome)],
  'correct a resolution': [2, onACase(resolve, ({ outcome }) => outcome)],
  'reopen a case': [1, onACase(reopen, ({ outcome }) => outcome)],
  'redate an onset': [2, onACase(redate)],
  "correct a case's signs": [2, onACase(correctSigns)],
  "change a case's site": [1, onACase(changeSite)],
  hospitalize: [1, onACase(hospitalize)],
  'delete a case': [1, onACase((_, infection) => editing(infection, { active: false }, { deleted: true }))],
  'restore a case': [1, restore],
};
