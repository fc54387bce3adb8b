import { use, useRef, useState } from 'react';
import { DraftsContext } from './drafts';

export interface DraftState<Values> {
  values: Values;
  /** As they are this instant, which after quick taps is ahead of what has been drawn. */
  latest: () => Values;
  change: (changes: Partial<Values>) => void;
}

/** State that is sealed on the device, and comes back after a reload, a lock or an update. It must be plain JSON. */
export function useDraftState<Values extends object>(key: string, blank: Values): DraftState<Values> {
  const drafts = use(DraftsContext);
  const [values, setValues] = useState(() => ({ ...blank, ...(drafts?.get(key) as Partial<Values> | undefined) }));
  const latest = useRef(values);
  return {
    values,
    latest: () => latest.current,
    change(changes) {
      latest.current = { ...latest.current, ...changes };
      setValues(latest.current);
      drafts?.set(key, latest.current);
    },
  };
}
