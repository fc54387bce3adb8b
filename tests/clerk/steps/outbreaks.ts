import { newId, outbreakFields, outbreakForm } from '../forms';
import { standing } from '../model/book';
import { earliest, plus } from '../model/calendar';
import { ORGANISMS } from '../model/entries';
import { todayAt, unitsAt } from '../model/homes';
import { placeOf } from '../model/whereabouts';
import { deleting, someFact } from './choices';

const facilityOf = (infection) => placeOf(infection, infection.onset).facilityId;

const casesFor = (book, { site, facilityId }) =>
  standing(book.cases).filter((infection) => infection.site === site && facilityOf(infection) === facilityId);

function someDetails({ book, dice }, facilityId, near) {
  const today = todayAt(book, facilityId);
  const declared = earliest(plus(near, dice.between(-2, 3)), today);
  return {
    declared,
    resolved: dice.chance(0.5) ? null : earliest(plus(declared, dice.between(0, 20)), today),
    unitIds: dice.several(unitsAt[facilityId], 0, 2),
    organisms: dice.several(ORGANISMS.slice(1), 0, 2),
    residentsAtRisk: dice.chance(0.1) ? dice.between(1, 20) : null,
    staffAtRisk: dice.chance(0.1) ? dice.between(1, 20) : null,
  };
}

function declare(scene) {
  const { book, dice } = scene;
  const first = someFact(scene, 'cases', ({ site }) => ['GI', 'Respiratory', 'Skin'].includes(site));
  if (!first) return undefined;
  const where = { site: first.site, facilityId: facilityOf(first) };
  const cases = dice.some(casesFor(book, where), 0.8);
  const outbreak = { id: newId(book), ...where, ...someDetails(scene, where.facilityId, first.onset), cases };
  return { send: outbreakForm(book, outbreak, cases), note: () => book.outbreaks.push(outbreak) };
}

function correct(scene, outbreak) {
  const changes = someDetails(scene, outbreak.facilityId, outbreak.declared);
  return {
    send: ['outbreak.update', outbreakFields(scene.book, { ...outbreak, ...changes })],
    note: () => Object.assign(outbreak, changes),
  };
}

function link({ book, dice }, outbreak) {
  const infection = dice.pick(casesFor(book, outbreak).filter((each) => !outbreak.cases.includes(each)));
  return (
    infection && {
      send: ['outbreak.linkCase', { id: outbreak.id, caseId: infection.id }],
      note: () => (outbreak.cases = [...outbreak.cases, infection]),
    }
  );
}

function unlink({ dice }, outbreak) {
  const infection = dice.pick(standing(outbreak.cases));
  return (
    infection && {
      send: ['outbreak.unlinkCase', { id: outbreak.id, caseId: infection.id }],
      note: () => (outbreak.cases = outbreak.cases.filter((each) => each !== infection)),
    }
  );
}

const onAnOutbreak = (step) => (scene) => {
  const outbreak = someFact(scene, 'outbreaks');
  return outbreak && step(scene, outbreak);
};

export const outbreakSteps = {
  'declare an outbreak': [3, declare],
  'correct an outbreak': [2, onAnOutbreak(correct)],
  'link a case': [6, onAnOutbreak(link)],
  'unlink a case': [1, onAnOutbreak(unlink)],
  'delete an outbreak': [0.5, deleting('outbreaks', 'outbreak.delete')],
};
