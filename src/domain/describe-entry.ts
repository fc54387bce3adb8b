import { catalogue } from './catalogue';
import type { Conflict, ProblemDetails } from './core/problem';
import { can } from './core/rights';
import { isPlainObject } from './core/route';
import type { User } from './core/user';
import { withMyValues } from './edits/choose-side';
import type { BothValues } from './edits/clash';
import { valueAt, withValueAt, type EntryWords, type TypedField } from './edits/entry-words';
import { showValue, type Locale } from './edits/show-value';
import { personRecord } from './people/person';
import { usualZone, whereAndWhen, type WordsContext } from './reference/words-context';

type Input = Record<string, unknown>;

/** An entry as its card shows it, on the Sync page and under Devices. */
export interface Description extends Pick<EntryWords, 'title' | 'about' | 'fields'> {
  timeZone: string;
  /** What was entered, besides what is in dispute. */
  typed: [label: string, value: string][];
  both: BothValues[];
}

const ID_OR_HASH = /^[\da-f-]{36,}$/;
const HIDDEN = 'Hidden: your account may not read this';

/** For a field that has no words yet, such as one from a newer version. */
function unworded(path: string): TypedField {
  const label = path.charAt(0).toUpperCase() + path.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const show = (value: unknown): string =>
    typeof value === 'string' && !ID_OR_HASH.test(value) ? value : 'A value that cannot be shown here';
  return { kind: 'fixed', path, label, show };
}

/** A field that the server asked for must be on the form that corrects the entry. */
function withRequired(input: Input, errors: ProblemDetails['errors'] = {}): Input {
  return Object.entries(errors).reduce(
    (values, [path, message]) =>
      /required/.test(message) && valueAt(values, path) === undefined ? withValueAt(values, path, null) : values,
    input,
  );
}

async function whereTheyAre(input: Input, context: WordsContext): Promise<Pick<EntryWords, 'about' | 'timeZone'>> {
  const id = input.personId ?? input.refId ?? input.id;
  const person = typeof id === 'string' ? await context.store.get(personRecord, id) : undefined;
  const { facilityId } = input;
  return whereAndWhen(person ?? (typeof facilityId === 'number' ? { ...input, facilityId } : undefined), context);
}

const isWithin = (path: string, whole: string): boolean => path.startsWith(`${whole}.`);

/** `reader` is given when that is not the entry's author. */
export async function describeEntry(
  command: string,
  entered: Input,
  { conflicts = [], errors }: ProblemDetails,
  context: WordsContext,
  reader?: User,
): Promise<Description | undefined> {
  const input = withRequired(withMyValues(entered, conflicts), errors);
  const words = (await catalogue.words(command)?.describe(input, { ...context, catalogue } as never)) as
    EntryWords | undefined;
  if (!words) return undefined;
  const { title, fields, standing } = words;
  const { about, timeZone = usualZone(context) } = words.about ? words : await whereTheyAre(input, context);
  const locale: Locale = { dateFormat: context.settings.dateFormat, timeZone };
  const show = (field: TypedField, value: unknown): string =>
    reader && field.right && !can(reader, field.right) ? HIDDEN : showValue(field, value, locale);

  function sides({ field: path, mine, theirs }: Conflict): BothValues[] {
    if (path === 'seenRevision') return [{ label: 'Record', mine: title, theirs: standing || 'Changed' }];
    const field = fields.find((each) => each.path === path) ?? unworded(path);
    const [own, other] = [show(field, mine), show(field, theirs)];
    const another = field.kind === 'fixed' && own === other ? field.another : undefined;
    return own || other ? [{ label: field.label, mine: own || 'Blank', theirs: another ?? (other || 'Blank') }] : [];
  }

  const wholes = fields.filter(({ kind, path }) => kind === 'fixed' && isPlainObject(valueAt(input, path)));
  const isSaid = (path: string): boolean =>
    conflicts.some(({ field }) => field === path) || wholes.some((whole) => isWithin(path, whole.path));
  const from = isPlainObject(input.from) ? input.from : {};
  const typed = fields
    .filter(({ path }) => !isSaid(path))
    .map((field): [string, string] => {
      const value = valueAt(input, field.path);
      const isCleared = value === null && (from[field.path] ?? null) !== null;
      return [field.label, isCleared ? 'Cleared' : show(field, value)];
    });
  const place = (conflict: Conflict): number => fields.findIndex(({ path }) => path === conflict.field);
  const both = conflicts.toSorted((a, b) => place(a) - place(b)).flatMap(sides);
  return { title, about, fields, timeZone, typed, both };
}
