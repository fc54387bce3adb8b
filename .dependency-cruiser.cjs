/** Which folders of src each may import, besides itself. */
const mayImport = {
  domain: [],
  documents: ['domain'],
  device: ['domain'],
  ui: ['domain'],
  workers: ['device', 'documents', 'domain'],
  features: ['ui', 'device', 'domain'],
  app: ['features', 'ui', 'device', 'domain'],
  server: ['documents', 'domain'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, allowed]) =>
      forbid(
        `${layer}-imports-one-way`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    forbid('clerk-shares-no-code', { path: '^tests/clerk/model/' }, { pathNot: '^tests/clerk/model/' }),
    forbid('no-cycles', {}, { circular: true }),
    forbid(
      'feature-through-its-index',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/($1/|[^/]+/index\\.ts$)' },
    ),
    forbid(
      'app-through-feature-index',
      { path: '^src/app/' },
      { path: '^src/features/', pathNot: '/(index|screens)\\.ts$' },
    ),
    forbid('node-only-on-the-server', { pathNot: '^src/server/' }, { dependencyTypes: ['core'] }),
    forbid(
      'domain-is-pure',
      { path: '^src/(domain|documents)/' },
      { path: 'node_modules/(@types/)?(react|dexie|@mantine|fastify|kysely)' },
    ),
    forbid(
      'service-worker-holds-no-domain',
      { path: '^sw/' },
      { path: '^src/domain/', pathNot: '^src/domain/sync/(headers|seal|sealed-request)\\.ts$', reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
