import { Center, Loader } from '@mantine/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { lockThisTab, signInFromProvider, useSessionState } from '../../device/session';
import { Problem } from '../../domain/core/problem';

/** Resolves to where the user goes next. */
async function finish(query: string): Promise<string> {
  if (useSessionState.getState().session) return '/';
  try {
    return await signInFromProvider(query);
  } catch (error) {
    if (error instanceof Problem && error.code === 'not-registered') return '/invalid?idp_type=oidc';
    lockThisTab(error instanceof Error ? error.message : String(error));
    return '/login';
  }
}

/** Where the provider sends the browser back to. The address, with its one-time code, is then dropped from history. */
export function TokenPage(): ReactElement {
  const ready = useSessionState((state) => state.session !== undefined);
  const navigate = useNavigate();
  const begun = useRef(false);
  useEffect(() => {
    if (!ready || begun.current) return;
    begun.current = true;
    void finish(location.search).then((path) => navigate(path, { replace: true }));
  }, [ready, navigate]);
  return (
    <Center component="main" h="60dvh">
      <title>Signing in · Wardlight</title>
      <Loader role="progressbar" aria-label="Signing in" />
    </Center>
  );
}
