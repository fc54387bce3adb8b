import { z } from 'zod';
import { failed, Withheld, type Connection } from './connection';
import { concept, list, text, wordsIn } from './elements';
import { BRIEF, send, type Patience } from './send';
import { SignIn } from './sign-in';

const MOST_PAGES = 1000;

const resourceSchema = z.looseObject({ resourceType: z.string(), id: z.string().catch('') });
export type Resource = z.infer<typeof resourceSchema>;

const bundleSchema = z.object({
  resourceType: z.literal('Bundle'),
  link: list({ relation: z.string(), url: z.string() }),
  entry: list({ fullUrl: text, resource: resourceSchema.optional(), search: z.object({ mode: text }).optional() }),
});

type Bundle = z.infer<typeof bundleSchema>;

const outcomeSchema = z.object({ issue: list({ severity: text, code: text, details: concept, diagnostics: text }) });

interface Found {
  /** By id. One that has none is its own key. */
  resources: Map<unknown, Resource>;
  /** What the server said of its own answer, which may then be less than was asked for. */
  warnings: string[];
}

function warningsIn(outcome: Resource): string[] {
  const issues = outcomeSchema.safeParse(outcome).data?.issue ?? [{ severity: 'error' }];
  if (issues.some(({ severity }) => severity === 'error' || severity === 'fatal'))
    throw new Withheld('reported an error in its search, so its answer is not whole');
  return issues
    .filter(({ severity }) => severity !== 'information')
    .map(({ details, diagnostics, code }) => wordsIn(details) ?? diagnostics?.slice(0, 250) ?? code ?? 'No reason');
}

/** A literal reference: an optional base, a type, an id and an optional version. */
function partsOf(reference: string, type: string): { base: string; id: string } | undefined {
  const parts = reference.split('/');
  if (parts.at(-2) === '_history') parts.length -= 2;
  const [id, named] = [parts.pop(), parts.pop()];
  return id && named === type && isId(id) ? { base: parts.join('/'), id } : undefined;
}

/** Wider than R4's 64 letters, digits, dots and hyphens, which some servers pass. It is safe in a path. */
export const isId = (id: string): boolean => /^[\w.-]{1,250}$/.test(id) && !/^\.+$/.test(id);

export class FhirClient {
  private readonly base: URL;
  private readonly signIn: SignIn;
  /** Behind a gateway, a server calls itself by another address than the one that reaches it. */
  private readonly ownBases: Set<string>;

  constructor(
    connection: Connection,
    private readonly patience: Patience = BRIEF,
  ) {
    this.base = new URL(connection.address.replace(/\/*$/, '/'));
    this.signIn = new SignIn(connection, this.base, patience);
    this.ownBases = new Set(['', this.base.href.slice(0, -1)]);
  }

  /** The id that a reference means on this server. The same id on another server is someone else. */
  idIn(reference: string | undefined, type: string): string | undefined {
    const parts = partsOf(reference ?? '', type);
    return parts && this.ownBases.has(parts.base) ? parts.id : undefined;
  }

  /** Undefined when there is no such resource, or none for this sign-in: servers differ in which they say. */
  async read(type: string, id: string): Promise<Resource | undefined> {
    const json = await this.get(`${type}/${id}`).catch((error: unknown) => {
      if (!(error instanceof Withheld)) throw error;
    });
    const resource = resourceSchema.safeParse(json).data;
    return resource?.resourceType === type && resource.id === id ? resource : undefined;
  }

  /** All that any of the searches finds. A server may ignore any parameter, so the caller checks what comes back. */
  async search(type: string, ...searches: Record<string, string>[]): Promise<Found> {
    const [resources, warnings] = [new Map<unknown, Resource>(), new Set<string>()];
    for (const parameters of searches)
      for await (const entries of this.pages(type, parameters))
        for (const { resource, fullUrl, search } of entries) {
          if (resource?.resourceType === 'OperationOutcome')
            for (const each of warningsIn(resource)) warnings.add(each);
          if (resource?.resourceType !== type || search?.mode === 'include') continue;
          // Pages overlap when something changes between them.
          resources.set(resource.id || resource, resource);
          this.ownBases.add(partsOf(fullUrl ?? '', type)?.base ?? '');
        }
    return { resources, warnings: [...warnings] };
  }

  async *pages(type: string, parameters: Record<string, string>): AsyncGenerator<Bundle['entry']> {
    let next: string | undefined = `${type}?${new URLSearchParams({ _count: '100', ...parameters }).toString()}`;
    const seen = new Set<string>();
    while (next) {
      if (seen.size === seen.add(next).size || seen.size > MOST_PAGES) throw failed('gave pages without end');
      const bundle: Bundle | undefined = bundleSchema.safeParse(await this.get(next)).data;
      if (!bundle) throw failed(`does not answer searches for ${type} at this address`);
      yield bundle.entry;
      next = bundle.link.find(({ relation }) => relation === 'next')?.url;
    }
  }

  private async get(address: string): Promise<unknown> {
    const url = URL.canParse(address, this.base.href) ? new URL(address, this.base) : undefined;
    // The token goes to the records system alone, wherever its links point.
    if (url?.origin !== this.base.origin) throw failed('linked to another address than its own');
    const request = async (): Promise<RequestInit> => ({
      headers: { accept: 'application/fhir+json', ...(await this.signIn.headers()) },
    });
    let answer = await send(url, request, this.patience);
    if (answer.status === 401 && this.signIn.forget()) answer = await send(url, request, this.patience);
    if (answer.status === 404 || answer.status === 410) return undefined;
    if (answer.status === 401) throw failed('refused the sign-in');
    if (answer.status === 403) throw new Withheld('does not let this sign-in read that');
    if (answer.status !== 200) throw new Withheld(`answered with error ${answer.status}`);
    if (answer.json === undefined) throw failed('answered with something other than FHIR');
    return answer.json;
  }
}
