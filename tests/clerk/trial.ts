import { live, newScene } from './history';
import { checkOrder, checkRenaming } from './invariance';
import { memoryDesk } from './memory-desk';
import { setUpHomes } from './organization';

export const SET_UP_AT = Date.parse('2025-01-01T12:00Z');

/** Set up once, and copied for each history. */
export async function emptyHomes() {
  const desk = memoryDesk();
  return { desk, names: await setUpHomes(desk, SET_UP_AT) };
}

const thrown = (error) => [{ paths: ['thrown'], words: error.stack }];

/** One seed's history against the clerk. Of every ten, one is then entered in two orders, and one is renamed. */
export async function tryHistory(seed, empty) {
  const scene = newScene(seed, empty.desk.copy(), empty.names);
  const faults = await live(scene).catch(thrown);
  const [check, further] = { 0: ['order', checkOrder], 5: ['renaming', checkRenaming] }[seed % 10] ?? [];
  const more = check && faults.length === 0 ? await further(scene, empty).catch(thrown) : undefined;
  return { scene, faults: more ?? faults, alsoChecked: more && check };
}
