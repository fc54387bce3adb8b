import { isPlainObject } from '../core/route';
import { dateIn, formatDate, formatInstant, isCalendarDate } from '../time/calendar';
import type { Choice, TypedField } from './entry-words';

/** How dates and times read where the record is. */
export interface Locale {
  dateFormat: string;
  timeZone: string;
}

/** An input may name a list entry by its id, by its text, or as the API served it. */
export function choiceOf(choices: readonly Choice[], value: unknown): Choice | undefined {
  const name = isPlainObject(value) ? (value.id ?? value.displayText) : value;
  return choices.find((choice) => choice.value === name) ?? choices.find((choice) => choice.label === name);
}

const ID = /^[\da-f-]{36}$/;

/** A field's value as its form showed it. Blank is an empty string. */
export function showValue(field: TypedField, value: unknown, locale: Locale): string {
  const { dateFormat, timeZone } = locale;
  if (value === null || value === undefined) return '';
  if (field.kind === 'fixed') return field.show(value);
  if (field.kind === 'items') return [value].flat().map(field.show).filter(Boolean).join('; ');
  if (Array.isArray(value)) return value.map((item) => showValue(field, item, locale)).join(', ');
  if (field.kind === 'choice' || field.kind === 'choices') {
    const unlisted = typeof value === 'string' && !ID.test(value) ? value : 'One that cannot be shown here';
    return choiceOf(field.choices, value)?.label ?? unlisted;
  }
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  if (field.kind === 'text' || field.kind === 'number') return String(value);
  if (field.kind === 'date' || isCalendarDate(value)) return formatDate(dateIn(value, timeZone), dateFormat);
  // A time with no zone is already what the facility's clock showed.
  const [, date, time] = /^(.{10})[T ](\d\d:\d\d)[\d:.]*$/.exec(String(value)) ?? [];
  return date ? `${formatDate(date, dateFormat)} ${time}` : formatInstant(value, timeZone, dateFormat);
}
