import { once } from 'node:events';
import { expect, test } from 'vitest';
import { users } from '../support/clinic';
import { accepted, openWard, verdict } from './ward';

async function wardWithTicket() {
  const ward = await openWard();
  const { ticket } = await accepted(ward.nurse.post('/api/sync/ticket/'));
  return {
    ...ward,
    ticket,
    connect: (jwt) => ward.app.injectWS(`/api/sync/socket?jwt=${jwt}`, { socket: { remoteAddress: '127.0.0.1' } }),
  };
}

test('says "pull now" after each change, and nothing about the change', async () => {
  const { connect, ticket, admit } = await wardWithTicket();
  const socket = await connect(ticket);
  for (const patientId of ['1', '2']) {
    const heard = once(socket, 'message');
    await admit({ patientId });
    expect(JSON.parse(String((await heard)[0]))).toEqual({ topic: 'pull', message: 'pull now' });
  }
});

test('opens for nothing but a ticket', async () => {
  const { connect, tokens } = await wardWithTicket();
  const { accessToken, device } = await tokens.startSession(users.nurse, crypto.randomUUID());
  for (const jwt of ['', accessToken, device.sendToken]) await expect(connect(jwt)).rejects.toThrow('401');
});

test('refuses a ticket that is 30 seconds old', async () => {
  const { connect, ticket, clock } = await wardWithTicket();
  clock.now = '2026-03-10T15:00:30.000Z';
  await expect(connect(ticket)).rejects.toThrow('401');
});

test('takes a ticket for nothing else', async () => {
  const { clientWith, ticket } = await wardWithTicket();
  expect(await verdict(clientWith(() => ticket).get('/api/configs'))).toBe('401 sign-in-required');
});
