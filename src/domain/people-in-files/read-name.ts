import type { ResidentValues } from './columns';

interface Name {
  firstName: string | undefined;
  lastName: string | undefined;
  /** One column held the whole name with no comma, so the last word was taken as the last name. */
  orderAssumed?: boolean;
}

export function readName({ firstName, lastName, name }: ResidentValues, fields: ReadonlySet<string>): Name {
  if (!name || (fields.has('firstName') && fields.has('lastName'))) return { firstName, lastName };

  // The last comma, because a suffix goes with the last name: "Mockford, Jr., Abel".
  const [, last, first] = /^(.*?) ?, ?([^,]*(?:, ?(?:jr|sr|ii|iii|iv)\.?)?)$/i.exec(name) ?? [];
  if (last !== undefined)
    return { firstName: firstName ?? (first || undefined), lastName: lastName ?? (last || undefined) };

  // Beside "Surname" or "First name", "Name" holds the other one, or both.
  const without = (part = ''): string => ` ${name} `.replace(` ${part} `, ' ').trim() || name;
  if (fields.has('lastName')) return { firstName: without(lastName), lastName };
  if (fields.has('firstName')) return { firstName, lastName: without(firstName) };

  const space = name.lastIndexOf(' ');
  if (space < 0) return { firstName: undefined, lastName: name };
  return { firstName: name.slice(0, space), lastName: name.slice(space + 1), orderAssumed: true };
}
