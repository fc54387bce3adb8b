import { useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { signInWithPassword } from '../../device/begin-session';
import { useSessionState } from '../../device/session';
import { firstRunStatus, SET_UP_FRAGMENT } from '../../domain/set-up/first-run';
import { onDemand } from '../../ui/screens/on-demand';
import { SignInPage } from '../lock/sign-in-page';
import { askServer } from './ask-server';

const FirstRunPage = onDemand(async () => (await import('./first-run-page')).FirstRunPage);

/** Shows the sign-in at once, and replaces it only if the server then says that its data folder is empty. */
export function FirstRunGate(): ReactNode {
  const { hash } = useLocation();
  const navigate = useNavigate();
  const secret = hash.startsWith(SET_UP_FRAGMENT) ? hash.slice(SET_UP_FRAGMENT.length) : undefined;
  const [needed, setNeeded] = useState<boolean>();

  useEffect(() => {
    // No answer means that the tablet is offline, where the sign-in is the right page.
    askServer('status').then(
      (reply) => setNeeded(firstRunStatus.safeParse(reply).data?.needed),
      () => undefined,
    );
  }, []);

  useEffect(() => {
    if (needed !== false || secret === undefined) return;
    useSessionState.setState({
      notice: 'This server is already set up, so that link no longer works. Please sign in.',
    });
    void navigate('/', { replace: true });
  }, [needed, secret, navigate]);

  async function enter(username: string, password: string): Promise<void> {
    await navigate('/', { replace: true });
    await signInWithPassword(username, password).catch(() => {
      useSessionState.setState({ notice: `Wardlight is ready. Please sign in as ${username}.` });
      setNeeded(false);
    });
  }

  return needed ? <FirstRunPage secret={secret} enter={enter} /> : <SignInPage />;
}
