import { check } from '../../domain/core/problem';
import type { CallContext } from '../http/call-routes';
import type { Guesser } from './guesses';
import { tryPassword } from './sign-in';

/** For calls by which someone who is signed in changes how they sign in. */

export const callerAsGuesser = ({ user, request, deviceId }: CallContext): Guesser => ({
  username: user.username,
  address: request.ip,
  deviceId,
});

/** A wrong one marks `field`. It is not a 401, which would tell the device that its session is over. */
export async function requireOwnPassword(
  context: CallContext,
  field: string,
  password: string,
  failedAction: string,
): Promise<void> {
  const account = await tryPassword(context, callerAsGuesser(context), password, failedAction);
  check({ [field]: !account && 'This is not your current password.' });
}
