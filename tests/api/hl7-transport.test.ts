import { connect } from 'node:net';
import { Hl7Message } from '@medplum/core';
import { Hl7Client } from '@medplum/hl7';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/server/hl7/message/message';
import { framesOf } from '../../src/server/mllp/frames';
import { listenForMllp } from '../../src/server/mllp/mllp';
import { adt, message, pid } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted, verdict } from './ward';

const admission = adt('A01', '20260301', { 3: 'E^101^A' });

async function listen(database, onError = expect.unreachable) {
  const { port, close } = await listenForMllp(database, { host: '127.0.0.1', port: 0, onError });
  onTestFinished(close);
  return port;
}

const codesIn = (text) => String(text).match(/(?<=MSA\|)\w+/g) ?? [];
const frame = (text) => `\v${text}\x1c\r`;

async function heardAfter(port, ...pieces) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const closed = new Promise((resolve) => socket.on('close', resolve));
  let heard = '';
  socket.on('data', (data) => (heard += data));
  for (const piece of pieces) await new Promise((resolve) => socket.write(piece, () => setTimeout(resolve, 20)));
  socket.end();
  await closed;
  return heard;
}

const answersTo = async (port, ...pieces) => codesIn(await heardAfter(port, ...pieces));
const asking = (text, accept, application) => text.replace('|2.5.1', `|2.5.1|||${accept}|${application}`);
const TEXT = { 'content-type': 'text/plain' };

test('refuses what is no message, and a kind that it does not take', async () => {
  const { send, admin, setAside } = await openFeed();
  expect(await verdict(admin.post(HL7, 'hello', { 'content-type': 'text/plain' }))).toBe('400 bad-request');
  expect(await send(message('SIU^S12', pid()))).toMatch(/^AR\|1\|SIU S12/);
  expect(await send(admission.replace('|P|', '|Q|'))).toMatch(/^AR/);
  expect(await setAside()).toMatchObject([{ type: 'ADT^A01' }, { type: 'SIU^S12', refused: true }]);
});

test('over MLLP, answers after the commit, takes frames that are joined or split, and refuses an endless one', async () => {
  const { database, stays } = await openFeed();
  const port = await listen(database);
  const client = new Hl7Client({ host: '127.0.0.1', port });
  expect((await client.sendAndWait(Hl7Message.parse(admission))).getSegment('MSA').toString()).toBe('MSA|AA|1|OK');
  expect(await stays()).toHaveLength(1);
  await client.close();

  const [move, leave] = [adt('A02', '20260303', { 3: 'West^201^A' }), adt('A03', '20260304')];
  expect(await answersTo(port, `\v${move}\x1c\r\vnonsense\x1c\r\v${leave}\x1c`, '\r')).toEqual(['AA', 'AR', 'AA']);
  expect(await stays()).toHaveLength(3);
  expect(await answersTo(port, `\v${'x'.repeat(MAX_MESSAGE_BYTES + 1)}`)).toEqual(['AR']);
});

test.each([
  // MSH-15 and MSH-16, then the answers to a good message, one of a kind that is not taken, and one with no PID.
  ['', '', 'AA', 'AR', 'AR'],
  ['USA', '', 'AA', 'AR', 'AR'],
  ['AL', 'NE', 'CA', 'CR', 'CE'],
  ['AL', '', 'CA', 'CR', 'CE'],
  ['AL', 'AL', 'CA AA', 'CR', 'CE'],
  ['NE', 'AL', 'AA', 'AR', 'AR'],
  ['NE', 'NE', '', '', ''],
  ['ER', 'AL', 'AA', 'CR', 'CE'],
  ['ER', 'ER', '', 'CR', 'CE'],
  ['SU', 'ER', 'CA', 'AR', 'AR'],
  ['NE', 'SU', 'AA', '', ''],
])('acknowledges as MSH-15 "%s" and MSH-16 "%s" ask, either way in', async (accept, application, ...expected) => {
  const { database, admin, stays } = await openFeed();
  const port = await listen(database);
  const [overMllp, overHttp] = [[], []];
  for (const each of [admission, message('SIU^S12', pid()), message('ADT^A01')]) {
    const text = asking(each, accept, application);
    overMllp.push((await answersTo(port, frame(text))).join(' '));
    overHttp.push(codesIn(await accepted(admin.post(HL7, text, TEXT))).join(' '));
  }
  expect([overMllp, overHttp, await stays()]).toEqual([expected, expected, ['admit 03-01 1']]);
});

test("answers in the sender's own version and mode, and never answers an acknowledgement", async () => {
  const { admin } = await openFeed();
  const text = admission.replace('|||2026', '|Wardlight|Home|2026').replace('|1|P|2.5.1', '|c-9|T|2.3');
  expect(String(await accepted(admin.post(HL7, text, TEXT)))).toMatch(
    /^MSH\|\^~\\&\|Wardlight\|Home\|Sender\|Test Lodge\|20260310150000\+0000\|\|ACK\^A01\^ACK\|\w{20}\|T\|2\.3\rMSA\|AA\|c-9\|/,
  );
  expect(String(await accepted(admin.post(HL7, message('ACK^A01', 'MSA|CA|1'), TEXT)))).toBe('');
});

test('asks for a message again when it could not be stored', async () => {
  const { database } = await openFeed();
  const errors = [];
  const full = { ...database, write: () => Promise.reject(new Error('full')) };
  const port = await listen(full, (error) => errors.push(error));
  const heard = await heardAfter(port, frame(admission), frame(asking(admission, 'AL', 'AL')));
  expect([heard.match(/MSA\|\w+\|1/g), errors.length]).toEqual([['MSA|AR|1', 'MSA|CE|1'], 2]);
});

test('takes a message up to the limit either way, and carries on after a larger one', async () => {
  const { database, admin, stays } = await openFeed();
  const ofSize = (text, bytes) => `${text}\rZPD|`.padEnd(bytes, 'A');
  const { status, body } = await admin.post(HL7, ofSize(admission, MAX_MESSAGE_BYTES + 1), TEXT);
  expect([status, body.detail]).toEqual([413, 'The message is larger than 16 MiB.']);
  expect(codesIn(await accepted(admin.post(HL7, ofSize(admission, MAX_MESSAGE_BYTES), TEXT)))).toEqual(['AA']);
  const [move, leave] = [adt('A02', '20260303', { 3: 'West^201^A' }), adt('A03', '20260304')];
  const pieces = [ofSize(move, MAX_MESSAGE_BYTES + 1), ofSize(leave, MAX_MESSAGE_BYTES)].map(frame);
  expect((await heardAfter(await listen(database), ...pieces)).match(/MSA\|\w+\|1/g)).toEqual(['MSA|AR|1', 'MSA|AA|1']);
  expect(await stays()).toEqual(['admit 03-01 1', 'discharge 03-04 null']);
});

test('finds the same frames wherever the bytes are cut', async () => {
  const LIMIT = 12;
  const content = fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\x1cc'), maxLength: 16 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(content),
      fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 }),
      async (texts, sizes) => {
        async function* chunks() {
          const bytes = Buffer.from(texts.map(frame).join(''));
          for (let [from, at] = [0, 0]; from < bytes.length; at++)
            yield bytes.subarray(from, (from += sizes[at % sizes.length]));
        }
        const found = [];
        for await (const { bytes, isTooLarge } of framesOf(chunks(), LIMIT)) found.push(isTooLarge || String(bytes));
        expect(found).toEqual(texts.map((text) => text.length > LIMIT || text));
      },
    ),
    { seed: 2575, numRuns: 300 },
  );
});
