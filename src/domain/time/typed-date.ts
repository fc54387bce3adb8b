import { calendarDate } from '../core/fields';

export function isRealDate(text: string): boolean {
  return calendarDate.safeParse(text).success;
}

/** Reads a date typed in the configured order, with any separator or, as a number pad needs, none. Year first always works. */
export function parseTypedDate(typed: string, format: string): string | undefined {
  const text = typed.trim();
  const order = /^\d{4}\D/.test(text) ? ['YYYY', 'MM', 'DD'] : format.split(/\W/);
  const pattern = /^\d{8}$/.test(text)
    ? order.map((part) => `(?<${part}>\\d{${part.length}})`).join('')
    : order.map((part) => `(?<${part}>\\d{${part === 'YYYY' ? 4 : '1,2'}})`).join('[-/. ]');
  const { YYYY, MM = '', DD = '' } = new RegExp(`^${pattern}$`).exec(text)?.groups ?? {};
  const date = `${YYYY}-${MM.padStart(2, '0')}-${DD.padStart(2, '0')}`;
  return isRealDate(date) ? date : undefined;
}
