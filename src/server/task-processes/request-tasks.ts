import type { OutgoingHttpHeaders } from 'node:http';
import type { InjectOptions } from 'fastify';
import type { Database } from '../database/database';
import { buildApp } from '../http/app';
import { inThisThread } from './tasks';

/** Bodies cross between processes in pieces, because copying a whole one would hold the server's thread. */
const PIECE_BYTES = 256 * 2 ** 10;

export interface AnswerHead {
  status: number;
  headers: OutgoingHttpHeaders;
  length: number;
  firstPiece: Uint8Array;
}

export interface RequestTasks {
  takePiece: (piece: Uint8Array) => void;
  /** Its body is the pieces that have been taken. */
  answer: (request: Pick<InjectOptions, 'method' | 'url' | 'headers'>) => Promise<AnswerHead>;
  givePiece: () => Uint8Array;
}

/** A second copy of the app, for a task process. It answers one request at a time, as the server itself would. */
export async function openRequestTasks(database: Database): Promise<RequestTasks> {
  // The server looks for new jobs by itself, every few seconds.
  const background = { apart: inThisThread(database), jobs: { nudge() {} }, tidy() {} };
  const app = await buildApp({ database, background });
  await app.ready();
  const taken: Uint8Array[] = [];
  let left: Uint8Array = new Uint8Array();
  function givePiece(): Uint8Array {
    const piece = left.subarray(0, PIECE_BYTES);
    left = left.length > PIECE_BYTES ? left.subarray(PIECE_BYTES) : new Uint8Array();
    return piece;
  }
  return {
    takePiece: (piece) => void taken.push(piece),
    async answer(request) {
      const body = Buffer.concat(taken.splice(0));
      const answer = await app.inject({ ...request, ...(body.length > 0 && { payload: body }) });
      left = answer.rawPayload;
      return { status: answer.statusCode, headers: answer.headers, length: left.length, firstPiece: givePiece() };
    },
    givePiece,
  };
}
