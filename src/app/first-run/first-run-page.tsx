import { Alert, Button, Code, Container, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { proposedKey } from '../../domain/backups/recovery-key';
import { demoAccounts } from '../../domain/set-up/first-run';
import { Section } from '../../ui/layout/page';
import { Logo } from '../frame/logo';
import { askServer } from './ask-server';
import { SetUpForm } from './set-up-form';
import { useAttempt } from './use-attempt';

type Demo = z.infer<typeof demoAccounts>;
type Enter = (username: string, password: string) => Promise<void>;

const REAL_ONE = (
  <>
    To set up a real organisation later, start Wardlight on another folder:{' '}
    <Code style={{ whiteSpace: 'nowrap' }}>npm start -- --data FOLDER</Code>
  </>
);

interface ChoiceProps {
  secret: string | undefined;
  onSetUp: (recoveryKey: string) => void;
  onDemo: (demo: Demo) => void;
}

function Choice({ secret, onSetUp, onDemo }: ChoiceProps): ReactElement {
  const { busy, failure, attempt } = useAttempt();
  async function checkLink(): Promise<void> {
    if (!secret) throw new Error('Open the set-up link that Wardlight printed in the window where it was started.');
    onSetUp(proposedKey.parse(await askServer('recoveryKey', { secret })).recoveryKey);
  }
  return (
    <>
      {failure && <Alert color="red">{failure}</Alert>}
      <Section title="For your home">
        <Text>
          Name your organisation, make your account, and list your units and rooms. It takes a few minutes.
          {!secret && ' You need the one-time link that the server printed when it started.'}
        </Text>
        <Button loading={busy === 'link'} disabled={busy === 'demo'} onClick={() => attempt('link', checkLink)}>
          Set up your organisation
        </Button>
      </Section>
      <Section title="To look around">
        <Text>Two fictional homes with a year of history. This data folder then stays a demo. {REAL_ONE}</Text>
        <Button
          variant="default"
          loading={busy === 'demo'}
          onClick={() => attempt('demo', async () => onDemo(demoAccounts.parse(await askServer('demo'))))}
        >
          Explore the demo
        </Button>
        {busy === 'demo' && (
          <Text component="output" c="dimmed" ta="center">
            Making a year of history. This takes a few seconds.
          </Text>
        )}
      </Section>
    </>
  );
}

function DemoReady({ demo: { accounts, password }, enter }: { demo: Demo; enter: Enter }): ReactElement {
  const { busy, attempt } = useAttempt();
  return (
    <Section title="The demo is ready">
      <Text>
        Choose who to be. Every account has the password <Code>{password}</Code>, which you will need after a lock.
      </Text>
      {accounts.map(({ username, name }) => (
        <Button
          key={username}
          variant="default"
          loading={busy === username}
          onClick={() => attempt(username, () => enter(username, password))}
        >
          {name} ({username})
        </Button>
      ))}
      <Text c="dimmed">{REAL_ONE}</Text>
    </Section>
  );
}

export function FirstRunPage({ secret, enter }: { secret: string | undefined; enter: Enter }): ReactElement {
  const [recoveryKey, setRecoveryKey] = useState<string>();
  const settingUp = recoveryKey !== undefined;
  const [demo, setDemo] = useState<Demo>();
  return (
    <Container component="main" size={settingUp ? 720 : 560} py="5dvh">
      <title>Welcome · Wardlight</title>
      <Stack gap="lg">
        <Title order={1} mx="auto">
          <Logo size={52} />
        </Title>
        {!isSecureContext && (
          <Alert color="red">
            Nobody can sign in at this address, because Wardlight needs HTTPS to keep data on a device. Use its https://
            address, or localhost on the server itself.
          </Alert>
        )}
        {demo && <DemoReady demo={demo} enter={enter} />}
        {settingUp && <SetUpForm secret={secret} recoveryKey={recoveryKey} onDone={enter} />}
        {!demo && !settingUp && <Choice secret={secret} onSetUp={setRecoveryKey} onDemo={setDemo} />}
      </Stack>
    </Container>
  );
}
