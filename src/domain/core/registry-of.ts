/** Declarations by name. A name that is declared twice stops the program at start. */
export function registryOf<Item>(items: Item[], nameOf: (item: Item) => string): ReadonlyMap<string, Item> {
  const byName = new Map<string, Item>();
  for (const item of items) {
    if (byName.has(nameOf(item))) throw new Error(`${nameOf(item)} is declared twice`);
    byName.set(nameOf(item), item);
  }
  return byName;
}
