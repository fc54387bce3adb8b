import type { Database } from '../database/database';
import type { RequestTasks } from '../task-processes/request-process';
import { inThisThread } from '../task-processes/tasks';
import { buildApp } from './app';

/** Bodies cross between processes in pieces, because copying a whole one would hold the server's thread. */
const PIECE_BYTES = 256 * 2 ** 10;

/** A second copy of the app, for a task process. It answers one request at a time, as the server itself would. */
export async function openRequestTasks(database: Database): Promise<RequestTasks> {
  // The server looks for new jobs by itself, every few seconds.
  const background = { runTask: inThisThread(database), jobs: { nudge() {} }, tidy() {} };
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
