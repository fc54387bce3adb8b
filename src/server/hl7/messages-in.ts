import { decodeText } from '../../domain/imports/tables/decode-text';
import { Message, splitMessages } from './message';

export function messagesIn(bytes: Uint8Array): Message[] {
  // MLLP's frames are control characters, which would pass for damage.
  const isWide = bytes.subarray(0, 8).includes(0);
  return splitMessages(decodeText(isWide ? bytes : bytes.map((byte) => (byte === 0x1c ? 0x0d : byte))).text).map(
    (text) => new Message(text),
  );
}
