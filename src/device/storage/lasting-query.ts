import { Dexie } from 'dexie';
import { watchQuery, type WatchedQuery } from './watch-query';

export const RESTART_AFTER_MS = 10_000;

/**
 * A `watchQuery` for what seldom changes and is watched all day. Dexie remembers every key that is written, in any
 * table, until a live query next runs, so this one starts afresh a while after any write. An unchanged result is not repeated.
 */
export function lastingQuery<Result>(read: () => Promise<Result>): WatchedQuery<Result> {
  return {
    subscribe(next, fail) {
      let last = '';
      function passOn(result: Result): void {
        const text = JSON.stringify([result]);
        if (text === last) return;
        last = text;
        next(result);
      }
      let current = watchQuery(read).subscribe(passOn, fail);
      let timer: ReturnType<typeof setTimeout> | undefined;
      let isStopped = false;
      function restart(): void {
        if (isStopped) return;
        timer = undefined;
        current.unsubscribe();
        current = watchQuery(read).subscribe(passOn, fail);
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
