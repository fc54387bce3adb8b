/** Repeatable chance, from a seed. */
export function diceFor(seed) {
  let state = seed;
  function roll() {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  }
  const between = (least, most) => least + Math.floor(roll() * (most - least + 1));
  const chance = (likelihood) => roll() < likelihood;
  const shuffled = (items) =>
    items
      .map((item) => [roll(), item])
      .toSorted(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    between,
    chance,
    shuffled,
    pick: (items) => items[between(0, items.length - 1)],
    some: (items, likelihood) => items.filter(() => chance(likelihood)),
    several: (items, least, most) => shuffled(items).slice(0, between(least, most)),
  };
}
