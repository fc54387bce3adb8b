import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useOwnAccount } from '../../device/hooks/use-known-accounts';
import { onDemand } from '../../ui/screens/on-demand';
import { Prompt } from '../frame/prompts';

const PinDialog = onDemand(async () => (await import('../lock/pin-dialog')).PinDialog);

/** Single sign-on leaves no password on the device, so only a PIN can unlock it offline. */
export function PinOffer(): ReactElement | null {
  const own = useOwnAccount();
  const [answer, setAnswer] = useState<'setting' | 'declined'>();
  if (answer === 'setting') return <PinDialog onClose={() => setAnswer(undefined)} />;
  if (!own?.singleSignOn || own.pin || answer === 'declined') return null;
  return (
    <Prompt text="Set a PIN, so that you can unlock this device when there is no network.">
      <Button variant="subtle" onClick={() => setAnswer('declined')}>
        Not now
      </Button>
      <Button onClick={() => setAnswer('setting')}>Set PIN</Button>
    </Prompt>
  );
}
