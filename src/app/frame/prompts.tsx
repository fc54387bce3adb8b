import { Button, Group, Paper, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { useAppUpdates } from '../../device/service-worker';

/** Chromium offers installation through an event, once and early. Safari has only its Share menu. */
const useInstallOffer = create<{ install?: () => void }>(() => ({}));

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  useInstallOffer.setState({
    install() {
      void (event as Event & { prompt(): Promise<void> }).prompt();
      useInstallOffer.setState({ install: undefined });
    },
  });
});

const isSafariTab = (): boolean => Reflect.get(navigator, 'standalone') === false && navigator.maxTouchPoints > 0;

export function Prompt({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <Paper withBorder p="xs" pl="md" mb="md" className="no-print prompt" component="aside" aria-label={text}>
      <Group gap="xs" justify="flex-end">
        <Text size="sm" flex="1 1 220px">
          {text}
        </Text>
        <Group gap="xs" wrap="nowrap">
          {children}
        </Group>
      </Group>
    </Paper>
  );
}

/** They sit in the page and never cover it. */
export function Prompts(): ReactElement {
  const update = useAppUpdates((updates) => updates.update);
  const install = useInstallOffer((offer) => offer.install);
  const [declined, setDeclined] = useLocalStorage({
    key: 'wardlight-install-declined',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [postponed, setPostponed] = useState(false);
  const offer = install
    ? 'Install Wardlight to open it from the home screen, with or without a network.'
    : isSafariTab() &&
      'Install Wardlight before you use it: tap Share, then Add to Home Screen. Safari can erase what a tab stores after seven days.';
  return (
    <>
      {update && !postponed && (
        <Prompt text="A new version of Wardlight is ready. Nothing that you have saved will be lost.">
          <Button variant="subtle" onClick={() => setPostponed(true)}>
            Later
          </Button>
          <Button onClick={update}>Update now</Button>
        </Prompt>
      )}
      {offer && !declined && (
        <Prompt text={offer}>
          <Button variant="subtle" onClick={() => setDeclined(true)}>
            Not now
          </Button>
          {install && <Button onClick={install}>Install</Button>}
        </Prompt>
      )}
    </>
  );
}
