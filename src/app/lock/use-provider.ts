import { useEffect, useEffectEvent, useState } from 'react';
import { goesStraightToProvider, goToProvider, providerLabel } from '../../device/accounts/single-sign-on';
import { Unreachable } from '../../device/network/api-client';
import { doorway, useSessionState } from '../../device/session';

interface Provider {
  /** Undefined until the server has said that there is one. */
  label: string | undefined;
  leaving: boolean;
  go: () => void;
}

const NEEDS_NETWORK =
  'Single sign-on needs a connection to the server. To unlock without one, set a PIN once you are signed in.';

/** Single sign-on, for the sign-in screen. */
export function useProvider(onFailure: (message: string) => void): Provider {
  const [label, setLabel] = useState<string>();
  const [leaving, setLeaving] = useState(false);

  function go(): void {
    setLeaving(true);
    const { lastUsername } = useSessionState.getState();
    // Two leading slashes would name another site.
    const path = location.pathname.replace(/^\/+/, '/') + location.search;
    void goToProvider(doorway, { path, lastUsername })
      .catch((error: Error) => onFailure(error instanceof Unreachable ? NEEDS_NETWORK : error.message))
      // Back can show this very page again, as it was left.
      .finally(() => setLeaving(false));
  }

  const learned = useEffectEvent((found: string, straight: boolean) => {
    setLabel(found);
    const freshVisit = location.pathname !== '/login' && useSessionState.getState().lastUsername === undefined;
    if (straight && freshVisit) go();
  });

  useEffect(() => {
    const shown = new AbortController();
    async function ask(): Promise<void> {
      const [found, straight] = await Promise.all([providerLabel(doorway), goesStraightToProvider(doorway)]);
      if (found && !shown.signal.aborted) learned(found, straight);
    }
    void ask();
    for (const event of ['online', 'focus']) addEventListener(event, () => void ask(), { signal: shown.signal });
    return () => shown.abort();
  }, []);

  return { label, leaving, go };
}
