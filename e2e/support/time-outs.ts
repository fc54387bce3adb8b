/** Runs in a page or a worker. Shorter timers stay, because screens are drawn by them. */
function stopLongTimers() {
  const start = setTimeout;
  AbortSignal.timeout = () => new AbortController().signal;
  globalThis.setTimeout = (run, ms, ...rest) => start(ms >= 500 ? () => undefined : run, ms, ...rest);
}

/** Runs in the page. A worker does nothing until it is told to, so its messages wait for `releaseWorker`. */
function holdWorkers() {
  window.Worker = class extends Worker {
    released = new Promise((resolve) => (window.releaseWorker = resolve));
    postMessage(message, transfer) {
      void this.released.then(() => super.postMessage(message, transfer));
    }
  };
}

/** From its next load, nothing in this page or its data worker gives up waiting. */
export async function removeTimeOuts(page) {
  await page.addInitScript(stopLongTimers);
  await page.addInitScript(holdWorkers);
  page.on('worker', async (worker) => {
    await worker.evaluate(stopLongTimers);
    await page.evaluate(() => window.releaseWorker());
  });
}
