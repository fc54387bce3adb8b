import { expect } from '@playwright/test';

/** Freezes a tab and its workers, as Chromium does to one in the background. Resolves to a function that thaws it. */
export async function freeze(page) {
  // Playwright keeps every page in view, where none freezes, and only its own DevTools session can undo that.
  const devtools = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await page.evaluate(() => {
    document.addEventListener('freeze', () => {
      window.whileFrozen = 'nothing ran';
      setTimeout(() => (window.whileFrozen = 'a timer ran'));
    });
  });
  const whileFrozen = () => page.evaluate(() => window.whileFrozen);
  await devtools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await expect.poll(whileFrozen).toBe('nothing ran');
  return async () => {
    expect(await whileFrozen()).toBe('nothing ran');
    await devtools.send('Page.setWebLifecycleState', { state: 'active' });
    await devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await expect.poll(whileFrozen).toBe('a timer ran');
  };
}
