/** Milliseconds until `act` has finished, and the longest that the screen could not draw meanwhile. */
export async function timed(page, act) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longestFrame = 0;
    cancelAnimationFrame(window.frame);
    (function watch() {
      window.longestFrame = Math.max(window.longestFrame, performance.now() - last);
      last = performance.now();
      window.frame = requestAnimationFrame(watch);
    })();
  });
  const started = performance.now();
  await act();
  return [performance.now() - started, await page.evaluate(() => window.longestFrame)];
}
