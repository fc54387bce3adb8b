import { newId, precautionFields, precautionForm } from '../forms';
import { DAY, dayAt, HOUR, plus } from '../model/calendar';
import { PRECAUTIONS } from '../model/entries';
import { zones } from '../model/homes';
import { about, deleting, someDayOfLife, someFact, somePerson, someTimeOn } from './choices';

function someEnd(scene, start) {
  const { dice } = scene;
  const later = () => Math.max(start, someTimeOn(scene, plus(dayAt(start, zones[1]), dice.between(0, 12))));
  return dice.chance(0.6) ? null : dice.pick([start, later(), later(), later(), later()]);
}

export function newPrecaution(scene, person, infection) {
  const { book, dice } = scene;
  const backdated = someTimeOn(scene, infection?.onset ?? someDayOfLife(scene, person));
  const start = dice.chance(0.8) ? backdated : book.now + dice.pick([0, HOUR, 2 * DAY]);
  const times = { start, end: someEnd(scene, start) };
  return { ...about(scene, person, newId(book), infection), case: infection, kind: dice.pick(PRECAUTIONS), ...times };
}

function startPrecaution(scene) {
  const infection = scene.dice.chance(0.6) ? someFact(scene, 'cases') : undefined;
  const precaution = newPrecaution(scene, infection?.person ?? somePerson(scene), infection);
  return { send: precautionForm(scene.book, precaution), note: () => scene.book.precautions.push(precaution) };
}

function correctPrecaution(scene) {
  const { book, dice } = scene;
  const precaution = someFact(scene, 'precautions');
  if (!precaution) return undefined;
  const start = precaution.start - dice.between(1, 100) * HOUR;
  const changes = dice.pick([{ start }, { end: someEnd(scene, precaution.start) }, { kind: dice.pick(PRECAUTIONS) }]);
  const { id, precautionId, startDate, endDate } = precautionFields(book, { ...precaution, ...changes });
  const input = { start: { startDate }, end: { endDate }, kind: { precautionId } }[Object.keys(changes)[0]];
  return {
    send: ['precaution.update', { id, ...input }],
    note() {
      // An end that has been typed since no longer follows what ended it.
      if ('end' in changes && changes.end !== precaution.end) precaution.ending = null;
      Object.assign(precaution, changes, changes.start && { dated: book.now });
    },
  };
}

export const precautionSteps = {
  'start a precaution': [4, startPrecaution],
  'correct a precaution': [3, correctPrecaution],
  'delete a precaution': [1, deleting('precautions', 'precaution.delete')],
};
