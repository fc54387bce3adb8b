import { Alert, Button, PasswordInput, Stack, Text } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { confirmSignOn, type HeldSignOn } from '../../device/accounts/single-sign-on';
import { signInFromProvider } from '../../device/begin-session';
import { doorway } from '../../device/session';
import { REQUIRED } from '../../domain/core/problem';
import { useCodeStep } from './use-code-step';
import { UsernameField } from './username-field';

const reasons = {
  account: 'If that is you, and you have a Wardlight account, give its username and password once to link the two.',
  password: 'The provider did not check who you are just now, so Wardlight needs your password.',
  code: 'Your account has a second factor.',
};

/** Asks for what single sign-on still needs. */
export function ConfirmSignOn({ held }: { held: HeldSignOn }): ReactElement | null {
  const { needs, name } = held;
  const navigate = useNavigate();
  const [failure, setFailure] = useState<string>();
  const form = useForm({
    initialValues: { username: '', password: '', code: '' },
    validate: {
      ...(needs === 'account' && { username: isNotEmpty(REQUIRED) }),
      [needs === 'code' ? 'code' : 'password']: isNotEmpty(REQUIRED),
    },
  });
  const codeStep = useCodeStep(form, setFailure, needs === 'code');

  async function submit({ username, password, code }: typeof form.values): Promise<void> {
    try {
      const proof = { username: username || undefined, password: password || undefined, code };
      await navigate(await signInFromProvider(await confirmSignOn(doorway, held, proof)), { replace: true });
    } catch (error) {
      if (!codeStep.refused(error)) form.setFieldValue('password', '');
    }
  }

  if (!needs) return null;
  return (
    <form noValidate onSubmit={(event) => form.onSubmit(submit)(event)}>
      <Stack ta="left">
        <Text style={{ overflowWrap: 'anywhere' }}>
          You came from the provider as <b>{name}</b>. {reasons[needs]}
        </Text>
        {failure && <Alert color="red">{failure}</Alert>}
        {needs === 'account' && <UsernameField {...form.getInputProps('username')} />}
        {needs !== 'code' && (
          <PasswordInput
            label="Wardlight password"
            autoComplete="current-password"
            {...form.getInputProps('password')}
          />
        )}
        {codeStep.field}
        <Button type="submit" loading={form.submitting}>
          {needs === 'account' ? 'Link and sign in' : 'Sign in'}
        </Button>
      </Stack>
    </form>
  );
}
