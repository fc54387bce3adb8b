import { MOST_IN_A_HEADER } from '../hl7/acknowledge';

const [START, END] = ['\v', '\x1c\r'];

export const framed = (text: string): string => START + text + END;

/** Of a frame that is too large, only how it began. */
export interface Frame {
  bytes: Buffer;
  isTooLarge: boolean;
}

/**
 * MLLP's frames, in time that is linear however the bytes are cut. @medplum/hl7's own reader has no limit of size, and
 * loses frames that arrive together. A frame that passes the limit is reported at once, and the rest of it is skipped.
 */
export async function* framesOf(chunks: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Frame> {
  let [held, size, isSkipping] = [Buffer.alloc(0), 0, false];
  const hold = (piece: Buffer): void => {
    // Doubling, and not a list of pieces, so that a frame sent a byte at a time costs no more memory.
    if (size + piece.length > held.length)
      held = Buffer.concat([held], Math.max(size + piece.length, Math.min(2 * size, limit)));
    size += piece.copy(held, size);
  };
  const release = (): Buffer => {
    const bytes = held.subarray(0, size);
    [held, size] = [Buffer.alloc(0), 0];
    return bytes;
  };

  let carried: Buffer = Buffer.alloc(0);
  for await (const arrived of chunks) {
    // The two bytes of a frame's end may arrive apart.
    const joined = Buffer.concat([carried, arrived]);
    const chunk = joined.at(-1) === END.charCodeAt(0) ? joined.subarray(0, -1) : joined;
    carried = joined.subarray(chunk.length);
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(END, from);
      const piece = chunk.subarray(from, end < 0 ? chunk.length : end);
      from += piece.length + END.length;
      const start = piece.lastIndexOf(START);
      // A new start abandons a frame that was never ended. Its sender has no acknowledgement, and will repeat it.
      if (start >= 0) [size, isSkipping] = [0, false];
      if (!isSkipping) hold(piece.subarray(start + 1));
      if (size > limit) {
        isSkipping = true;
        yield { bytes: release().subarray(0, MOST_IN_A_HEADER), isTooLarge: true };
      }
      if (end < 0) continue;
      if (!isSkipping) yield { bytes: release(), isTooLarge: false };
      isSkipping = false;
    }
  }
}
