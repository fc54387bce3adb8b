export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Parameters such as `:id` are fields of the input. */
  path: string;
  /** The input field that is the whole body, where the API takes a bare array. */
  body?: string;
}

export interface WireRequest {
  method: Route['method'];
  path: string;
  body?: unknown;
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

/** The request that carries this input to its documented route, under plain names, which the server also reads. */
export function requestFor(route: Route, input: object): WireRequest {
  const inPath = pathParameters(route);
  const rest = Object.entries(input).filter(([name, value]) => !inPath.includes(name) && value !== undefined);
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(Reflect.get(input, name))));
  if (hasBody(route)) {
    const body: unknown = route.body ? Reflect.get(input, route.body) : Object.fromEntries(rest);
    return { method: route.method, path, body };
  }
  const search = rest
    .flatMap(([name, value]) => [value].flat().map((item) => `${name}=${encodeURIComponent(String(item))}`))
    .join('&');
  return { method: route.method, path: search ? `${path}?${search}` : path };
}
