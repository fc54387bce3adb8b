import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';

const ROWS = ':scope > ul > li, :scope > table > tbody > [data-row]';
/** Clear of the top bar. */
const TOP = 80;

/** Keeps the row at the top of the screen there when `layout` changes, as it does when the tablet is turned. */
export function useKeepPlace(frame: RefObject<HTMLElement | null>, layout: string): void {
  const topRow = useRef(0);

  useEffect(() => {
    let width = innerWidth;
    function note(): void {
      // Turning scrolls the page too, before the new layout is drawn.
      if (width !== innerWidth) return void (width = innerWidth);
      const rows = frame.current?.querySelectorAll(ROWS) ?? [];
      let [low, high] = [0, rows.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((rows[middle]?.getBoundingClientRect().bottom ?? 0) > TOP) high = middle;
        else low = middle + 1;
      }
      topRow.current = low;
    }
    addEventListener('scroll', note, { passive: true });
    return () => removeEventListener('scroll', note);
  }, [frame]);

  useLayoutEffect(() => {
    const row = topRow.current > 0 && frame.current?.querySelectorAll(ROWS)[topRow.current];
    if (!row) return;
    row.scrollIntoView();
    scrollBy(0, row.getBoundingClientRect().top - TOP);
  }, [frame, layout]);
}
