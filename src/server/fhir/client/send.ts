import { setTimeout } from 'node:timers/promises';
import { Problem } from '../../../domain/core/problem';
import { failed } from './connection';

const TRIES = 4;
const TIME_OUT_MS = 30_000;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
/** A wait is remembered, so a mistaken one must not shut the home out for good. */
const LONGEST_WAIT_SECONDS = 24 * 3600;

export interface Patience {
  /** Asked to wait longer than this, a pull ends instead. */
  seconds: number;
  stopping?: AbortSignal;
}

/** For a call that someone is waiting on. */
export const BRIEF: Patience = { seconds: 30 };

interface Answer {
  status: number;
  json: unknown;
}

export const askedToWait = (seconds: number): Problem =>
  failed(`is busy, and asks for no requests in the next ${Math.ceil(seconds / 60)} min`, seconds);

async function jsonOf(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_ANSWER_BYTES) throw failed('gave an answer of over 32 MiB');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

/** RFC 9110, section 10.2.3: seconds, or a date, which is read against the sender's own clock. */
function secondsAsked(headers: Headers): number | undefined {
  const asked = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const seconds = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) : (Date.parse(asked) - now) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(Math.ceil(seconds), 0), LONGEST_WAIT_SECONDS);
}

/** `request` is called for each try, since a token can expire meanwhile and a signed assertion is good only once. */
export async function send(url: URL, request: () => Promise<RequestInit>, patience: Patience): Promise<Answer> {
  const { stopping = new AbortController().signal } = patience;
  for (let tried = 1; ; tried++) {
    const init = await request();
    let asked: number | undefined;
    try {
      const signal = AbortSignal.any([stopping, AbortSignal.timeout(TIME_OUT_MS)]);
      const response = await fetch(url, { ...init, signal, redirect: 'manual' });
      const answer = { status: response.status, json: await jsonOf(response) };
      if (answer.status !== 429 && answer.status < 500) return answer;
      asked = secondsAsked(response.headers);
      if (asked && (asked > patience.seconds || tried === TRIES)) throw askedToWait(asked);
      if (tried === TRIES) throw failed(`answered with error ${answer.status}`);
    } catch (error) {
      if (error instanceof Problem) throw error;
      if (tried === TRIES) throw failed('could not be reached');
    }
    await setTimeout(asked === undefined ? 250 * 2 ** tried : asked * 1000, undefined, { signal: stopping });
  }
}
