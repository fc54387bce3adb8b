import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** `CHROMIUM_PATH`, then Playwright's own download, then a Chromium on the PATH. */
export function findChromium() {
  const installed = onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...installed].find((path) => path && existsSync(path));
}

/** The same engine without the browser around it, where that is installed: it starts in half the time. */
export function findLightChromium() {
  return (!process.env.CHROMIUM_PATH && onPath('chromium-headless-shell').find(existsSync)) || findChromium();
}
