import { doseFields, doseForm, newId } from '../forms';
import { PRODUCTS, VACCINES } from '../model/entries';
import { about, deleting, someDayOfLife, someFact } from './choices';

const someDose = (scene, person) => ({
  vaccine: scene.dice.pick(VACCINES),
  product: scene.dice.pick(PRODUCTS),
  declined: scene.dice.chance(0.2),
  date: someDayOfLife(scene, person),
});

function immunize(scene) {
  const { book } = scene;
  const person = someFact(scene, 'people');
  const dose = { ...about(scene, person, newId(book)), ...someDose(scene, person) };
  return { send: doseForm(book, dose), note: () => book.doses.push(dose) };
}

function correctDose(scene) {
  const dose = someFact(scene, 'doses');
  const changes = dose && someDose(scene, dose.person);
  return (
    dose && {
      send: ['immunization.update', doseFields(scene.book, { ...dose, ...changes })],
      note: () => Object.assign(dose, changes, changes.date !== dose.date && { dated: scene.book.now }),
    }
  );
}

export const doseSteps = {
  immunize: [8, immunize],
  'correct a dose': [1, correctDose],
  'delete a dose': [1, deleting('doses', 'immunization.delete')],
};
