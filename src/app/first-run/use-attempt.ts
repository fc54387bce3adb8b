import { useState } from 'react';
import { messageOf } from '../../domain/core/problem';

interface Attempt {
  /** The name of the work under way. */
  busy?: string;
  failure?: string;
  attempt: (name: string, work: () => Promise<void>) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy?: string; failure?: string }>({});
  return {
    ...state,
    attempt(name, work) {
      if (state.busy) return;
      setState({ busy: name });
      work().then(
        () => setState({}),
        (error: unknown) => setState({ failure: messageOf(error) }),
      );
    },
  };
}
