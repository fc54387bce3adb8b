import type { z } from 'zod';
import type { Command } from '../core/command';
import type { CommandWords } from '../core/define-area';
import type { Right } from '../core/rights';

export interface Choice {
  value: string | number | boolean;
  label: string;
}

/** One thing that the user entered: enough to show it in their words, and to let them correct it. */
export type TypedField = {
  /** Where it is in the command's input, such as `precautions.0.endDate`. */
  path: string;
  label: string;
  /** What anyone but its author needs to read it. */
  right?: Right;
} & (
  | { kind: 'text' | 'number' | 'date' | 'instant' }
  | { kind: 'choice' | 'choices'; choices: Choice[] }
  // A list whose items can be dropped, or taken from the other side, but not typed.
  | { kind: 'items'; show: (item: unknown) => string }
  // Shown, but not corrected here. `another` is for a colleague's different value that reads the same.
  | { kind: 'fixed'; show: (value: unknown) => string; another?: string | undefined }
);

export interface EntryWords {
  /** What the user did, such as "New GI case for Ada Lovell". */
  title: string;
  /** Which record, by its place and date. Without it, where its person is. */
  about?: string | undefined;
  /** That of the record's facility. */
  timeZone?: string | undefined;
  fields: TypedField[];
  /** The record as it stands, for a conflict that is not about any one field. */
  standing?: string;
}

/** Keeps a command's words beside its input type. `Context` is what they may look up. */
export function wordsFor<Input extends z.ZodObject, Context>(
  command: Command<Input>,
  words: (input: z.output<Input>, context: Context) => EntryWords | Promise<EntryWords>,
): CommandWords {
  return { wordsOf: command.name, describe: words };
}

export function valueAt(input: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (value, part) => (typeof value === 'object' && value !== null ? Reflect.get(value, part) : undefined),
      input,
    );
}

/** A copy with this value at the path. */
export function withValueAt<Input>(input: Input, path: string, value: unknown): Input {
  const [name = '', ...below] = path.split('.');
  const copy = (Array.isArray(input) ? [...input] : { ...input }) as Input & object;
  Reflect.set(copy, name, below.length > 0 ? withValueAt(Reflect.get(copy, name), below.join('.'), value) : value);
  return copy;
}

/** Texts, entries with ids, or labels by value. */
type Offered = readonly (string | { id: number | string; displayText: string })[] | Record<string, string>;

function choicesOf(offered: Offered): Choice[] {
  if (!Array.isArray(offered))
    return Object.entries(offered as Record<string, string>).map(([value, label]) => ({ value, label }));
  return (offered as Extract<Offered, readonly unknown[]>).map((each) =>
    typeof each === 'string' ? { value: each, label: each } : { value: each.id, label: each.displayText },
  );
}

export const field = {
  plain: (kind: 'text' | 'number' | 'date' | 'instant', path: string, label: string): TypedField => ({
    kind,
    path,
    label,
  }),
  items: (path: string, label: string, show: (item: never) => string = String): TypedField => ({
    kind: 'items',
    path,
    label,
    show: (item) => show(item as never),
  }),
  fixed: (path: string, label: string, show: (value: never) => string, another?: string): TypedField => ({
    kind: 'fixed',
    path,
    label,
    show: (value) => show(value as never),
    another,
  }),
  oneOf: (path: string, label: string, offered: Offered): TypedField => ({
    kind: 'choice',
    path,
    label,
    choices: choicesOf(offered),
  }),
  someOf: (path: string, label: string, offered: Offered): TypedField => ({
    kind: 'choices',
    path,
    label,
    choices: choicesOf(offered),
  }),
  yesOrNo: (path: string, label: string): TypedField => ({
    kind: 'choice',
    path,
    label,
    choices: [
      { value: true, label: 'Yes' },
      { value: false, label: 'No' },
    ],
  }),
};
