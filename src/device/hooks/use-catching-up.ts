import { create } from 'zustand';

const useBehind = create(() => 0);

/** For a query whose records have changed. Returns a function to call once it shows them. */
export function fallBehind(): () => void {
  useBehind.setState((count) => count + 1);
  return () => useBehind.setState((count) => count - 1);
}

/** True while something on screen does not yet show what has been saved. */
export function useCatchingUp(): boolean {
  return useBehind((count) => count > 0);
}
