import { Dexie, liveQuery, type Subscription } from 'dexie';

export const RESTART_AFTER_MS = 10_000;

export interface LastingQuery<Result> {
  subscribe: (next: (result: Result) => void, fail?: (error: unknown) => void) => Pick<Subscription, 'unsubscribe'>;
}

/**
 * A `liveQuery` for what seldom changes and is watched all day. Dexie remembers every key that is written, in any
 * table, until a live query next runs, so this one starts afresh a while after any write. An unchanged result is not repeated.
 */
export function lastingQuery<Result>(read: () => Promise<Result>): LastingQuery<Result> {
  return {
    subscribe(next, fail) {
      let last = '';
      function passOn(result: Result): void {
        const text = JSON.stringify([result]);
        if (text === last) return;
        last = text;
        next(result);
      }
      let current = liveQuery(read).subscribe(passOn, fail);
      let timer: ReturnType<typeof setTimeout> | undefined;
      let isStopped = false;
      function restart(): void {
        if (isStopped) return;
        timer = undefined;
        current.unsubscribe();
        current = liveQuery(read).subscribe(passOn, fail);
      }
      const onWrite = (): void => void (timer ??= setTimeout(restart, RESTART_AFTER_MS));
      Dexie.on('storagemutated', onWrite);
      return {
        unsubscribe() {
          Dexie.on.storagemutated.unsubscribe(onWrite);
          isStopped = true;
          current.unsubscribe();
        },
      };
    },
  };
}
