import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { Problem } from '../../domain/core/problem';
import type { ConnectionFields } from '../../domain/integration/records-system';
import { readMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** It is kept outside the records, so its secret reaches neither the change feed nor the audit trail. */
export interface Connection extends ConnectionFields {
  secret: string;
}

export async function readConnection(sql: Sql): Promise<Connection | undefined> {
  return (JSON.parse((await readMeta(sql, 'records-system')) ?? 'null') as Connection | null) ?? undefined;
}

const TRIES = 4;
const TIME_OUT_MS = 30_000;
const LONGEST_PAUSE_MS = 30_000;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const MOST_PAGES = 1000;

const failed = (why: string): Problem => new Problem('records-system-failed', { detail: `The records system ${why}.` });

const bundleSchema = z.object({
  resourceType: z.literal('Bundle'),
  link: z.array(z.object({ relation: z.string(), url: z.string() })).default([]),
  entry: z.array(z.object({ resource: z.looseObject({ resourceType: z.string() }).optional() })).default([]),
});

async function jsonOf(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_ANSWER_BYTES) throw failed('gave an answer of over 32 MiB');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

export class FhirClient {
  private token: string | undefined;
  private readonly base: URL;

  constructor(
    private readonly connection: Connection,
    private readonly stopping: AbortSignal = new AbortController().signal,
  ) {
    this.base = new URL(connection.address.replace(/\/*$/, '/'));
    if (connection.signIn === 'bearer') this.token = connection.secret;
  }

  /** Undefined when there is no such resource. */
  async read(reference: string): Promise<unknown> {
    const url = new URL(reference, this.base);
    // The token goes to the records system alone, wherever its links point.
    if (url.origin !== this.base.origin) throw failed('linked to another address than its own');
    const get = async (): Promise<{ status: number; json: unknown }> => {
      if (this.connection.signIn === 'client') this.token ??= await this.newToken();
      return this.send(url, {
        headers: { accept: 'application/fhir+json', ...(this.token && { authorization: `Bearer ${this.token}` }) },
      });
    };
    let answer = await get();
    if (answer.status === 401 && this.connection.signIn === 'client') {
      this.token = undefined;
      answer = await get();
    }
    if (answer.status === 404 || answer.status === 410) return undefined;
    if (answer.status === 401 || answer.status === 403) throw failed('refused the sign-in');
    if (answer.status !== 200) throw failed(`answered with error ${answer.status}`);
    if (answer.json === undefined) throw failed('answered with something other than FHIR');
    return answer.json;
  }

  async *search(type: string, parameters: Record<string, string>): AsyncGenerator<object> {
    let next: string | undefined = `${type}?${new URLSearchParams({ _count: '100', ...parameters }).toString()}`;
    const seen = new Set<string>();
    while (next) {
      if (seen.size === seen.add(next).size || seen.size > MOST_PAGES) throw failed('gave pages without end');
      const bundle: z.infer<typeof bundleSchema> | undefined = bundleSchema.safeParse(await this.read(next)).data;
      if (!bundle) throw failed(`does not answer searches for ${type} at this address`);
      yield* bundle.entry.flatMap(({ resource }) => (resource?.resourceType === type ? resource : []));
      next = bundle.link.find(({ relation }) => relation === 'next')?.url;
    }
  }

  /** RFC 6749, section 4.4. */
  private async newToken(): Promise<string> {
    const { tokenAddress, applicationId, secret, scope } = this.connection;
    const credentials = [applicationId ?? '', secret].map(encodeURIComponent).join(':');
    const { json } = await this.send(new URL(tokenAddress ?? ''), {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(credentials)}`, accept: 'application/json' },
      body: new URLSearchParams({ grant_type: 'client_credentials', ...(scope && { scope }) }),
    });
    const token = z.object({ access_token: z.string() }).safeParse(json).data?.access_token;
    if (!token) throw failed('refused the client credentials');
    return token;
  }

  private async send(url: URL, init: RequestInit): Promise<{ status: number; json: unknown }> {
    for (let tried = 1; ; tried++) {
      let pause = 250 * 2 ** tried;
      try {
        const signal = AbortSignal.any([this.stopping, AbortSignal.timeout(TIME_OUT_MS)]);
        const response = await fetch(url, { ...init, signal, redirect: 'manual' });
        const answer = { status: response.status, json: await jsonOf(response) };
        if ((answer.status !== 429 && answer.status < 500) || tried === TRIES) return answer;
        const asked = response.headers.get('retry-after') ?? '';
        if (/^\d+$/.test(asked)) pause = Math.min(Number(asked) * 1000, LONGEST_PAUSE_MS);
      } catch (error) {
        if (error instanceof Problem) throw error;
        if (tried === TRIES) throw failed('could not be reached');
      }
      await setTimeout(pause, undefined, { signal: this.stopping });
    }
  }
}
