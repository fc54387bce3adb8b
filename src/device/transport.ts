import type { ProblemJson } from '../domain/core/problem';
import type { WireRequest } from '../domain/core/route';

const TIMEOUT_MS = 20_000;

export interface Answer {
  status: number;
  /** Undefined unless the body is JSON: a Wi-Fi portal answers 200 too. */
  json: unknown;
}

/** Resolves to undefined when nothing answered in time. `navigator.onLine` is never asked, because it lies. */
export type Transport = (request: WireRequest, headers?: Record<string, string>) => Promise<Answer | undefined>;

export function resolvePath(apiBase: string, path: string): string {
  return apiBase + path.slice('/api'.length);
}

export function httpTransport(apiBase: string, timeoutMs = TIMEOUT_MS): Transport {
  return async ({ method, path, body }, headers) => {
    try {
      const response = await fetch(resolvePath(apiBase, path), {
        method,
        ...(body === undefined
          ? { headers }
          : { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) }),
        cache: 'no-store',
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs),
      });
      const isJson = /json/.test(response.headers.get('content-type') ?? '');
      return { status: response.status, json: isJson ? await response.json() : undefined };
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
