import { Alert, Button, Container, Divider, Paper, PasswordInput, Stack, Title } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { signInWithPassword, signInWithPin } from '../../device/begin-session';
import { useKnownAccounts } from '../../device/hooks/use-known-accounts';
import { useSessionState } from '../../device/session';
import { REQUIRED } from '../../domain/core/problem';
import { Logo } from '../frame/logo';
import { Prompts } from '../frame/prompts';
import { KnownAccounts } from './known-accounts';
import { useCodeStep } from './use-code-step';
import { useProvider } from './use-provider';
import { UsernameField } from './username-field';

/** Sign-in and lock screen in one: whoever has signed in here before can come back with no network. */
export function SignInPage(): ReactElement {
  const { notice, lastUsername = '' } = useSessionState();
  const accounts = useKnownAccounts() ?? [];
  const [failure, setFailure] = useState<string>();
  const provider = useProvider(setFailure);
  const [chosen, setChosen] = useState(lastUsername);
  const form = useForm({
    initialValues: { username: lastUsername, secret: '', code: '' },
    validate: { username: isNotEmpty(REQUIRED), secret: isNotEmpty(REQUIRED) },
  });
  const codeStep = useCodeStep(form, setFailure);
  const byPin =
    chosen === form.values.username && accounts.some(({ username, hasPin }) => hasPin && username === chosen);

  function choose(username: string, forPin: string): void {
    setChosen(forPin);
    setFailure(undefined);
    codeStep.reset();
    form.setValues({ username, secret: '' });
    form.getInputNode('secret')?.focus();
  }

  function chooseKnown(username: string): void {
    choose(username, username);
    if (accounts.some((known) => known.username === username && known.singleSignOn && !known.hasPin)) provider.go();
  }

  async function submit({ username, secret, code }: typeof form.values): Promise<void> {
    try {
      await (byPin ? signInWithPin(username, secret) : signInWithPassword(username, secret, code || undefined));
    } catch (error) {
      if (!codeStep.refused(error)) form.setFieldValue('secret', '');
    }
  }

  return (
    <Container component="main" size={480} py="8dvh">
      <title>Sign in · Wardlight</title>
      <Stack gap="lg">
        <Title order={1} mx="auto">
          <Logo size={52} />
        </Title>
        <Paper component="form" withBorder p="lg" noValidate onSubmit={(event) => form.onSubmit(submit)(event)}>
          <Stack>
            {!isSecureContext && (
              <Alert color="red">
                Wardlight needs HTTPS to keep data on this device. Ask your administrator for its https:// address.
              </Alert>
            )}
            {notice && !failure && <Alert>{notice}</Alert>}
            {failure && <Alert color="red">{failure}</Alert>}
            <UsernameField {...form.getInputProps('username')} />
            <PasswordInput
              label={byPin ? 'PIN' : 'Password'}
              inputMode={byPin ? 'numeric' : 'text'}
              autoComplete={byPin ? 'off' : 'current-password'}
              {...form.getInputProps('secret')}
            />
            {codeStep.field}
            <Button type="submit" loading={form.submitting} disabled={!isSecureContext}>
              {byPin ? 'Unlock' : 'Sign in'}
            </Button>
            {byPin && (
              <Button variant="subtle" onClick={() => choose(chosen, '')}>
                Use my password instead
              </Button>
            )}
            {provider.label && (
              <>
                <Divider label="or" />
                <Button variant="default" loading={provider.leaving} disabled={!isSecureContext} onClick={provider.go}>
                  Continue with {provider.label}
                </Button>
              </>
            )}
          </Stack>
        </Paper>
        <KnownAccounts accounts={accounts} chosen={form.values.username} onChoose={chooseKnown} />
        <Prompts />
        <Button component={Link} to="/help" variant="subtle" mx="auto">
          Help
        </Button>
      </Stack>
    </Container>
  );
}
