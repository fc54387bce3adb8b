import { formatDate, formatInstant, isCalendarDate } from './calendar';
import type { TypedField } from './entry-words';

/** A field's value as its form showed it. Blank is an empty string. */
export function showValue(field: TypedField, value: unknown, dateFormat: string): string {
  if (Array.isArray(value)) return value.map((item) => showValue(field, item, dateFormat)).join(', ');
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return '';
  if (field.kind === 'choice' || field.kind === 'choices') {
    return field.choices.find((choice) => choice.value === value)?.label ?? 'No longer on this device';
  }
  if (field.kind === 'instant' && typeof value !== 'boolean') return formatInstant(value, field.timeZone, dateFormat);
  return field.kind === 'date' && isCalendarDate(String(value)) ? formatDate(String(value), dateFormat) : String(value);
}
