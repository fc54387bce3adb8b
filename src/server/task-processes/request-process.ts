import type { OutgoingHttpHeaders } from 'node:http';
import { constants, setPriority } from 'node:os';
import type { InjectOptions } from 'fastify';
import { TaskProcess, type Setup } from './task-process';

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

export type Answered = Omit<AnswerHead, 'firstPiece'> & { pieces: Uint8Array[] };

/** Every thread inherits it. Any lower, and a start on a busy machine would take too long. */
const PRIORITY_WHILE_STARTING = 5;

function lowerPriority(pid: number | undefined, priority: number): void {
  try {
    if (pid) setPriority(pid, priority);
  } catch {
    // The server already runs lower than that, or its sandbox forbids the call.
  }
}

/** The server's end of `openRequestTasks`. */
export class RequestProcess extends TaskProcess {
  /** With `lowPriority`, others come first when cores are short. Not for a process that holds the write lock long. */
  constructor(
    setup: Setup,
    private readonly lowPriority: boolean,
  ) {
    super(setup);
  }

  async open(): Promise<void> {
    const opening = this.ask('givePiece', undefined);
    if (this.lowPriority) lowerPriority(this.pid, PRIORITY_WHILE_STARTING);
    try {
      await opening;
    } catch (error) {
      await this.stop(error);
      throw error;
    }
    if (this.lowPriority) lowerPriority(this.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  }

  async answer(request: Parameters<RequestTasks['answer']>[0], body: readonly Uint8Array[]): Promise<Answered> {
    for (const piece of body) await this.ask('takePiece', piece);
    const { firstPiece, ...head } = (await this.ask('answer', request)) as AnswerHead;
    const pieces = [firstPiece];
    for (let length = firstPiece.length; length < head.length;) {
      const piece = (await this.ask('givePiece', undefined)) as Uint8Array;
      pieces.push(piece);
      length += piece.length;
    }
    return { ...head, pieces };
  }
}
