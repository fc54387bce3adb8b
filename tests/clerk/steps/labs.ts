import { labFields, labForm, newId } from '../forms';
import { earliest, plus } from '../model/calendar';
import { ORGANISMS, SOURCES } from '../model/entries';
import { choosePrimary } from '../model/primary-organism';
import { about, deleting, someFact, todayFor } from './choices';

function someResult({ book, dice }, { site, onset, person }) {
  const result = dice.pick(['Positive', 'Positive', 'Positive', 'Negative']);
  const grew = { organism: dice.pick(ORGANISMS), colonies: dice.pick([1000, 100_000, 100_000]) };
  return {
    result,
    ...(result === 'Positive' ? grew : { organism: null, colonies: null }),
    source: site === 'UTI' ? SOURCES[0] : dice.pick(SOURCES),
    collected: earliest(plus(onset, dice.between(0, 4)), todayFor(book, person)),
  };
}

function recordLab(scene) {
  const { book } = scene;
  const infection = someFact(scene, 'cases');
  if (!infection) return undefined;
  const lab = {
    ...about(scene, infection.person, newId(book), infection),
    case: infection,
    ...someResult(scene, infection),
  };
  return {
    send: labForm(book, lab),
    note() {
      book.labs.push(lab);
      choosePrimary(book, infection);
    },
  };
}

function correctLab(scene) {
  const lab = someFact(scene, 'labs');
  const changes = lab && someResult(scene, lab.case);
  return (
    lab && {
      send: ['lab.update', labFields(scene.book, { ...lab, ...changes })],
      note() {
        const { organism } = lab;
        Object.assign(lab, changes, changes.collected !== lab.collected && { dated: scene.book.now });
        choosePrimary(scene.book, lab.case, organism);
      },
    }
  );
}

export const labSteps = {
  'record a lab result': [6, recordLab],
  'correct a lab result': [2, correctLab],
  'delete a lab result': [
    1,
    deleting('labs', 'lab.delete', (book, lab) => choosePrimary(book, lab.case, lab.organism)),
  ],
};
