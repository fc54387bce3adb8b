import type { Call } from '../../domain/core/call';
import { Problem } from '../../domain/core/problem';
import { requestFor, type WireRequest } from '../../domain/core/route';
import { resultOf } from './api-client';
import type { Answer } from './transport';

/** Makes a call at its documented route. */
export async function callServer(
  send: (request: WireRequest) => Promise<Answer | undefined>,
  route: Call['route'],
  input: object,
): Promise<unknown> {
  try {
    return resultOf(await send(requestFor(route, input)));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('offline');
  }
}
