import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Problem, type ProblemJson } from '../../domain/core/problem';
import { hasBody, isPlainObject, renameKeys, spellingOf, type Route } from '../../domain/core/route';
import { valueAt } from '../../domain/edits/entry-words';
import { jsonSchemaOf, type JsonSchema } from './json-schema';

function typesOf(schema: JsonSchema | undefined): string[] {
  return schema?.anyOf?.flatMap(typesOf) ?? [schema?.type ?? []].flat();
}

/** A URL holds only text. What does not convert is left as it is, for validation to name. */
function fromText(text: string, schema: JsonSchema | undefined): unknown {
  const types = typesOf(schema);
  if (types.some((type) => type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text))
    return Number(text);
  if (types.includes('boolean') && /^(true|false)$/.test(text)) return text === 'true';
  if (!types.includes('object') || !text.startsWith('{')) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A list may repeat its parameter or, unless its items are free text, use commas. */
function fromUrl(value: string | string[], schema: JsonSchema | undefined): unknown {
  if (schema?.type !== 'array') return typeof value === 'string' ? fromText(value, schema) : value;
  return [value]
    .flat()
    .flatMap((text) => (schema.items?.enum || /^[\d,]+$/.test(text) ? text.split(',') : [text]))
    .map((text) => fromText(text, schema.items));
}

/** Gathers path, query and body into one input with plain names: the reverse of `requestFor`. */
export function inputReader(route: Route, input: z.ZodType): (request: FastifyRequest) => Record<string, unknown> {
  const { fromWire } = spellingOf(route);
  const { properties = {} } = jsonSchemaOf(input);
  const synonyms = new Map(Object.entries(route.synonyms ?? {}));
  const inUrl = (parameters: unknown): Record<string, unknown> =>
    Object.fromEntries(
      Object.entries(parameters as Record<string, string | string[]>)
        .filter(([, value]) => value !== '')
        .map(([wire, value]) => [fromWire(wire.replace(/\[\]$/, '')), value] as const)
        .map(([name, value]) => [(!hasBody(route) && synonyms.get(name)) || name, value] as const)
        .map(([name, value]) => [name, fromUrl(value, Object.hasOwn(properties, name) ? properties[name] : undefined)]),
    );

  const inBody = (body: unknown): Record<string, unknown> => {
    const whole = route.body ?? (Array.isArray(body) ? route.bareList : undefined);
    const fields = renameKeys(whole ? { [whole]: route.orOne ? [body].flat() : body } : (body ?? {}), fromWire);
    if (!isPlainObject(fields)) throw new Problem('bad-request', { detail: 'The body must be a JSON object.' });
    const wrapped = route.wrapper && fields[route.wrapper];
    return isPlainObject(wrapped) ? { ...wrapped, ...fields } : fields;
  };

  return ({ body, query, params }) => {
    const fields = hasBody(route) ? inBody(body) : inUrl(query);
    for (const [synonym, name] of hasBody(route) ? synonyms : [])
      fields[name] ??= valueAt(fields, synonym) ?? fields[name];
    return { ...fields, ...inUrl(params) };
  };
}

/** Names the fields in a problem as the caller spelled them. */
export function spellProblem(problem: ProblemJson, route: Route): ProblemJson {
  const { toWire } = spellingOf(route);
  const spellPath = (path: string): string =>
    (route.body && `${path}.`.startsWith(`${route.body}.`) ? path.slice(route.body.length + 1) : path)
      .split('.')
      .map(toWire)
      .join('.') || 'body';
  return {
    ...problem,
    errors:
      problem.errors &&
      Object.fromEntries(Object.entries(problem.errors).map(([path, text]) => [spellPath(path), text])),
    conflicts: problem.conflicts?.map((conflict) => ({ ...conflict, field: toWire(conflict.field) })),
  };
}
