import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

const server: UserConfig = {
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'src/server/cli/main.ts', 'workbook-worker': 'src/server/imports/workbook-worker.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
};

const web: UserConfig = { plugins: [react()], build: { outDir: 'dist/web' } };

export default defineConfig(({ mode }) => (mode === 'server' ? server : web));
