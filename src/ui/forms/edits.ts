import { pickFields } from '../../domain/core/pick-fields';
import { isPlainObject } from '../../domain/core/route';
import { changedFields } from '../../domain/edits/merge-edit';

/** An edit's values carry those that it started from, so that a draft still knows them after a reload. */
export type Edit<Fields> = Fields & { from: Fields };

/** The values of a form in which nothing has been entered. */
export function blanks<const Name extends string>(names: readonly Name[]): Record<Name, null> {
  return Object.fromEntries(names.map((name) => [name, null])) as Record<Name, null>;
}

export function startEdit<Source extends object, const Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Edit<Pick<Source, Name>> {
  const fields = pickFields(source, names);
  return { ...fields, from: fields };
}

/** A form's values with its draft on top. A field that the form has gained since starts where it would without one. */
export function withDraft<Values extends object>(initial: Values, draft: object | undefined): Values {
  const [from, drafted]: unknown[] = [initial, draft ?? {}].map((values): unknown => Reflect.get(values, 'from'));
  if (!isPlainObject(from) || !isPlainObject(drafted)) return { ...initial, ...draft };
  // Other starting values, such as those of a record that has arrived since, are not what the draft's author saw.
  const ofFields = Object.entries(from).filter(([name]) => name in initial);
  return { ...initial, ...draft, from: { ...Object.fromEntries(ofFields), ...drafted } };
}

/** An emptied field means "none". */
export function withoutBlanks<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value === '' ? null : value]),
  ) as Values;
}

/** The fields that changed, with what each started from: the input of an edit command. */
export function changesIn<Fields extends object>({
  from,
  ...values
}: Edit<Fields>): Partial<Fields> & { from: Partial<Fields> } {
  const now = withoutBlanks(values);
  const changed = changedFields(from, now).filter((name) => name in from) as (keyof Fields)[];
  return { ...pickFields(now as Fields, changed), from: pickFields(from, changed) };
}

export function hasChanges<Fields extends object>(edit: Edit<Fields>): boolean {
  return Object.keys(changesIn(edit).from).length > 0;
}
