import { z } from 'zod';
import { dateIn } from '../../../domain/time/calendar';

/** The parts of FHIR R4 that resources share. A part with another shape makes its resource unreadable. */

function absent<Part extends z.ZodType>(part: Part): z.ZodOptional<z.ZodType<z.output<Part> | undefined>> {
  return part
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export function maybe<Shape extends z.ZodRawShape>(shape: Shape): ReturnType<typeof absent<z.ZodObject<Shape>>> {
  return absent(z.object(shape));
}

export function list<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>[]> {
  return absent(z.array(z.object(shape))).transform((items) => items ?? []);
}

export const text = absent(z.string());
export const number = absent(z.number());
export const flag = absent(z.boolean());
/** A null holds the place of an item that has only an extension. */
export const texts = absent(z.array(z.string().nullable())).transform((items = []) =>
  items.flatMap((item) => item ?? []),
);

export const concept = maybe({ text, coding: list({ system: text, code: text, display: text }) });
export const reference = maybe({ reference: text, display: text });
export const period = maybe({ start: text, end: text });
export const quantity = maybe({ value: number, comparator: text, code: text, unit: text });

export type Concept = z.infer<typeof concept>;
export type Quantity = z.infer<typeof quantity>;

/** To the length of a record's text field. */
export const clipped = (words: string | undefined): string | undefined => words?.trim().slice(0, 250) || undefined;

/** Its own text first, then each coding's. */
export const namesIn = (coded: Concept): string[] =>
  [coded?.text, ...(coded?.coding ?? []).map(({ display }) => display)].flatMap((name) => name?.trim() || []);

export const wordsIn = (coded: Concept): string | undefined => clipped(namesIn(coded)[0]);

export const codesIn = (coded: Concept, system: string): string[] =>
  (coded?.coding ?? []).flatMap((each) => (each.system === system && each.code) || []);

/** What to show a person: its words, or else its codes. */
export const shown = (coded: Concept): string | undefined =>
  wordsIn(coded) ?? clipped(coded?.coding.map(({ system, code }) => [system, code].join(' ')).join(', '));

const [wholeDate, instant] = [z.iso.date(), z.iso.datetime({ offset: true })];
/** R4 wants a zone with every time. Without one, the time is the facility's already. */
const zoneless = z.iso.datetime({ local: true });

export const isInstant = (value: string | undefined): value is string => instant.safeParse(value).success;

/** The facility's day. A year or a month alone is no day. */
export function dayOf(value: string | undefined, zone: string): string | undefined {
  if (isInstant(value)) return dateIn(value, zone);
  return wholeDate.or(zoneless).safeParse(value).data?.slice(0, 10);
}

/** R4 forbids acting on a resource whose modifiers are not understood: one can turn its meaning round. */
function modifierIn(resource: object): string | undefined {
  const parts: unknown[] = [resource];
  for (const part of parts) {
    if (typeof part !== 'object' || part === null) continue;
    for (const [name, value] of Object.entries(part) as [string, unknown][]) {
      if (name === 'implicitRules' && value) return `follows rules that Wardlight does not know`;
      if (name === 'modifierExtension' && Array.isArray(value) && value.length > 0) {
        const url = clipped(list({ url: text }).safeParse(value).data?.[0]?.url) ?? 'no name';
        return `has a modifier extension (${url}), which may change its meaning`;
      }
      // These are about other people, and are not read.
      if (!['contact', 'performer', 'communication'].includes(name)) parts.push(value);
    }
  }
  return undefined;
}

/** `doubt` says why it cannot be acted on. With a modifier, `value` is still there for a person to judge. */
export function parsed<Value>(
  schema: z.ZodType<Value>,
  resource: { id?: unknown },
): { value: Value; doubt: string | undefined } | { value: undefined; doubt: string } {
  const result = schema.safeParse(resource);
  if (!result.success || !resource.id) {
    const part = result.error?.issues[0]?.path.join('.') ?? 'id';
    return { value: undefined, doubt: `Its ${part} is not as FHIR R4 lays down.` };
  }
  const modifier = modifierIn(resource);
  return { value: result.data, doubt: modifier && `It ${modifier}.` };
}

/** Labels with their values, without those that have none. */
export const factsOf = (facts: Record<string, string | undefined>): [string, string][] =>
  Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value.slice(0, 500)]] : []));
