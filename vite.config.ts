import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { oneBundle } from './.scripts/one-bundle.ts';

/** The README, docs/offline.md, index.html and public/check-browser.js name the same. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

const server: UserConfig = {
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        cli: 'src/server/cli/main.ts',
        'workbook-worker': 'src/server/imports/workbook-worker.ts',
        'task-worker': 'src/server/app/task-worker.ts',
        'inspection-worker': 'src/server/action-plans/inspection-worker.ts',
      },
      output: { chunkFileNames: '[name].js' },
    },
  },
};

const pwa = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'sw',
  filename: 'sw.ts',
  injectRegister: false,
  injectManifest: {
    target: OLDEST_BROWSERS,
    rollupFormat: 'iife',
    globPatterns: ['**/*.{js,css,html,svg,png,woff2,ttf}'],
  },
  manifest: {
    name: 'Wardlight',
    short_name: 'Wardlight',
    description: 'Infection prevention and control that works with no network',
    id: '/',
    display: 'standalone',
    theme_color: '#0b7285',
    background_color: '#ffffff',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/** jsPDF loads these three only to draw HTML and SVG, which a worker cannot do. Only the server runs an area's import. */
const isNeverLoaded = (id: string, importer = ''): boolean =>
  ['html2canvas', 'canvg', 'dompurify'].includes(id) || (importer.endsWith('area.ts') && id.startsWith('./import-'));

const web: UserConfig = {
  plugins: [react(), oneBundle(), pwa],
  resolve: {
    // officecrypto-tool is written for Node. Encrypting a workbook needs only these parts of what it imports.
    alias: [
      {
        find: /^crypto(-js)?$/,
        replacement: fileURLToPath(new URL('src/documents/protect/node-crypto.ts', import.meta.url)),
      },
      { find: /^xml2js$/, replacement: 'xml2js/lib/builder.js' },
    ],
  },
  build: {
    target: OLDEST_BROWSERS,
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1800,
    reportCompressedSize: false,
    rolldownOptions: { external: isNeverLoaded },
  },
};

export default defineConfig(({ mode }) => (mode === 'server' ? server : web));
