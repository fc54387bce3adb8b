/** What a program written against one OpenAPI document would find changed in another. */

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** A field that had no limit may be given one, if that is at least as wide as these. */
const FIRST_LIMITS = { minimum: 0, maximum: 1_000_000, maxLength: 250, maxItems: 1000 };
const hadNone = (old, bound) => Math.abs(old[bound] ?? Infinity) >= Number.MAX_SAFE_INTEGER;
const limitOf = (old, bound, none) => (hadNone(old, bound) ? (FIRST_LIMITS[bound] ?? none) : old[bound]);

function formsOf(schema) {
  const choices =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  return choices ? choices.flatMap(formsOf) : [schema];
}

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function inOneForm(old, now, isRequest, at) {
  // A request may accept more than it did. A reply may only promise more.
  const [narrow, wide] = isRequest ? [old, now] : [now, old];
  if (wide.type && wide.type !== narrow.type && !(wide.type === 'number' && narrow.type === 'integer'))
    return [`${at}: its type changed`];
  const found = [];
  if (isRequest) {
    if (valuesOf(now) && !valuesOf(old)?.every((value) => valuesOf(now).includes(value)))
      found.push('takes fewer values');
    if (
      LOWER_BOUNDS.some((bound) => now[bound] > limitOf(old, bound, -Infinity)) ||
      UPPER_BOUNDS.some((bound) => now[bound] < limitOf(old, bound, Infinity)) ||
      (now.pattern && now.pattern !== old.pattern)
    )
      found.push('has a tighter limit');
  } else if (valuesOf(now) && valuesOf(old)?.some((value) => !valuesOf(now).includes(value)))
    found.push('lost a value');
  for (const name of wide.required ?? [])
    if (!narrow.required?.includes(name)) found.push(`${name} is ${isRequest ? 'now required' : 'no longer certain'}`);
  return [
    ...found.map((change) => `${at}: ${change}`),
    ...Object.entries(old.properties ?? {}).flatMap(([name, each]) =>
      inSchema(each, now.properties?.[name], isRequest, `${at}.${name}`),
    ),
    ...(old.items ? inSchema(old.items, now.items ?? {}, isRequest, `${at}[]`) : []),
  ];
}

/** For a reply that is one of several shapes, told apart by `kind`. */
function kindsOf(schema) {
  const kinds = formsOf(schema).map((form) => valuesOf(form.properties?.kind ?? {})?.join());
  return kinds.length > 1 && kinds.every(Boolean) ? kinds : undefined;
}

function inSchema(old, now, isRequest, at) {
  if (!now) return [`${at}: gone`];
  const [were, are] = isRequest ? [] : [kindsOf(old), kindsOf(now)];
  // A reply may gain a kind, as it may gain any other value. Each kind that it had must stay as it was.
  if (were && are)
    return formsOf(old).flatMap((form, place) => {
      const same = formsOf(now)[are.indexOf(were[place])];
      return same ? inOneForm(form, same, false, at) : `${at}: lost the kind ${were[place]}`;
    });
  const [each, among] = isRequest ? [old, now] : [now, old];
  return formsOf(each).flatMap((form) => {
    const tries = formsOf(among).map((other) =>
      isRequest ? inOneForm(form, other, true, at) : inOneForm(other, form, false, at),
    );
    return tries.reduce((best, changes) => (changes.length < best.length ? changes : best));
  });
}

const bodyOf = (message) => message?.content?.['application/json']?.schema;

const parametersOf = ({ parameters = [] }) => ({
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function inOperation(old, now, at) {
  if (!now) return [`${at}: gone`];
  const [body, reply] = [bodyOf(old.requestBody), bodyOf(old.responses?.[200])];
  return [
    ...(old.security?.length === 0 && now.security?.length !== 0 ? [`${at}: now needs a sign-in`] : []),
    ...inSchema(parametersOf(old), parametersOf(now), true, `${at} parameters`),
    ...inSchema(body ?? { type: 'object' }, bodyOf(now.requestBody) ?? {}, true, `${at} body`),
    ...(reply ? inSchema(reply, bodyOf(now.responses?.[200]), false, `${at} reply`) : []),
  ];
}

export const breakingChanges = (old, now) =>
  Object.entries(old.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) =>
      inOperation(operation, now.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
