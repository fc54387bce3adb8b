import { onTestFinished } from 'vitest';
import { Tokens } from '../../src/server/accounts/tokens';
import { buildApp } from '../../src/server/app/app';
import { users } from './clinic';
import { clinicDatabase } from './clinic-copies';

/** The real server over a real database, holding the clinic unless it is `given` one. Set `clock.now` to move time. */
export async function startServer({ settings = {}, now = '2026-03-10T15:00:00.000Z', given } = {}) {
  const clock = { now };
  const database = given ?? (await clinicDatabase(settings));
  const app = await buildApp({ database, now: () => clock.now });
  const tokens = await Tokens.open(database, () => clock.now);
  onTestFinished(async () => {
    await app.close();
    await database.close();
  });

  /** Calls made with the token that `token()` gives: `client.get(url)` resolves to `{ status, body, headers }`. */
  function clientWith(token) {
    const call = (method) => async (url, payload, headers) => {
      const bearer = await token();
      const authorization = bearer ? { authorization: `Bearer ${bearer}` } : {};
      const response = await app.inject({ method, url, payload, headers: { ...authorization, ...headers } });
      const body = /json/.test(response.headers['content-type']) ? response.json() : response.rawPayload;
      return { status: response.statusCode, body, headers: response.headers };
    };
    return { get: call('GET'), post: call('POST'), put: call('PUT'), patch: call('PATCH'), delete: call('DELETE') };
  }

  return {
    app,
    database,
    tokens,
    clock,
    clientWith,
    anonymous: clientWith(() => undefined),
    /** Signed in without the cost of hashing a password. */
    as: (name) => clientWith(async () => (await tokens.startSession(users[name], null)).accessToken),
    /** As that user's tablet sends its outbox. Each call needs an `idempotency-key` header. */
    queuedBy: (name, deviceId = crypto.randomUUID()) =>
      clientWith(async () => (await tokens.startSession(users[name], deviceId)).device.sendToken),
  };
}
