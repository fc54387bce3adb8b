import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** The fewest folds with which a list does not scroll. It starts afresh when its size or its `contents` change. */
export function useFolds(most: number, contents: string): [RefObject<HTMLDivElement | null>, number] {
  const list = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState('');
  const layout = `${size} ${contents}`;
  const [tried, setTried] = useState({ layout, folds: 0 });
  const folds = tried.layout === layout ? tried.folds : 0;

  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setSize(`${element.offsetWidth} ${element.offsetHeight}`));
    observer.observe(element, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const overflows = list.current && list.current.scrollHeight > list.current.clientHeight;
    if (overflows && folds < most) setTried({ layout, folds: folds + 1 });
  }, [layout, folds, most]);

  return [list, folds];
}
