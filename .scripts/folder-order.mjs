import { posix } from 'node:path';
import ts from 'typescript';

/** Each relative import among these files, as a pair of paths. Types and dynamic imports count. */
function importsAmong(sources) {
  return [...sources].flatMap(([file, text]) =>
    ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => {
      const path = fileName.startsWith('.') && posix.join(posix.dirname(file), fileName.replace(/\?.*/, ''));
      const target = path && ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find((each) => sources.has(each));
      return target ? [[file, target]] : [];
    }),
  );
}

/** The two folders themselves, and the two siblings that they lie in. */
const ownFolders = (pair) => pair.map((file) => posix.dirname(file));
function siblingFolders(pair) {
  const [from, to] = ownFolders(pair).map((folder) => folder.split('/'));
  const parting = from.findIndex((name, at) => name !== to[at]);
  return [from, to].map((names) => names.slice(0, (parting < 0 ? from.length : parting) + 1).join('/'));
}

/** By folder, an import that leads to each other folder. */
function graphOf(imports, foldersOf) {
  const graph = new Map();
  for (const pair of imports) {
    const [from, to] = foldersOf(pair);
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, pair.join(' imports ')));
  }
  return graph;
}

/** Every folder that this one leads to, each with the shortest chain of imports. */
function reachedFrom(start, graph) {
  const chains = new Map([...(graph.get(start) ?? [])].map(([folder, step]) => [folder, [step]]));
  for (const [folder, chain] of chains)
    for (const [next, step] of graph.get(folder) ?? []) if (!chains.has(next)) chains.set(next, [...chain, step]);
  return chains;
}

function areaFolders(list) {
  const folders = new Map(
    [...list.matchAll(/import \{ (\w+) \} from '\.\/([\w-]+)\/area'/g)].map(([, name, at]) => [name, at]),
  );
  const listed = list.slice(list.indexOf('export const areas')).match(/\w+/g);
  return listed.flatMap((name) => (folders.has(name) ? `src/domain/${folders.get(name)}` : []));
}

/** `sources` has the text of each file in src, by its path. */
export function faultsInOrder(sources) {
  const imports = importsAmong(sources);
  const faults = new Set();
  const report = (fault, chain) => chain && faults.add([fault, ...chain].join('\n  '));
  const [own, siblings] = [graphOf(imports, ownFolders), graphOf(imports, siblingFolders)];
  for (const graph of [own, siblings])
    for (const folder of graph.keys()) report(`${folder} is in a circle:`, reachedFrom(folder, graph).get(folder));

  const areas = areaFolders(sources.get('src/domain/areas.ts'));
  for (const file of sources.keys())
    if (/^src\/domain\/[^/]+\/area\.ts$/.test(file) && !areas.includes(posix.dirname(file)))
      report(`${file} is not in src/domain/areas.ts`, []);
  for (const [at, area] of areas.entries()) {
    const reached = reachedFrom(area, siblings);
    for (const later of areas.slice(at + 1)) report(`${area} comes before ${later}:`, reached.get(later));
  }
  return [...faults];
}
