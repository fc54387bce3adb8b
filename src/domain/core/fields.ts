import { v5, v7 } from 'uuid';
import { z } from 'zod';
import { parseUrl } from '../text/parse-url';
import { filterText, MAX_INTEGER } from './limits';
import { REQUIRED } from './problem';

/** Building blocks for record and input schemas. */

export const recordId = z.guid().toLowerCase();

/** Parsing makes the id when the caller sends none. A tablet queues the parsed input, so a replay reuses it. */
export const newId = recordId
  .nullish()
  .transform((id) => id ?? v7())
  .describe('Made by the server when absent');

/** For a record that a command makes beside the one whose id it was given. A replay gives the same id. */
export function derivedId(id: string, purpose: string): string {
  return v5(`${id} ${purpose}`, v5.URL);
}

/** A boolean, which the API also takes as its forms word it. */
export const yesOrNo = z.union([z.boolean(), z.enum(['yes', 'no', 'Yes', 'No']).transform((word) => /y/i.test(word))]);

export const listId = z.int().positive().max(MAX_INTEGER);

/** A pick-list entry, named by its id, its text, or the entry as the API served it. */
export const listChoice = z.union([
  listId,
  filterText.trim().min(1, REQUIRED),
  z.object({ id: listId.optional(), displayText: filterText.optional() }),
]);

export type ListChoice = z.infer<typeof listChoice>;

const inKnownYears = (value: string | number): boolean => {
  const year = new Date(value).getUTCFullYear();
  return year >= 1870 && year < 2200;
};
const YEARS = 'Use a date between 1870 and 2199';
const unlessMissing =
  (message: string): z.core.$ZodErrorMap =>
  (issue) =>
    issue.input ? message : undefined;

export const calendarDate = z.iso
  .date({ error: unlessMissing('Use a real date, written YYYY-MM-DD') })
  .refine(inKnownYears, YEARS);

/** ISO 8601 with a zone, or milliseconds since 1970. The bounds of a number are those that `inKnownYears` holds. */
const anyInstant = [
  z.iso.datetime({ offset: true, abort: true }).max(250),
  z.int().meta({ minimum: Date.UTC(1870, 0), maximum: Date.UTC(2200, 0) - 1 }),
] as const;

export const instant = z
  .union(anyInstant, { error: unlessMissing('Use a date and time with a zone, such as 2026-03-01T14:30:00Z') })
  .refine(inKnownYears, { error: YEARS, abort: true })
  .transform((value) => new Date(value).toISOString());

export const dateOrInstant = z
  .union([z.iso.date({ abort: true }), ...anyInstant], { error: unlessMissing('Use a real date, written YYYY-MM-DD') })
  .refine(inKnownYears, YEARS);

export const requiredText = (limit: number): z.ZodString => z.string().trim().min(1, REQUIRED).max(limit);

/** The base of another system's API. */
export const serviceAddress = (example: string): z.ZodString =>
  requiredText(2000).refine((text) => {
    const url = parseUrl(text);
    return text === '' || (url && /^https?:$/.test(url.protocol) && !url.username && !url.search && !url.hash);
  }, `Use an address such as ${example}, with no ? or #`);

/** Blank and null both mean "none". */
export const optionalText = (limit: number): z.ZodType<string | null, string | null> =>
  z
    .string()
    .trim()
    .max(limit)
    .nullable()
    .transform((text) => text || null);

/** A text, or the pick-list entry that has it, as the API served that. */
export const namedText = z.union([
  optionalText(250),
  z.object({ displayText: optionalText(250) }).transform(({ displayText }) => displayText),
]);

/** A select with nothing chosen may arrive as 0 or blank. */
export function orNone<Value extends z.ZodType>(value: Value): z.ZodUnion<[Value, z.ZodType<null, 0 | ''>]> {
  return z.union([value, z.literal([0, '']).transform(() => null)], 'Choose one from the list');
}

export const linkedId = orNone(recordId.nullable());

/** A birth date has no zone, so of an instant only the date as written is kept. */
export const writtenDate = z.preprocess(
  (value) => (typeof value === 'string' ? value.replace(/T\d\d:.*$/, '') || null : value),
  calendarDate.nullable(),
);
