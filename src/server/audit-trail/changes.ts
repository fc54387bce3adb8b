import { isDeepStrictEqual } from 'node:util';
import type { AuditRow } from '../../domain/audit-trail/audit-calls';
import { isPlainObject } from '../../domain/core/route';
import { isOutcome, isShown, labelOf, type ValueWords } from './value-words';

type Change = AuditRow['changes'][number];
export type State = Record<string, unknown>;

/** A list this short reads best whole. */
const FEW_ITEMS = 3;
/** What can tell one item of a list from the others. */
const KEYS = ['id', 'medicationId', 'siteId', 'name', 'text', 'type'];

function keyField(lists: readonly unknown[][]): string | undefined {
  const tellsApart = (key: string, list: unknown[]): boolean =>
    new Set(list.flatMap((item) => (isPlainObject(item) ? (item[key] ?? []) : []))).size === list.length;
  return KEYS.find((key) => lists.every((list) => tellsApart(key, list)));
}

/** For the same items in another order: the stretch that differs. */
function moved(before: readonly string[], after: readonly string[]): [string[], string[]] {
  const differs = (key: string, at: number): boolean => key !== after[at];
  const [first, last] = [before.findIndex(differs), before.findLastIndex(differs)];
  return first < 0 ? [[], []] : [before.slice(first, last + 1), after.slice(first, last + 1)];
}

/** Compares two states of a record, down to the item of a list. */
export class Changes {
  constructor(private readonly asText: ValueWords) {}

  between(before: State, after: State, within = ''): Change[] {
    return [...new Set([...Object.keys(after), ...Object.keys(before)])]
      .filter((field) => isShown(field))
      .flatMap((field) => this.ofField(field, within + labelOf(field, this.asText), before[field], after[field]));
  }

  private ofField(field: string, label: string, before: unknown, after: unknown): Change[] {
    if (isDeepStrictEqual(before, after) || (before === undefined && after === false && field === 'archived'))
      return [];
    if (isPlainObject(before) && isPlainObject(after) && !isOutcome(field, after))
      return this.between(before, after, `${label}, `);
    if (Array.isArray(before) && Array.isArray(after)) {
      const items: unknown[] = [...before, ...after];
      if (items.some(isPlainObject) || Math.max(before.length, after.length) > FEW_ITEMS)
        return this.ofList(field, label, before, after);
    }
    const change = { field: label, before: this.asText(field, before), after: this.asText(field, after) };
    return change.before === change.after ? [] : [change];
  }

  private ofList(field: string, label: string, before: unknown[], after: unknown[]): Change[] {
    const key = keyField([before, after]);
    const byKey = (list: unknown[]): Map<string, unknown> =>
      new Map(list.map((item) => [JSON.stringify(key ? (item as State)[key] : item), item]));
    const [old, now] = [byKey(before), byKey(after)];
    const onlyIn = (items: Map<string, unknown>, other: Map<string, unknown>): string => {
      const own = [...items].filter(([each]) => !other.has(each)).map(([, item]) => item);
      return this.asText(field, own);
    };
    const nameOf = (item: unknown): string => {
      if (!isPlainObject(item)) return this.asText(field, item);
      const by = ['displayText', 'text', 'organism', 'kind', key].find((name) => name && item[name]);
      return by ? this.asText(by, item[by]) : this.asText(field, item);
    };

    const kept = [...now.keys()].filter((each) => old.has(each));
    const keptBefore = [...old.keys()].filter((each) => now.has(each));
    const [was, is] = moved(keptBefore, kept).map((keys) => keys.map((each) => nameOf(now.get(each))).join(', '));
    const [added, removed] = [onlyIn(now, old), onlyIn(old, now)];
    return [
      ...(added ? [{ field: `${label} added`, before: '', after: added }] : []),
      ...(removed ? [{ field: label, before: removed, after: 'Removed' }] : []),
      ...kept.flatMap((each) =>
        this.ofField(field, `${label}, ${nameOf(now.get(each))}`, old.get(each), now.get(each)),
      ),
      // In a list of plain values, such as roles, the order may be an accident of the clicks.
      ...(was && is && (key || !(added || removed)) ? [{ field: `${label}, order`, before: was, after: is }] : []),
    ];
  }
}
