import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A loopback stand-in for OpenAI's POST /v1/chat/completions. Set `answer` to a function of the user's message: it gives
 * the JSON or text to say, an HTTP status to fail with, or undefined never to answer.
 */
export async function startModel() {
  const model = { requests: [], answer: () => ({ ready: true }) };
  async function respond(request, response) {
    const body = await json(request);
    model.requests.push({ path: request.url, authorization: request.headers.authorization, body });
    const answer = model.answer(JSON.parse(body.messages.at(-1).content));
    if (answer === undefined) return;
    response.writeHead(typeof answer === 'number' ? answer : 200, { 'content-type': 'application/json' });
    const message = { role: 'assistant', content: typeof answer === 'string' ? answer : JSON.stringify(answer) };
    const choices = [{ index: 0, message, finish_reason: 'stop' }];
    const reply =
      typeof answer === 'number'
        ? { error: { message: 'Not now', type: 'requests', param: null, code: null } }
        : { id: 'chatcmpl-1', object: 'chat.completion', created: 0, model: body.model, choices };
    response.end(JSON.stringify(reply));
  }
  const server = createServer((request, response) => void respond(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(model, {
    address: `http://127.0.0.1:${server.address().port}/v1`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}

export const MODEL_ELEMENTS = {
  affected: 'Those affected will be <b>assessed</b>.',
  others: 'Others will be screened.',
  measures: 'Staff will be coached.',
  monitoring: 'Audits will follow.',
};
