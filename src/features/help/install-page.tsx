import { Alert, Group, List, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Page, Section } from '../../ui/layout/page';
import { QrCode } from '../../ui/layout/qr-code';

const steps = {
  iPad: ['Point the camera at the code, and open it in Safari.', 'Tap Share, then Add to Home Screen.'],
  Android: [
    'Point the camera at the code, and open it in Chrome.',
    'Open the ⋮ menu, and tap Install app or Add to Home screen.',
  ],
};

function obstacle(): string | undefined {
  if (/^(localhost|127\..*|\[::1\])$/.test(location.hostname))
    return 'This address works only on the server itself. Open this page at the https:// address that tablets will use.';
  return isSecureContext
    ? undefined
    : 'This address is plain HTTP, where a tablet can keep nothing offline. Give the server a certificate, and open its https:// address.';
}

export function InstallPage(): ReactElement {
  const why = obstacle();
  return (
    <Page title="Install on a tablet">
      {why && <Alert color="yellow">{why}</Alert>}
      <Section title="The address">
        <Group gap="xl">
          <QrCode text={location.origin} alt="QR code of the address" />
          <Stack gap={4} flex="1 1 240px">
            <Text size="xl" fw={600} style={{ overflowWrap: 'anywhere' }}>
              {location.origin}
            </Text>
            <Text c="dimmed">
              Install before you record anything. A tablet keeps its data under this address, so it must not change.
            </Text>
          </Stack>
        </Group>
      </Section>
      {Object.entries(steps).map(([device, own]) => (
        <Section key={device} title={device}>
          <List type="ordered">
            {[...own, 'Open Wardlight from the home screen, sign in, and wait for Synced.'].map((step) => (
              <List.Item key={step}>{step}</List.Item>
            ))}
          </List>
        </Section>
      ))}
    </Page>
  );
}
