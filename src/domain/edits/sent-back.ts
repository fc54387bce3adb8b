import { wholeNumber } from '../core/limits';
import { invalid } from '../core/problem';
import type { Stored } from '../core/record';

export const servedRevision = wholeNumber
  .optional()
  .describe('As it was served. It tells which name of a repeated field was edited');

/**
 * A record that is sent back as it was served holds some values under several names, and any of them may have been
 * edited. Which one is known only while the record stands as it was served; after that, they must agree.
 */
export function editedAmong<Value>(
  sent: Record<string, Value | undefined>,
  stored: Value,
  revision: number | undefined,
  record: Stored,
): Value | undefined {
  const given = Object.entries(sent).filter(([, value]) => value !== undefined);
  const values = [...new Map(given.map(([, value]) => [JSON.stringify(value), value]))];
  if (values.length <= 1) return values[0]?.[1];
  // A body that was never served may leave a name blank.
  const unedited = revision === undefined ? 'null' : revision === record.revision && JSON.stringify(stored);
  const edits = values.filter(([text]) => text !== unedited);
  if (edits.length === 1) return edits[0]?.[1];
  const names = given.map(([name]) => name);
  const message = `${names.join(' and ')} disagree. Send only one of them, or the same in each`;
  throw invalid(Object.fromEntries(names.map((name) => [name, message])));
}
