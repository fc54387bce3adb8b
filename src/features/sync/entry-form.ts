import type { DescribedEntry } from '../../device/describe-outbox';
import { withMyValues } from '../../domain/edits/choose-side';
import { valueAt, withValueAt, type Choice, type TypedField } from '../../domain/edits/entry-words';
import { same } from '../../domain/edits/merge-edit';
import { choiceOf, showValue } from '../../domain/edits/show-value';
import { placedIn } from '../../domain/ppe/local-time';
import { dateIn, isCalendarDate } from '../../domain/time/calendar';
import { wallClock } from '../../domain/time/wall-time';
import { instantOf, type WallTime } from '../../ui/fields/date-time-field';

/** The values of the form that corrects a refused entry. They lie at the paths that they have in its input. */

export type Values = Record<string, unknown>;
type Entry = Pick<DescribedEntry, 'input' | 'fields' | 'problem' | 'timeZone'>;
export type EditableField = Exclude<TypedField, { kind: 'fixed' }>;

export const editableIn = ({ fields }: Pick<Entry, 'fields'>): EditableField[] =>
  fields.filter((field) => field.kind !== 'fixed');

const inputOf = ({ input, problem }: Entry): Values => withMyValues(input, problem?.conflicts ?? []);
const listOf = (value: unknown): unknown[] => (value === null || value === undefined ? [] : [value].flat());

/** What the field offers, with whatever either side chose that its list lacks. */
export function choicesFor(field: EditableField, entry: Entry): Choice[] {
  const theirs = entry.problem?.conflicts?.find((conflict) => conflict.field === field.path)?.theirs;
  const used = [...listOf(valueAt(inputOf(entry), field.path)), ...listOf(theirs)];
  const listed = 'choices' in field ? field.choices : [];
  const unlisted = used.flatMap((value) =>
    choiceOf(listed, value)
      ? []
      : {
          value: field.kind === 'items' ? JSON.stringify(value) : (value as Choice['value']),
          label: showValue(field, value, { dateFormat: '', timeZone: entry.timeZone }) || 'None',
        },
  );
  return [...new Map([...listed, ...unlisted].map((choice) => [choice.value, choice])).values()];
}

function toForm(field: EditableField, value: unknown, timeZone: string): unknown {
  const time = typeof value === 'string' || typeof value === 'number' ? placedIn(value, timeZone) : null;
  switch (field.kind) {
    case 'text':
    case 'number':
      return value ?? '';
    case 'date':
      return dateIn(time, timeZone);
    case 'instant':
      return time === null || isCalendarDate(time) ? { date: time, time: '' } : wallClock(time, timeZone);
    case 'choice':
      return choiceOf(field.choices, value)?.value ?? value ?? null;
    case 'choices':
      return listOf(value).map((each) => choiceOf(field.choices, each)?.value ?? each);
    case 'items':
      return listOf(value).map((each) => JSON.stringify(each));
  }
}

function fromForm(field: EditableField, value: unknown, timeZone: string): unknown {
  if (field.kind === 'instant') return instantOf(value as WallTime, timeZone, '00:00');
  if (field.kind === 'items') return (value as string[]).map((item): unknown => JSON.parse(item));
  return value === '' ? null : value;
}

export function formValuesOf(entry: Entry): Values {
  const { from: _, ...input } = inputOf(entry);
  return editableIn(entry).reduce(
    (values, field) => withValueAt(values, field.path, toForm(field, valueAt(input, field.path), entry.timeZone)),
    input,
  );
}

/** A field that was left alone keeps its exact value: a form shows no seconds, for one. */
export function editedInput(entry: Entry, values: Values): Values {
  const [{ from: _, seenRevision: _seen, ...input }, opened] = [inputOf(entry), formValuesOf(entry)];
  return editableIn(entry)
    .filter(({ path }) => !same(valueAt(values, path), valueAt(opened, path)))
    .reduce(
      (edited, field) => withValueAt(edited, field.path, fromForm(field, valueAt(values, field.path), entry.timeZone)),
      input,
    );
}
