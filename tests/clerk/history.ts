import { disagreements } from './compare';
import { diceFor } from './dice';
import { instant } from './forms';
import { clerksAnswers } from './model';
import { newBook } from './model/book';
import { HOUR, MINUTE } from './model/calendar';
import { judgeStarts } from './model/criteria';
import { refileDoses } from './model/employment';
import { productsAnswers } from './product-answers';
import { someQuestions } from './questions';
import { steps } from './steps';
import { hire } from './steps/staff';
import { admitAt } from './steps/stays';

/** Before each clock change, New Year, the new vaccine season and a leap day. */
const BEGINNINGS = ['2025-02-10', '2025-10-05', '2025-10-20', '2025-12-01', '2026-06-01', '2028-02-10'];
const STEPS = 70;

const lots = Object.entries(steps).flatMap(([kind, [weight]]) => Array(Math.round(weight * 10)).fill(kind));

/** A history that is about to begin, at a desk whose two facilities are empty. */
export function newScene(seed, desk, names) {
  const dice = diceFor(seed);
  const now = Date.parse(dice.pick(BEGINNINGS)) + dice.between(0, 240) * HOUR;
  return { seed, dice, desk, book: newBook(now, names), log: [] };
}

/** Sends a step's command. The clerk notes it only if the product accepts it. Resolves to whether it did. */
export async function take(scene, kind, { send: [command, input], makes = [], note }) {
  const { book, desk, log } = scene;
  const line = { at: book.now, kind, command, input };
  log.push(line);
  try {
    await desk.send(command, input, book.now);
  } catch (error) {
    if (!error.details) throw error;
    line.refusal = `${error.code} ${JSON.stringify(error.details.errors ?? '')}`;
    return false;
  }
  note();
  // Some stays and employments get their ids from the product, and a later correction must name them.
  for (const { facts, query } of makes) {
    const newestFirst = await desk.ask(...query, book.now);
    for (const [at, fact] of facts().entries()) fact.id = newestFirst.at(-1 - at)?.id;
  }
  judgeStarts(book);
  refileDoses(book);
  return true;
}

async function checkAgainstClerk(scene, questions) {
  return disagreements(questions, {
    clerk: clerksAnswers(scene.book, questions),
    product: await productsAnswers(scene, questions),
  });
}

async function takeSteps(scene, count) {
  const { book, dice, log } = scene;
  for (const end = log.length + count; log.length < end;) {
    const kind = dice.pick(lots);
    const later = book.now + dice.pick([1, 20, 200, dice.between(1, 3000), dice.between(1, 5000)]) * MINUTE;
    const before = book.now;
    book.now = later;
    const step = steps[kind][1](scene);
    if (step) await take(scene, kind, step);
    else book.now = before;
  }
}

/** Lives through the history, and compares twice on the way. Resolves to the first disagreements. */
export async function live(scene) {
  const { dice } = scene;
  for (const facilityId of [1, 2, 1, 2, 1])
    await take(scene, 'admit', admitAt(scene, facilityId, dice.chance(0.05) ? undefined : dice.between(30, 70)));
  for (let staff = 0; staff < 2; staff++) await take(scene, 'hire', hire(scene));
  const part = dice.between(20, STEPS - 10);
  await takeSteps(scene, part);
  const early = await checkAgainstClerk(scene, dice.some(someQuestions(scene), 0.3));
  if (early.length > 0) return early;
  await takeSteps(scene, STEPS - part);
  return checkAgainstClerk(scene, someQuestions(scene, dice.chance(0.5)));
}

/** For a person to read. Ids are cut to their numbers. */
export function tell({ seed, log, book }, faults) {
  const lines = log.map(({ at, kind, input, refusal }) => {
    const typed = JSON.stringify(input).replaceAll('"', '');
    return `${instant(at).slice(0, 16)} ${kind} ${typed}${refusal ? ` REFUSED ${refusal}` : ''}`;
  });
  return [`Seed ${seed}`, ...lines, `Asked at ${instant(book.now)}:`, ...faults.map(({ words }) => words)]
    .join('\n')
    .replaceAll(/00000000-0000-7000-8000-0*/g, '#');
}
