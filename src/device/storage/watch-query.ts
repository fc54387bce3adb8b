import { liveQuery, type Subscription } from 'dexie';

export type Watch = Pick<Subscription, 'unsubscribe'>;

export interface WatchedQuery<Result> {
  subscribe: (next: (result: Result) => void, fail?: (error: unknown) => void) => Watch;
}

interface Watcher {
  start: () => void;
  stop: () => void;
}

const watchers = new Set<Watcher>();
let isFrozen = false;

globalThis.document?.addEventListener('freeze', () => {
  isFrozen = true;
  for (const { stop } of watchers) stop();
});

globalThis.document?.addEventListener('resume', () => {
  isFrozen = false;
  for (const { start } of watchers) start();
});

/**
 * A `liveQuery` that rests while its tab is frozen. Chromium still tells a frozen tab of other tabs' writes, and a read
 * begun then never ends, which holds up every later write in those tabs and in the sender.
 */
export function watchQuery<Result>(read: () => Promise<Result>): WatchedQuery<Result> {
  return {
    subscribe(next, fail) {
      let running: Watch | undefined;
      const watcher: Watcher = {
        start() {
          running ??= liveQuery(read).subscribe(next, fail);
        },
        stop() {
          running?.unsubscribe();
          running = undefined;
        },
      };
      watchers.add(watcher);
      if (!isFrozen) watcher.start();
      return {
        unsubscribe() {
          watchers.delete(watcher);
          watcher.stop();
        },
      };
    },
  };
}
