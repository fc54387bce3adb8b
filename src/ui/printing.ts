import { useMediaQuery } from '@mantine/hooks';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';

const usePrinting = create(() => ({ wanted: false, unfinishedLists: 0, underWay: false }));

// The browser lays out the paper as soon as this event returns.
addEventListener('beforeprint', () => flushSync(() => usePrinting.setState({ underWay: true })));
addEventListener('afterprint', () => usePrinting.setState({ wanted: false, underWay: false }));

/** Prints once each list has loaded the rows that were not yet scrolled to. */
export function printPage(): void {
  const { wanted, unfinishedLists } = usePrinting.getState();
  usePrinting.setState({ wanted: true });
  if (unfinishedLists === 0) return print();
  if (wanted) return;
  const stop = usePrinting.subscribe((state) => {
    if (state.unfinishedLists > 0) return;
    stop();
    setTimeout(() => print());
  });
}

export const useIsPrintWanted = (): boolean => usePrinting(({ wanted }) => wanted);

export function useIsPrinting(): boolean {
  const underWay = usePrinting((state) => state.underWay);
  return useMediaQuery('print', false, { getInitialValueInEffect: false }) || underWay;
}

export function useHoldPrinting(unfinished: boolean): void {
  useEffect(() => {
    if (!unfinished) return undefined;
    const count = (by: number): void =>
      usePrinting.setState(({ unfinishedLists }) => ({ unfinishedLists: unfinishedLists + by }));
    count(1);
    return () => count(-1);
  }, [unfinished]);
}
