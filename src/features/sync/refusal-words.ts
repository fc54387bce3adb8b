import type { DescribedEntry } from '../../device/describe-outbox';
import { valueAt } from '../../domain/core/entry-words';
import { isPlainObject } from '../../domain/core/route';
import { showValue } from '../../domain/core/show-value';

const advice: Record<string, string> = {
  forbidden: 'Ask your administrator for the right, then try again.',
  'facility-forbidden': 'Ask your administrator to give it back, then try again.',
  'not-found': 'It may have moved to another facility, or an entry that it followed was discarded.',
  'server-behind': 'It was probably restored from a backup. This is tried again when the missing change arrives.',
};

export function reasonsFor({ problem, fields }: DescribedEntry): string[] {
  if (!problem) return [];
  const atFields = Object.entries(problem.errors ?? {}).map(([path, message]) => {
    const label = fields.find((field) => field.path === path)?.label;
    return label ? `${label}: ${message}` : message;
  });
  return atFields.length > 0
    ? atFields
    : [[problem.detail ?? problem.title, advice[problem.code]].filter(Boolean).join(' ')];
}

export function typedIn({ fields, input }: DescribedEntry, dateFormat: string): [label: string, value: string][] {
  return fields.map((field) => [field.label, showValue(field, valueAt(input, field.path), dateFormat)]);
}

export interface BothValues {
  label: string;
  mine: string;
  theirs: string;
}

const ID_OR_HASH = /^[\da-f-]{36,}$/;

/** For a field with no words of its own: a text, or a few plain parts such as an outcome with its seconds. */
function inBrief(value: unknown): string {
  if (typeof value === 'string') return ID_OR_HASH.test(value) ? '' : value;
  if (Array.isArray(value)) return value.map(inBrief).filter(Boolean).join('; ');
  return isPlainObject(value)
    ? Object.values(value)
        .filter((part) => typeof part === 'string' || typeof part === 'number')
        .join(', ')
    : '';
}

export function bothValues({ problem, fields, title, standing }: DescribedEntry, dateFormat: string): BothValues[] {
  return (problem?.conflicts ?? []).map(({ field: path, mine, theirs }) => {
    if (path === 'seenRevision') return { label: 'Record', mine: title, theirs: standing ?? 'Changed' };
    const field = fields.find((each) => each.path === path);
    if (!field)
      return {
        label: path.charAt(0).toUpperCase() + path.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        mine: inBrief(mine) || 'Your version',
        theirs: inBrief(theirs) || 'Their version',
      };
    return {
      label: field.label,
      mine: showValue(field, mine, dateFormat) || 'Blank',
      theirs: showValue(field, theirs, dateFormat) || 'Blank',
    };
  });
}

/** Everything about an entry, to print, pass on or type in again. */
export function entryAsText(entry: DescribedEntry, savedBy: string, dateFormat: string): string {
  return [
    entry.title,
    savedBy,
    ...reasonsFor(entry).map((reason) => `Not accepted: ${reason}`),
    '',
    ...typedIn(entry, dateFormat).flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
    ...bothValues(entry, dateFormat).map(({ label, theirs }) => `${label}, on the server: ${theirs}`),
    '',
    'The request, for your administrator:',
    JSON.stringify(entry.request, null, 2),
  ].join('\r\n');
}
