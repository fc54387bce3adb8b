import { newId, observationFields, observationForm, ppeForm } from '../forms';
import { HAND_STEPS, MOMENTS, PPE_STEPS } from '../model/entries';
import { deleting, someDay, someFact, someTimeOn, someUnit } from './choices';

const SECONDS = [null, 8, 14, 15, 30];

const someSighting = (scene) => ({
  place: someUnit(scene),
  at: Math.min(someTimeOn(scene, someDay(scene)), scene.book.now),
});

const someObservation = (scene) => ({
  ...someSighting(scene),
  moments: scene.dice.several(MOMENTS, 1, 2),
  action: scene.dice.pick(['Rub', 'Wash', 'Missed']),
  seconds: scene.dice.pick(SECONDS),
});

function observe(scene) {
  const { book } = scene;
  const observation = { id: newId(book), ...someObservation(scene) };
  return { send: observationForm(book, observation), note: () => book.observations.push(observation) };
}

function correctObservation(scene) {
  const [observation, changes] = [someFact(scene, 'observations'), someObservation(scene)];
  return (
    observation && {
      send: ['observation.update', observationFields(scene.book, { ...observation, ...changes })],
      note: () => Object.assign(observation, changes),
    }
  );
}

function someAnswers({ dice }) {
  const [answers, seconds] = [{}, {}];
  for (const step of dice.several(PPE_STEPS, 1, 6)) {
    answers[step] = dice.pick([
      ...(HAND_STEPS.includes(step) ? ['Rub', 'Wash'] : ['Yes', 'Yes']),
      'No',
      'Not Observed',
    ]);
    seconds[step] = ['Rub', 'Wash'].includes(answers[step]) ? dice.pick(SECONDS) : null;
  }
  return { answers, seconds };
}

function auditPpe(scene) {
  const { book } = scene;
  const audit = { id: newId(book), ...someSighting(scene), ...someAnswers(scene) };
  return { send: ppeForm(book, audit), note: () => book.ppeAudits.push(audit) };
}

function correctPpe(scene) {
  const [audit, changes] = [someFact(scene, 'ppeAudits'), someAnswers(scene)];
  return (
    audit && {
      send: ['ppe.update', { id: audit.id, ...changes }],
      note() {
        audit.answers = { ...audit.answers, ...changes.answers };
        audit.seconds = { ...audit.seconds, ...changes.seconds };
      },
    }
  );
}

export const auditSteps = {
  'observe hand hygiene': [5, observe],
  'correct an observation': [1, correctObservation],
  'delete an observation': [0.5, deleting('observations', 'observation.delete')],
  'audit PPE': [3, auditPpe],
  'correct a PPE audit': [1, correctPpe],
  'delete a PPE audit': [0.5, deleting('ppeAudits', 'ppe.delete')],
};
