import { Alert, Button, Container, Paper, PasswordInput, Stack, TextInput, Title } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useState, type ReactElement } from 'react';
import { signInWithPassword, useSessionState } from '../device/session';
import { REQUIRED } from '../domain/core/problem';
import { Logo } from './logo';
import { Prompts } from './shell/prompts';

export function SignInPage(): ReactElement {
  const notice = useSessionState((state) => state.notice);
  const [failure, setFailure] = useState<string>();
  const form = useForm({
    initialValues: { username: '', password: '' },
    validate: { username: isNotEmpty(REQUIRED), password: isNotEmpty(REQUIRED) },
  });

  const submit = form.onSubmit(({ username, password }) =>
    signInWithPassword(username, password).catch((error: unknown) =>
      setFailure(error instanceof Error ? error.message : String(error)),
    ),
  );

  return (
    <Container component="main" size={460} pt="12dvh">
      <title>Sign in · Wardlight</title>
      <Stack gap="lg">
        <Title order={1} mx="auto">
          <Logo size={52} />
        </Title>
        <Paper component="form" withBorder p="lg" noValidate onSubmit={submit}>
          <Stack>
            {!isSecureContext && (
              <Alert color="red">
                Wardlight needs HTTPS to keep data on this device. Ask your administrator for its https:// address.
              </Alert>
            )}
            {notice && !failure && <Alert>{notice}</Alert>}
            {failure && <Alert color="red">{failure}</Alert>}
            <TextInput
              label="Username"
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
              {...form.getInputProps('username')}
            />
            <PasswordInput
              label="Password"
              autoComplete="current-password"
              visibilityToggleButtonProps={{ 'aria-label': 'Show or hide what is typed', size: 40 }}
              {...form.getInputProps('password')}
            />
            <Button type="submit" loading={form.submitting} disabled={!isSecureContext}>
              Sign in
            </Button>
          </Stack>
        </Paper>
        <Prompts />
      </Stack>
    </Container>
  );
}
