/** Plain names, and how the API spells them. */
export type WireNames = Readonly<Record<string, string>>;

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Parameters such as `:id` are fields of the input. */
  path: string;
  /** The input field that is the whole body, where the API takes a bare array. */
  body?: string;
  /** The body may also be one item of that array. */
  orOne?: true;
  /** Spellings for this route, over the usual ones. */
  names?: WireNames;
  /** The field that a body stands for when a caller sends a bare array instead of an object. */
  bareList?: string;
  /** A field that a caller may wrap the others in. */
  wrapper?: string;
  /** Other names or paths that a caller may use, each with the plain name that it fills when that is absent. */
  synonyms?: Readonly<Record<string, string>>;
}

export interface WireRequest {
  method: Route['method'];
  path: string;
  body?: unknown;
}

const usualNames: WireNames = {
  facilityId: 'facId',
  facilityIds: 'facIds',
  person: 'client',
  personId: 'clientId',
  personIds: 'clientIds',
  personType: 'clientType',
  managerNotified: 'nextOfNotified',
};

export interface Spelling {
  toWire: (plain: string) => string;
  fromWire: (wire: string) => string;
}

export function spellingOf(route: Pick<Route, 'names'>): Spelling {
  const pairs = Object.entries({ ...usualNames, ...route.names });
  const wireNames = new Map(pairs);
  // The usual spelling is understood everywhere: a filter that went unread would give a wrong number.
  const plainNames = new Map([...Object.entries(usualNames), ...pairs].map(([plain, wire]) => [wire, plain]));
  return { toWire: (name) => wireNames.get(name) ?? name, fromWire: (name) => plainNames.get(name) ?? name };
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function renameKeys(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, rename));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [rename(key), renameKeys(item, rename)]));
}

export function pathParameters(route: Route): string[] {
  return [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => String(name));
}

export function hasBody(route: Route): boolean {
  return route.method !== 'GET' && route.method !== 'DELETE';
}

/** The request that carries this input to its documented route. */
export function requestFor(route: Route, input: object): WireRequest {
  const { toWire } = spellingOf(route);
  const inPath = pathParameters(route);
  const rest = Object.entries(input).filter(([name, value]) => !inPath.includes(name) && value !== undefined);
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(Reflect.get(input, name))));
  if (hasBody(route)) {
    const body: unknown = route.body ? Reflect.get(input, route.body) : Object.fromEntries(rest);
    return { method: route.method, path, body: renameKeys(body, toWire) };
  }
  const search = rest
    .flatMap(([name, value]) => [value].flat().map((item) => `${toWire(name)}=${encodeURIComponent(String(item))}`))
    .join('&');
  return { method: route.method, path: search ? `${path}?${search}` : path };
}
