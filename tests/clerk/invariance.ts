import { disagreements } from './compare';
import { take } from './history';
import { DAY } from './model/calendar';
import { productsAnswers } from './product-answers';
import { someQuestions } from './questions';
import { retell } from './retell';
import { everyEntry, renaming } from './steps/setup';

/** Two things that must change no number. The product is compared with itself, so these hold whatever the clerk thinks. */

export async function checkRenaming(scene) {
  const questions = someQuestions(scene, true);
  const before = await productsAnswers(scene, questions);
  for (const [list, first] of everyEntry(scene.book)) await take(scene, 'rename', renaming(scene.book, list, first));
  return disagreements(questions, { before, renamed: await productsAnswers(scene, questions) });
}

/** Resolves to nothing if the facts cannot all be entered afresh, as when two people have held one bed. */
export async function checkOrder(scene, empty) {
  // A day later, so that nothing is entered on its own date, where the order is one of the facts.
  const now = scene.book.now + 2 * DAY;
  const questions = someQuestions(scene, true);
  const answers = {};
  for (const [order, arrange] of Object.entries({ tidy: (entries) => entries, shuffled: scene.dice.shuffled })) {
    const book = structuredClone({ ...scene.book, merges: [], names: empty.names, now });
    const telling = { ...scene, book, desk: empty.desk.copy() };
    const send = (form) => {
      book.now += 1;
      return take(telling, `enter again, ${order}`, { send: form, note() {} });
    };
    if (!(await retell(telling, arrange, send))) return undefined;
    answers[order] = await productsAnswers(telling, questions);
  }
  return disagreements(questions, answers);
}
