import { connect } from 'node:net';
import { Hl7Message } from '@medplum/core';
import { Hl7Client } from '@medplum/hl7';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/server/hl7/message';
import { listenForMllp } from '../../src/server/hl7/mllp';
import { adt, message, pid } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { verdict } from './ward';

const admission = adt('A01', '20260301', { 3: 'E^101^A' });

test('refuses what is no message, and a kind that it does not take', async () => {
  const { send, admin } = await openFeed();
  expect(await verdict(admin.post(HL7, 'hello', { 'content-type': 'text/plain' }))).toBe('400 bad-request');
  expect(await send(message('SIU^S12', pid()))).toMatch(/^AR\|1\|SIU S12/);
});

test('over MLLP, answers after the commit, takes frames that are joined or split, and refuses an endless one', async () => {
  const { database, stays } = await openFeed();
  const { port, close } = await listenForMllp(database, { host: '127.0.0.1', port: 0, onError: expect.unreachable });
  onTestFinished(close);
  const client = new Hl7Client({ host: '127.0.0.1', port });
  expect((await client.sendAndWait(Hl7Message.parse(admission))).getSegment('MSA').toString()).toBe('MSA|AA|1|OK');
  expect(await stays()).toHaveLength(1);
  await client.close();

  async function answersTo(...pieces) {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    let heard = '';
    socket.on('data', (data) => (heard += data));
    for (const piece of pieces) await new Promise((resolve) => socket.write(piece, () => setTimeout(resolve, 20)));
    socket.end();
    await closed;
    return heard.match(/(?<=MSA\|)\w+/g);
  }
  const [move, leave] = [adt('A02', '20260303', { 3: 'West^201^A' }), adt('A03', '20260304')];
  expect(await answersTo(`\v${move}\x1c\r\vnonsense\x1c\r\v${leave}\x1c`, '\r')).toEqual(['AA', 'AR', 'AA']);
  expect(await stays()).toHaveLength(3);
  expect(await answersTo(`\v${'x'.repeat(MAX_MESSAGE_BYTES + 1)}`)).toEqual(['AR']);
});
