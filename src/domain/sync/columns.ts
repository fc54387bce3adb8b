/**
 * Records of one kind, field by field, with each different value once. That is a third of their JSON, and the records
 * that come back share their strings and lists, so nothing may change them in place.
 */
export type Columns = Column[];

interface Column {
  name: string;
  values: unknown[];
  /** For each record, its place in `values`. */
  picks: number[];
}

const ABSENT = -1;

function columnOf(records: readonly object[], name: string): Column {
  const values: unknown[] = [];
  // Records that came from columns share their nested values, which then need no comparing.
  const [same, alike] = [new Map<unknown, number>(), new Map<string, number>()];
  const picks = records.map((record) => {
    const value = (record as Record<string, unknown>)[name];
    if (value === undefined) return ABSENT;
    let pick = same.get(value);
    if (pick !== undefined) return pick;
    const text = typeof value === 'object' ? JSON.stringify(value) : undefined;
    pick = text === undefined ? undefined : alike.get(text);
    if (pick !== undefined) return pick;
    pick = values.push(value) - 1;
    same.set(value, pick);
    if (text !== undefined) alike.set(text, pick);
    return pick;
  });
  return { name, values, picks };
}

export function toColumns(records: readonly object[]): Columns {
  const names = new Set<string>();
  for (const record of records) for (const name in record) names.add(name);
  return [...names].map((name) => columnOf(records, name));
}

export function fromColumns(columns: Columns): object[] {
  // Copies of one parsed object share its compact layout, which an object built field by field would not have.
  const everywhere = columns.filter(({ picks }) => !picks.includes(ABSENT));
  const model = JSON.parse(
    JSON.stringify(Object.fromEntries(everywhere.map(({ name, values }) => [name, values[0]]))),
  ) as Record<string, unknown>;
  const records = columns[0]?.picks.map(() => ({ ...model })) ?? [];
  for (const { name, values, picks } of columns) {
    if (values.length === 1 && name in model) continue;
    records.forEach((record, at) => {
      const pick = picks[at] ?? ABSENT;
      if (pick !== ABSENT) record[name] = values[pick];
    });
  }
  return records;
}
