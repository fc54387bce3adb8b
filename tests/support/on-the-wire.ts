import { renameKeys, requestFor } from '../../src/domain/core/route';
import { spellingOf } from '../../src/server/adapters/spellings';

/** The request of an API client, which spells each name as the documents do. */
export function spelledRequest({ name, route }, input) {
  const { toWire } = spellingOf(name);
  const { method, path, body } = requestFor(route, input);
  return { method, path: path.replace(/(?<=[?&])\w+/g, toWire), body: renameKeys(body, toWire) };
}

export const inPlainNames = ({ name }, reply) => renameKeys(reply, spellingOf(name).fromWire);
