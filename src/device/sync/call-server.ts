import type { Call } from '../../domain/core/call';
import { Problem } from '../../domain/core/problem';
import { renameKeys, requestFor, spellingOf, type WireRequest } from '../../domain/core/route';
import type { Answer } from '../transport';
import { resultOf } from './api-client';

/** Makes a call at its documented route. Its reply, and the fields in its `Problem`, come back with plain names. */
export async function callServer(
  send: (request: WireRequest) => Promise<Answer | undefined>,
  route: Call['route'],
  input: object,
): Promise<unknown> {
  const { fromWire } = spellingOf(route);
  try {
    return renameKeys(resultOf(await send(requestFor(route, input))), fromWire);
  } catch (error) {
    if (!(error instanceof Problem)) throw new Problem('offline');
    const { errors, ...details } = error.details;
    const plainErrors =
      errors && (renameKeys(errors, (path) => path.split('.').map(fromWire).join('.')) as typeof errors);
    throw new Problem(error.code, { ...details, errors: plainErrors });
  }
}
