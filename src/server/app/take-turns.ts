import type { FastifyInstance, FastifyRequest } from 'fastify';

/**
 * Of the requests that one client sends together, each starts a turn of the event loop after the last has been
 * authenticated, so that another client's does not wait behind them all. Add it before authentication.
 */
export function takeTurns(app: FastifyInstance): void {
  const lastTurns = new Map<string, Promise<void>>();
  const endings = new WeakMap<FastifyRequest, () => void>();
  app.addHook('onRequest', async (request) => {
    const client = request.headers.authorization;
    if (!client) return;
    const earlier = lastTurns.get(client);
    const turn = new Promise<void>((end) => endings.set(request, end));
    lastTurns.set(client, turn);
    void turn.then(() => lastTurns.get(client) === turn && lastTurns.delete(client));
    await earlier;
  });
  // A request that is refused goes straight to its answer.
  for (const stage of ['preParsing', 'onSend'] as const)
    app.addHook(stage as 'onSend', (request, _reply, payload, done) => {
      const end = endings.get(request);
      if (end && endings.delete(request)) setImmediate(end);
      done(null, payload);
    });
}
