import { useState } from 'react';

interface Attempt {
  /** The name of the work under way. */
  busy: string | undefined;
  failure: string | undefined;
  attempt: (name: string, work: () => Promise<void>) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy?: string; failure?: string }>({});
  return {
    busy: state.busy,
    failure: state.failure,
    attempt(name, work) {
      if (state.busy) return;
      setState({ busy: name });
      work().then(
        () => setState({}),
        (error: unknown) => setState({ failure: error instanceof Error ? error.message : String(error) }),
      );
    },
  };
}
