import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds and serves the empty PWA and the page of stores, beside these JSON files. */
export async function servePeers(scratch, files) {
  const [root, outDir] = [fileURLToPath(new URL('peers', import.meta.url)), join(scratch, 'peers')];
  const common = { root, configFile: false, logLevel: 'error' };
  await build({
    ...common,
    plugins: [VitePWA({ manifest: false, workbox: { navigateFallback: null } })],
    build: { outDir },
  });
  await build({
    ...common,
    base: './',
    build: { outDir: join(outDir, 'stores'), rolldownOptions: { input: join(root, 'stores.html') } },
  });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(outDir, 'stores', name), JSON.stringify(content));
  const server = await preview({ ...common, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}
