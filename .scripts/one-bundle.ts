import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const WORKER_ADDRESS = /new URL\('([./]+\/workers\/[\w-]+\.ts)', import\.meta\.url\)/g;

function reachedFrom(roots: string[], importsOf: (id: string) => readonly string[]): Set<string> {
  const reached = new Set(roots);
  for (const id of reached) for (const imported of importsOf(id)) reached.add(imported);
  return reached;
}

/**
 * Builds the workers in the page's bundle, so that code which both run is one file. Vite would build each apart, with
 * its own Zod, Dexie and records.
 */
export function oneBundle(): Plugin {
  const workers: string[] = [];
  let [inWorkers, atStart] = [new Set<string>(), new Set<string>()];

  // Left alone, what loads at start is cut into a hundred files, which compress badly. No worker may load the page's.
  const groups: Rolldown.CodeSplittingGroup[] = [
    { name: 'shared', test: (id) => atStart.has(id) && inWorkers.has(id), tags: ['$initial'] },
    { name: 'react', test: /node_modules[/\\](react|react-dom|scheduler)[/\\]/ },
    { name: 'shell', test: (id) => atStart.has(id), tags: ['$initial'] },
  ];

  // Preloading needs `document`, so it is kept for screens, which no worker loads.
  const resolveDependencies = (_: string, files: string[]): string[] =>
    files.some((file) => file.startsWith('assets/react-')) ? files : [];

  return {
    name: 'wardlight:one-bundle',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: { modulePreload: { resolveDependencies }, rolldownOptions: { output: { codeSplitting: { groups } } } },
    }),
    transform: {
      filter: { code: WORKER_ADDRESS },
      handler(code, importer) {
        return code.replace(WORKER_ADDRESS, (_, path: string) => {
          const id = normalizePath(resolve(dirname(importer), path));
          workers.push(id);
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id })}`;
        });
      },
    },
    buildEnd() {
      const eager = (id: string): readonly string[] => this.getModuleInfo(id)?.importedIds ?? [];
      const lazy = (id: string): readonly string[] => this.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
      inWorkers = reachedFrom(workers, (id) => [...eager(id), ...lazy(id)]);
      atStart = reachedFrom(
        [...this.getModuleIds()].filter((id) => id.endsWith('.html')),
        eager,
      );
    },
  };
}
