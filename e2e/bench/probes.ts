/** These run in the page. */

/** Notes when Start can be tapped, the longest task, and when the data worker last answered each query. */
export function watchPage(session) {
  for (const [key, value] of session?.stored ?? []) sessionStorage.setItem(key, value);
  // The window's name opens what is stored.
  if (session) window.name = session.name;
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
  window.usable = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (![...document.querySelectorAll('button:enabled')].some((button) => button.textContent === 'Start')) return;
      watcher.disconnect();
      resolve(performance.now());
    });
    watcher.observe(document, { childList: true, subtree: true, attributes: true });
  });
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      const isReport = message.argumentList?.[0]?.value === 'observations.compliance';
      if (isReport)
        this.addEventListener(
          'message',
          ({ data }) => data.id === message.id && data.value.value && window.onReport?.(data.value.value),
        );
      super.postMessage(message, transfer);
    }
  };
}

/** From opening the report, or choosing another grouping, until its numbers reach the page. */
export function timeReport({ path, groupBy }) {
  return new Promise((resolve) => {
    const started = performance.now();
    window.onReport = ({ overall }) => resolve({ ms: performance.now() - started, total: overall.total });
    if (path) {
      history.pushState(null, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
    } else {
      const select = [...document.querySelectorAll('label')].find((label) => label.textContent === 'Group by').control;
      select.value = groupBy;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
}

/** From going to a screen until its list is drawn and nothing on it is loading. */
export function timeScreen({ path, title }) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${title} listed nothing within a minute`)), 60_000);
    const started = performance.now();
    const watcher = new MutationObserver(() => {
      const main = document.querySelector('main');
      const isDrawn =
        main?.querySelector('h1')?.textContent === title &&
        main.querySelector('.refreshable :is(li, article, tbody tr)') &&
        !main.querySelector('[role=progressbar], [aria-busy=true]');
      if (!isDrawn) return;
      watcher.disconnect();
      // A task that a frame queues runs once that frame has been laid out and painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    watcher.observe(document, { childList: true, subtree: true, attributes: true });
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  });
}

/** From waking the app until the worker has stored the answer, which Dexie announces to other threads. */
export function timePull() {
  return new Promise((resolve) => {
    const [channel, started] = [new BroadcastChannel('x-storagemutated-1'), performance.now()];
    channel.onmessage = ({ data }) => {
      if (!JSON.stringify(data).includes('"feed"')) return;
      channel.close();
      resolve(performance.now() - started);
    };
    dispatchEvent(new Event('focus'));
  });
}
