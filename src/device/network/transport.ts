import type { ProblemJson } from '../../domain/core/problem';
import type { WireRequest } from '../../domain/core/route';
import type { FileContent } from '../../domain/sync/files';

const TIMEOUT_MS = 20_000;

export interface Answer {
  status: number;
  /** Undefined unless the body is JSON: a Wi-Fi portal answers 200 too. */
  json: unknown;
  /** The body, if it is an image or a PDF. */
  file?: FileContent;
}

/** Resolves to undefined when nothing answered in time. `navigator.onLine` is never asked, because it lies. */
export type Transport = (request: WireRequest, headers?: Record<string, string>) => Promise<Answer | undefined>;

export function resolvePath(apiBase: string, path: string): string {
  return apiBase + path.slice('/api'.length);
}

/** A file gets a further second for each 20 kB, which is what a poor connection carries. */
const BYTES_A_MILLISECOND = 20;

function encode(body: unknown): { type: string; content: string | Uint8Array<ArrayBuffer> } | undefined {
  if (body === undefined) return undefined;
  return body instanceof Uint8Array
    ? { type: 'application/octet-stream', content: new Uint8Array(body) }
    : { type: 'application/json', content: JSON.stringify(body) };
}

export function httpTransport(apiBase: string, timeoutMs = TIMEOUT_MS): Transport {
  return async ({ method, path, body }, headers) => {
    const sending = encode(body);
    try {
      const response = await fetch(resolvePath(apiBase, path), {
        method,
        headers: { ...(sending && { 'content-type': sending.type }), ...headers },
        ...(sending && { body: sending.content }),
        cache: 'no-store',
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs + Math.round((sending?.content.length ?? 0) / BYTES_A_MILLISECOND)),
      });
      const { status } = response;
      const type = response.headers.get('content-type') ?? '';
      if (/json/.test(type)) return { status, json: await response.json() };
      if (!/^image\/|pdf|octet-stream/.test(type)) return { status, json: undefined };
      return { status, json: undefined, file: { type, bytes: new Uint8Array(await response.arrayBuffer()) } };
    } catch {
      return undefined;
    }
  };
}

export function fieldOf(answer: Answer | undefined, name: string): unknown {
  return typeof answer?.json === 'object' && answer.json !== null ? Reflect.get(answer.json, name) : undefined;
}

/** The problem in an answer, if it is Wardlight's own and not a proxy's. */
export function problemIn(answer: Answer | undefined): ProblemJson | undefined {
  return String(fieldOf(answer, 'type')).startsWith('urn:wardlight:problem:')
    ? (answer?.json as ProblemJson)
    : undefined;
}
