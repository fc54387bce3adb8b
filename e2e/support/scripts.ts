import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Runs in the page or in a worker. Each thread lists only what it fetched itself. */
const fetchedHere = () => [location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)];

export const readScript = (path) => readFileSync(new URL(`../../dist/web${path}`, import.meta.url));
const kilobytes = (paths) => paths.reduce((sum, path) => sum + gzipSync(readScript(path)).length, 0) / 1000;

/** A worker lists none of the files that its first script imports. */
function withImports(paths) {
  const all = new Set(paths);
  for (const path of all)
    for (const [, name] of String(readScript(path)).matchAll(/(?:from|import)\s*"\.\/([\w.-]+\.js)"/g))
      all.add(`/assets/${name}`);
  return [...all];
}

/** What the page and its workers have fetched. `size` counts each file once, and `sizeByThread` once for each thread. */
export async function scriptsLoadedBy(page) {
  const threads = await Promise.all([page, ...page.workers()].map((thread) => thread.evaluate(fetchedHere)));
  const byThread = threads.flatMap((urls) =>
    withImports(urls.map((url) => new URL(url).pathname).filter((path) => path.endsWith('.js'))),
  );
  const paths = [...new Set(byThread)];
  return { paths, text: paths.map(readScript).join('\n'), size: kilobytes(paths), sizeByThread: kilobytes(byThread) };
}

export function builtScripts() {
  const names = readdirSync(new URL('../../dist/web/assets', import.meta.url));
  return names
    .filter((name) => name.endsWith('.js'))
    .map((name) => readScript(`/assets/${name}`))
    .join('\n');
}
