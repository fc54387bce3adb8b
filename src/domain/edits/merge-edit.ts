import { z } from 'zod';
import type { CommandContext } from '../core/command';
import { wholeNumber } from '../core/limits';
import { changedFirst, Overtaken } from '../core/overtaken';
import { Problem, type Conflict } from '../core/problem';
import type { Stored } from '../core/record';

/** JSON would drop an undefined starting value, and the edit would then overwrite that field unasked. */
export const startingValues = z
  .record(
    z.string(),
    z.unknown().transform((value) => value ?? null),
  )
  .optional()
  .describe('The values that the edit started from. A field that someone else has changed since is a conflict');

export const seenRevision = wholeNumber
  .optional()
  .describe('The revision that the caller saw. Any change since is a conflict');

/** For deletes, which would take someone else's change with them. */
export function requireUnchanged(record: Stored, seen: number | undefined): void {
  if (seen !== undefined && seen !== record.revision) throw changedSince(record, seen);
}

export function changedSince(record: Stored, seen: number): Problem {
  return new Overtaken('conflict', [{ record, paths: [] }], changedFirst, {
    conflicts: [{ field: 'seenRevision', mine: seen, theirs: record.revision }],
  });
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export function changedFields(before: object, after: object): string[] {
  return Object.entries(after).flatMap(([field, value]) => (same(Reflect.get(before, field), value) ? [] : field));
}

/** Their list, without the items that I removed and with those that I added. */
export function mergeList(started: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const has = (list: unknown[], item: unknown): boolean => list.some((other) => same(other, item));
  return [
    ...theirs.filter((item) => has(mine, item) || !has(started, item)),
    ...mine.filter((item) => !has(started, item) && !has(theirs, item)),
  ];
}

type Start = Record<string, unknown>;
type Groups = readonly (readonly string[])[];

export interface MergeRules {
  /** For each list that holds one item of a kind, such as one organism to a rank: the part of an item that says its kind. */
  oneOfEach?: Partial<Record<string, string>>;
  /** Fields that are one value, such as a place. Two edits of it never merge. */
  whole?: Groups;
  /** Fields that can be edited apart, such as a start and an end. If one clashes, a side is chosen for them all. */
  related?: Groups;
  /** Told what the edit left as it was in those groups. */
  noteSeen?: CommandContext['noteSeen'];
  /** The stored record, if the fields are not its own, and where it keeps each. They show whose change it was. */
  of?: Stored | undefined;
  storedAs?: (field: string) => string | undefined;
}

function repeatsIn(list: unknown[], part: string | undefined): boolean {
  return part !== undefined && new Set(list.map((item): unknown => Reflect.get(Object(item), part))).size < list.length;
}

function changesTo(current: object, changes: object): Conflict[] {
  return Object.entries(changes)
    .filter(([, mine]) => mine !== undefined)
    .map(([field, mine]) => ({ field, mine, theirs: Reflect.get(current, field) ?? null }));
}

function tryMerge<Fields extends object>(
  current: Fields,
  changes: object,
  from: Start,
  { oneOfEach = {} }: MergeRules = {},
): { merged: Fields; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const taken: Start = {};
  for (const change of changesTo(current, changes)) {
    const { field, mine, theirs } = change;
    const started = from[field];
    if (field in from && same(started, mine)) continue;
    const list =
      Array.isArray(started) && Array.isArray(mine) && Array.isArray(theirs) && mergeList(started, mine, theirs);
    if (!(field in from) || same(started, theirs) || same(mine, theirs)) taken[field] = mine;
    else if (list && !repeatsIn(list, oneOfEach[field])) taken[field] = list;
    else conflicts.push(change);
  }
  return { merged: { ...current, ...taken }, conflicts };
}

function refusal(current: object, conflicts: Conflict[], { of, storedAs }: MergeRules = {}): Problem {
  const record = of ?? ('updatedBy' in current ? (current as Stored) : undefined);
  if (!record) return new Problem('conflict', { conflicts });
  const paths = conflicts.flatMap(({ field, mine, theirs }) =>
    same(mine, theirs) ? [] : (storedAs?.(field) ?? field),
  );
  return new Overtaken('conflict', [{ record, paths }], changedFirst, { conflicts });
}

/** Widens conflicts to their groups, so that choosing a side never stores half of each. */
function withGroups(
  current: object,
  changes: object,
  from: Start,
  { merged, conflicts }: { merged: object; conflicts: Conflict[] },
  { whole = [], related = [], noteSeen }: MergeRules,
): Conflict[] {
  const disputed = new Map(conflicts.map((each) => [each.field, each]));
  const myValue = (field: string): unknown => {
    const sent: unknown = Reflect.get(changes, field);
    return sent === undefined ? from[field] : sent;
  };
  for (const group of [...whole, ...related]) {
    if (!group.some((field) => disputed.has(field) || (field in from && !same(from[field], myValue(field))))) continue;
    const unknown = group.filter((field) => myValue(field) === undefined);
    noteSeen?.(Object.fromEntries(unknown.map((field) => [field, Reflect.get(current, field) ?? null])));
    const sides = changesTo(current, Object.fromEntries(group.map((field) => [field, myValue(field)])));
    const isWhole = whole.includes(group);
    const isMixed = isWhole && sides.some(({ field, mine }) => !same(mine, Reflect.get(merged, field)));
    if (!isMixed && !group.some((field) => disputed.has(field))) continue;
    for (const side of sides) if (isWhole || !same(side.mine, side.theirs)) disputed.set(side.field, side);
  }
  return [...disputed.values()];
}

/**
 * Applies an edit field by field, and lists item by item. `from` holds the values that its author started from: a field
 * that someone else has changed since, to something else, is a conflict. Without `from`, the fields sent overwrite.
 */
export function mergeEdit<Fields extends object>(
  current: Fields,
  changes: Partial<NoInfer<Fields>>,
  from: Start = {},
  rules: MergeRules = {},
): Fields {
  const tried = tryMerge(current, changes, from, rules);
  const conflicts = withGroups(current, changes, from, tried, rules);
  if (conflicts.length > 0) throw refusal(current, conflicts, rules);
  return tried.merged;
}

/**
 * For fields that can merge into nonsense, such as an outcome and its detail. If they would, or if any clashes, every
 * field that differs is a conflict, so that choosing one side gives a whole set.
 */
export function mergeRelated<Fields extends object>(
  current: Fields,
  changes: Partial<NoInfer<Fields>>,
  from: Start | undefined,
  makesSense: (merged: Fields) => boolean,
): Fields {
  const { merged, conflicts } = tryMerge(current, changes, from ?? {});
  if (conflicts.length === 0 && makesSense(merged)) return merged;
  throw refusal(
    current,
    changesTo(current, changes).filter(({ mine, theirs }) => !same(mine, theirs)),
  );
}

/** A map's values under their paths in an input, such as `answers.3`. */
export function byPath<Value>(at: string, map: Record<string, Value> = {}): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [`${at}.${key}`, value]));
}

/** The reverse of `byPath`. */
export function under<Value>(at: string, values: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([path, value]) =>
      path.startsWith(`${at}.`) ? [[path.slice(at.length + 1), value]] : [],
    ),
  );
}

/** For a record whose fields lie at a path in the input, as do their starting values and conflicts. */
export function mergeAt<Value>(
  at: string,
  current: Record<string, Value>,
  changes: Record<string, Value>,
  from: Start | undefined,
  { of, related }: Pick<MergeRules, 'of' | 'related'>,
): Record<string, Value> {
  const merged = mergeEdit(byPath(at, current), byPath(at, changes), from, {
    of,
    related: related?.map((group) => group.map((field) => `${at}.${field}`)),
    storedAs: (path) => path.slice(at.length + 1),
  });
  return under(at, merged);
}

/** Every field of a schema as null, for a new record's first values to be merged into. */
export function blankOf<Schema extends z.ZodObject>({ shape }: Schema): z.output<Schema> {
  return Object.fromEntries(Object.keys(shape).map((field) => [field, null])) as z.output<Schema>;
}
