import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** More than a scroll bar's width, which comes and goes with the layout that is chosen. */
const RESIZED_BY = 24;

function columnsThatFit(frame: HTMLElement, table: HTMLTableElement): number {
  const headings = [...(table.rows[0]?.cells ?? [])];
  const actions = headings.find((cell) => 'rowActions' in cell.dataset);
  const room = frame.clientWidth - (actions?.offsetWidth ?? 0);
  return headings.filter((cell) => cell !== actions && cell.offsetLeft + cell.offsetWidth <= room).length;
}

/**
 * Watches the table in a frame. `fitting` is undefined until it overflows, and then how many of its columns have room.
 * It starts afresh when the frame is resized, or `layout` changes.
 */
export function useFit(layout: string): { frame: RefObject<HTMLDivElement | null>; fitting: number | undefined } {
  const frame = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<{ layout: string; width: number; fitting: number }>();
  const fitting = found?.layout === layout ? found.fitting : undefined;

  const measure = useEffectEvent((element: HTMLElement) => {
    const [width, table] = [element.offsetWidth, element.firstElementChild];
    if (width === 0) return;
    if (found && Math.abs(found.width - width) > RESIZED_BY) return setFound(undefined);
    if (!(table instanceof HTMLTableElement) || table.offsetWidth <= element.clientWidth) return;
    const fits = columnsThatFit(element, table);
    if (fits < (fitting ?? Infinity)) setFound({ layout, width, fitting: fits });
  });

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    measure(element);
    // In the next frame, since a change made while sizes are being reported counts as an error.
    let next = 0;
    const watcher = new ResizeObserver(() => {
      cancelAnimationFrame(next);
      next = requestAnimationFrame(() => measure(element));
    });
    for (const each of [element, ...element.children]) watcher.observe(each);
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(next);
    };
  }, [layout, fitting]);

  return { frame, fitting };
}
