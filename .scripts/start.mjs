import { build, install } from './prepare.mjs';

install();
build();
// In this process, so that Ctrl-C and signals reach the server.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli.js', import.meta.url).href);
